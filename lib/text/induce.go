package text

import "slices"

// inducer sorts suffixes by the SA-IS method of Nong, Zhang and Chan.
//
// A suffix rises if it is less than the next one, and otherwise falls. A valley
// is a rising suffix after a falling one. The order of the valleys induces the
// order of all suffixes, and is itself found from a text of half the length.
type inducer struct {
	s        []int32
	rises    []bool
	buckets  []int32 // the suffixes that begin with c have the places [buckets[c], buckets[c+1])
	suffixes []int32
}

// sortSuffixes returns the suffix array of a non-empty s with symbols in [0, alphabet).
func sortSuffixes(s []int32, alphabet int) []int32 {
	n := len(s)
	in := inducer{s, make([]bool, n), make([]int32, alphabet+1), make([]int32, n)}
	for i := n - 2; i >= 0; i-- {
		in.rises[i] = s[i] < s[i+1] || s[i] == s[i+1] && in.rises[i+1]
	}
	var valleys []int32
	for i, c := range s {
		in.buckets[c+1]++
		if in.isValley(int32(i)) {
			valleys = append(valleys, int32(i))
		}
	}
	for c := range alphabet {
		in.buckets[c+1] += in.buckets[c]
	}
	in.induce(valleys)
	if len(valleys) > 1 {
		in.induce(in.sortValleys(valleys))
	}
	return in.suffixes
}

func (in *inducer) isValley(i int32) bool {
	return i > 0 && in.rises[i] && !in.rises[i-1]
}

// induce sorts all suffixes, given the valleys in order. Given them in any
// order, it still sorts them by their pieces: the text up to the next valley.
func (in *inducer) induce(valleys []int32) {
	s, suffixes := in.s, in.suffixes
	clear(suffixes) // an empty place may pass for suffix 0, which induces nothing
	ends := slices.Clone(in.buckets[1:])
	for i := range valleys {
		start := valleys[len(valleys)-1-i] // each bucket fills from its end
		ends[s[start]]--
		suffixes[ends[s[start]]] = start
	}
	starts, last := slices.Clone(in.buckets), int32(len(s)-1)
	suffixes[starts[s[last]]] = last
	starts[s[last]]++
	for i := range suffixes {
		if before := suffixes[i] - 1; before >= 0 && !in.rises[before] {
			suffixes[starts[s[before]]] = before
			starts[s[before]]++
		}
	}
	copy(ends, in.buckets[1:])
	for i := last; i >= 0; i-- {
		if before := suffixes[i] - 1; before >= 0 && in.rises[before] {
			ends[s[before]]--
			suffixes[ends[s[before]]] = before
		}
	}
}

// sortValleys names each valley by the rank of its piece, and sorts the
// suffixes of the text of names.
func (in *inducer) sortValleys(valleys []int32) []int32 {
	number := make([]int32, len(in.s)/2+1) // valleys are never adjacent
	for k, start := range valleys {
		number[start/2] = int32(k)
	}
	names, count := make([]int32, len(valleys)), 0
	sorted := make([]int32, 0, len(valleys))
	var previous []int32
	for _, start := range in.suffixes {
		if !in.isValley(start) {
			continue
		}
		k := int(number[start/2])
		var piece []int32 // the last piece runs into the end, and equals no other
		if k+1 < len(valleys) {
			piece = in.s[start : valleys[k+1]+1]
		}
		if piece == nil || !slices.Equal(piece, previous) {
			count++
		}
		names[k], previous = int32(count-1), piece
		sorted = append(sorted, start)
	}
	if count < len(valleys) {
		for i, k := range sortSuffixes(names, count) {
			sorted[i] = valleys[k]
		}
	}
	return sorted
}
