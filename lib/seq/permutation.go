package seq

import (
	"cmp"
	"slices"
)

// NextPermutation rearranges values into their next arrangement in dictionary
// order. After the last it gives the first, and returns false. O(n).
func NextPermutation[T cmp.Ordered](values []T) bool {
	return advance(values, func(a, b T) bool { return a < b })
}

// PrevPermutation undoes [NextPermutation]. Before the first arrangement it
// gives the last, and returns false. O(n).
func PrevPermutation[T cmp.Ordered](values []T) bool {
	return advance(values, func(a, b T) bool { return a > b })
}

func advance[T any](values []T, less func(a, b T) bool) bool {
	tail := max(len(values)-1, 0) // the start of the longest suffix that never rises
	for tail > 0 && !less(values[tail-1], values[tail]) {
		tail--
	}
	slices.Reverse(values[tail:])
	if tail == 0 {
		return false
	}
	next := tail
	for !less(values[tail-1], values[next]) {
		next++
	}
	values[tail-1], values[next] = values[next], values[tail-1]
	return true
}
