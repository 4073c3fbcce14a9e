package text

import (
	"slices"

	"example.com/weld/lib/algebra"
	"example.com/weld/lib/internal/check"
	"example.com/weld/lib/seq"
)

// SuffixArray returns the starts of the n non-empty suffixes of s, in
// dictionary order. It needs n < 2^31. O(n) when the symbols lie within
// n + 256 of each other, and otherwise O(n log n).
func SuffixArray[T algebra.Integer](s []T) []int {
	if len(s) == 0 {
		return nil
	}
	symbols, least := make([]int32, len(s)), uint64(slices.Min(s))
	largest := uint64(slices.Max(s)) - least
	if largest <= uint64(len(s))+256 {
		for i, symbol := range s {
			symbols[i] = int32(uint64(symbol) - least)
		}
	} else {
		ranks, distinct := seq.Compress(s)
		for i, rank := range ranks {
			symbols[i] = int32(rank)
		}
		largest = uint64(len(distinct) - 1)
	}
	suffixes := make([]int, len(s))
	for i, start := range sortSuffixes(symbols, int(largest)+1) {
		suffixes[i] = int(start)
	}
	return suffixes
}

// LCP returns, for each i in [0, n-1), the length of the longest common prefix
// of the suffixes i and i+1 in order. It needs suffixes to be SuffixArray(s). O(n).
func LCP[T comparable](s []T, suffixes []int) []int {
	n := len(s)
	if len(suffixes) != n {
		panic("text: the suffix array has the wrong length")
	}
	ranks := make([]int, n)
	for rank, start := range suffixes {
		check.Index("text", start, n)
		ranks[start] = rank
	}
	lengths, length := make([]int, max(n-1, 0)), 0
	for start, rank := range ranks {
		if rank == 0 {
			continue
		}
		// Dropping a first symbol shortens the match by one at most.
		length = max(length-1, 0)
		for other := suffixes[rank-1]; max(start, other)+length < n && s[start+length] == s[other+length]; {
			length++
		}
		lengths[rank-1] = length
	}
	return lengths
}
