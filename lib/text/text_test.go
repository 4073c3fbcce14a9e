package text_test

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"example.com/weld/lib/internal/trial"
	"example.com/weld/lib/random"
	"example.com/weld/lib/text"
)

// sequence returns n symbols that often repeat in blocks.
func sequence(rng *random.Rand, n int) []int {
	s := random.Pick(rng, rng.Ints(n, 0, 2), rng.Ints(n, -2, 2), trial.Extremes(rng, n))
	for range rng.Intn(8) {
		lo, hi := trial.Range(rng, n)
		copy(s[hi:], s[lo:hi])
	}
	return s
}

func commonPrefix(a, b []int) (length int) {
	for length < min(len(a), len(b)) && a[length] == b[length] {
		length++
	}
	return length
}

func TestSuffixesAgainstSorting(t *testing.T) {
	trial.Sizes(t, 80, 10, func(rng *random.Rand, n int) {
		s, suffixes := sequence(rng, n), rng.Perm(n)
		slices.SortFunc(suffixes, func(i, j int) int { return slices.Compare(s[i:], s[j:]) })
		trial.Equal(t, "SuffixArray", text.SuffixArray(s), suffixes)
		var lengths []int
		for i := 1; i < n; i++ {
			lengths = append(lengths, commonPrefix(s[suffixes[i-1]:], s[suffixes[i]:]))
		}
		trial.Equal(t, "LCP", text.LCP(s, suffixes), lengths)
	})
	trial.Equal(t, "SuffixArray of int8", text.SuffixArray([]int8{127, -128, 0}), []int{1, 2, 0})
	trial.Equal(t, "SuffixArray of uint64", text.SuffixArray([]uint64{math.MaxUint64, 0, 1 << 63}), []int{1, 2, 0})
}

func TestMatchingAgainstALoop(t *testing.T) {
	trial.Sizes(t, 40, 10, func(rng *random.Rand, n int) {
		s := sequence(rng, n)
		lo, hi := trial.Range(rng, n)
		pattern := random.Pick(rng, s[lo:hi], rng.Ints(rng.Intn(4), 0, 2))
		var z, starts []int
		for i := range n + 1 {
			z = append(z, commonPrefix(s, s[i:]))
			if commonPrefix(pattern, s[i:]) == len(pattern) {
				starts = append(starts, i)
			}
		}
		trial.Equal(t, "Z", text.Z(s), z[:n])
		trial.Equal(t, "Occurrences", text.Occurrences(s, pattern), starts)
	})
}

func TestHashesAreEqualJustForEqualRanges(t *testing.T) {
	const base = 0xdeadbeefcafef00d
	hashOf, rangeOf := map[string]uint64{}, map[uint64]string{}
	record := func(s []int) {
		hash := text.NewHash(s, base)
		trial.Ranges(len(s), func(lo, hi int) {
			h, key := hash.Of(lo, hi), fmt.Sprint(s[lo:hi])
			if _, seen := hashOf[key]; !seen && rangeOf[h] == "" {
				hashOf[key], rangeOf[h] = h, key
			}
			trial.True(t, "one hash for one content", hashOf[key] == h && rangeOf[h] == key)
		})
	}
	record([]int{0, 1<<61 - 1, 1 << 32, 1, 0, 0}) // some are equal modulo the hash's prime
	trial.Sizes(t, 16, 3, func(rng *random.Rand, n int) { record(sequence(rng, n)) })
}

func TestOneLongRun(t *testing.T) {
	const n = trial.Huge
	s := make([]byte, n)
	suffixes := text.SuffixArray(s)
	trial.Equal(t, "the first suffix", suffixes[0], n-1)
	trial.Equal(t, "the last LCP", text.LCP(s, suffixes)[n-2], n-1)
	trial.Equal(t, "Z", text.Z(s)[1], n-1)
	trial.Equal(t, "Occurrences", len(text.Occurrences(s, s[:n/2])), n/2+1)
}

func TestPanics(t *testing.T) {
	s := []byte("ab")
	trial.Panics(t, "text: [1, 3) is not a range", func() { text.NewHash(s, 5).Of(1, 3) })
	trial.Panics(t, "text: the suffix array has the wrong length", func() { text.LCP(s, nil) })
	trial.Panics(t, "text: index 2", func() { text.LCP(s, []int{0, 2}) })
}
