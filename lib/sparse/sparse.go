// Package sparse answers range products of a fixed array in constant time.
//
// The table is the disjoint kind, so any monoid will do, sums included.
package sparse

import (
	"math/bits"
	"slices"

	"example.com/weld/lib/algebra"
	"example.com/weld/lib/internal/check"
)

// Table is a fixed array of n values of S under the monoid M.
type Table[S any, M algebra.Monoid[S]] struct {
	monoid M
	// Row k cuts the array into blocks of 2^(k+1). Entry i is the product from
	// element i to the middle of its block.
	rows [][]S
}

// From returns the table of a copy of values. O(n log n) time and memory.
func From[S any, M algebra.Monoid[S]](monoid M, values []S) *Table[S, M] {
	n := len(values)
	rows := [][]S{slices.Clone(values)}
	for half := 2; half < n; half *= 2 {
		row := slices.Clone(values)
		for middle := half; middle < n; middle += 2 * half {
			for i := middle - 2; i >= middle-half; i-- {
				row[i] = monoid.Op(row[i], row[i+1])
			}
			for i := middle + 1; i < min(middle+half, n); i++ {
				row[i] = monoid.Op(row[i-1], row[i])
			}
		}
		rows = append(rows, row)
	}
	return &Table[S, M]{monoid, rows}
}

// Len returns n. O(1).
func (t *Table[S, M]) Len() int {
	return len(t.rows[0])
}

// Product returns the product of the elements [lo, hi), which for an empty
// range is the identity. It needs 0 <= lo <= hi <= n. O(1).
func (t *Table[S, M]) Product(lo, hi int) S {
	check.Range("sparse", lo, hi, t.Len())
	switch hi - lo {
	case 0:
		return t.monoid.Identity()
	case 1:
		return t.rows[0][lo]
	}
	row := t.rows[bits.Len(uint(lo^(hi-1)))-1]
	return t.monoid.Op(row[lo], row[hi-1])
}
