package seq

import (
	"cmp"
	"slices"
)

// Compress returns the different values in ascending order, and the place of
// each value among them: values[i] == distinct[ranks[i]].
// It needs no value to be NaN. O(n log n).
func Compress[T cmp.Ordered](values []T) (ranks []int, distinct []T) {
	distinct = slices.Clone(values)
	slices.Sort(distinct)
	distinct = slices.Compact(distinct)
	ranks = make([]int, len(values))
	for i, value := range values {
		ranks[i], _ = slices.BinarySearch(distinct, value)
	}
	return ranks, distinct
}
