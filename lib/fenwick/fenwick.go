// Package fenwick keeps range sums of an array whose elements change.
package fenwick

import (
	"math/bits"

	"example.com/weld/lib/algebra"
	"example.com/weld/lib/internal/check"
)

// Tree is an array of n numbers. Integer sums wrap round as Go's do, so a sum
// is right whenever it fits in T.
type Tree[T algebra.Number] struct {
	sums []T // sums[i] covers the elements [i&(i+1), i+1)
}

// New returns a tree of n zeros. It needs n >= 0. O(n).
func New[T algebra.Number](n int) *Tree[T] {
	check.Size("fenwick", n)
	return &Tree[T]{make([]T, n)}
}

// From returns a tree holding a copy of values. O(n).
func From[T algebra.Number](values []T) *Tree[T] {
	sums := append([]T(nil), values...)
	for i := range sums {
		if parent := i | (i + 1); parent < len(sums) {
			sums[parent] += sums[i]
		}
	}
	return &Tree[T]{sums}
}

// Len returns n. O(1).
func (t *Tree[T]) Len() int {
	return len(t.sums)
}

// Add adds delta to element i. It needs 0 <= i < n. O(log n).
func (t *Tree[T]) Add(i int, delta T) {
	check.Index("fenwick", i, len(t.sums))
	for ; i < len(t.sums); i |= i + 1 {
		t.sums[i] += delta
	}
}

// Sum returns the sum of the elements [lo, hi). It needs 0 <= lo <= hi <= n. O(log n).
func (t *Tree[T]) Sum(lo, hi int) T {
	check.Range("fenwick", lo, hi, len(t.sums))
	var sum T
	for ; hi > lo; hi &= hi - 1 {
		sum += t.sums[hi-1]
	}
	for ; lo > hi; lo &= lo - 1 {
		sum -= t.sums[lo-1]
	}
	return sum
}

// Search returns the largest hi with Sum(0, hi) <= limit. When the elements
// count values, that is the value of rank limit, or n if there is none.
// It needs limit and every element to be non-negative. O(log n).
func (t *Tree[T]) Search(limit T) int {
	if limit < 0 {
		panic("fenwick: Search with a negative limit")
	}
	hi := 0
	for step := 1 << bits.Len(uint(len(t.sums))); step > 0; step /= 2 {
		if next := hi + step; next <= len(t.sums) && t.sums[next-1] <= limit {
			limit -= t.sums[next-1]
			hi = next
		}
	}
	return hi
}
