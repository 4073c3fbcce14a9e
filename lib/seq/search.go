// Package seq has the algorithms on slices that package slices lacks: bounds,
// permutations, coordinate compression and prefix sums.
package seq

import (
	"cmp"
	"sort"
)

// LowerBound returns the number of values less than x.
// It needs sorted to be ascending. O(log n).
func LowerBound[T cmp.Ordered](sorted []T, x T) int {
	return sort.Search(len(sorted), func(i int) bool { return sorted[i] >= x })
}

// UpperBound returns the number of values no greater than x.
// It needs sorted to be ascending. O(log n).
func UpperBound[T cmp.Ordered](sorted []T, x T) int {
	return sort.Search(len(sorted), func(i int) bool { return sorted[i] > x })
}

// First returns the first x in [lo, hi) for which holds(x), or hi if there is
// none. It needs lo <= hi, and holds to stay true once true. O(log(hi-lo)) calls.
func First(lo, hi int, holds func(x int) bool) int {
	if lo > hi {
		panic("seq: First needs lo <= hi")
	}
	for lo < hi {
		if middle := lo + int(uint(hi-lo)/2); holds(middle) {
			hi = middle
		} else {
			lo = middle + 1
		}
	}
	return lo
}
