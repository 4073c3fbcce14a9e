package matrix

import (
	"slices"

	"example.com/weld/lib/algebra"
)

// Determinant returns the determinant. It needs a to be n×n. O(n³).
func Determinant[T comparable, F algebra.Field[T]](field F, a [][]T) T {
	checkShape(a, len(a), len(a))
	pivots, determinant := reduce(field, beside(a, make([][]T, len(a))), len(a))
	if len(pivots) < len(a) {
		return field.Zero()
	}
	return determinant
}

// Rank returns the rank of an n×m matrix. O(nm·min(n, m)).
func Rank[T comparable, F algebra.Field[T]](field F, a [][]T) int {
	pivots, _ := reduce(field, beside(a, make([][]T, len(a))), columns(a))
	return len(pivots)
}

// Inverse returns the inverse, if there is one. It needs a to be n×n. O(n³).
func Inverse[T comparable, F algebra.Field[T]](field F, a [][]T) ([][]T, bool) {
	n := len(a)
	checkShape(a, n, n)
	rows := beside(a, Identity(field, n))
	if pivots, _ := reduce(field, rows, n); len(pivots) < n {
		return nil, false
	}
	for i := range rows {
		rows[i] = rows[i][n:]
	}
	return rows, true
}

// Solve returns an x with a·x = b, if there is one. Free unknowns are zero.
// It needs a to be n×m and b to have n elements. O(nm·min(n, m)).
func Solve[T comparable, F algebra.Field[T]](field F, a [][]T, b []T) (x []T, ok bool) {
	m := columns(a)
	checkShape(a, len(b), m)
	rows := beside(a, Transpose([][]T{b}))
	pivots, _ := reduce(field, rows, m)
	x = New(1, m, field.Zero())[0]
	for i, row := range rows {
		if i < len(pivots) {
			x[pivots[i]] = row[m]
		} else if row[m] != field.Zero() {
			return nil, false
		}
	}
	return x, true
}

// reduce brings the first width columns to reduced row echelon form, in place.
// It returns the column of each row's pivot, and their product with the sign
// of the row swaps.
func reduce[T comparable, F algebra.Field[T]](field F, rows [][]T, width int) (pivots []int, product T) {
	zero := field.Zero()
	product = field.One()
	for column := range width {
		rank := len(pivots)
		below := slices.IndexFunc(rows[rank:], func(row []T) bool { return row[column] != zero })
		if below < 0 {
			continue
		}
		if below > 0 {
			rows[rank], rows[rank+below] = rows[rank+below], rows[rank]
			product = field.Sub(zero, product)
		}
		pivot := rows[rank][column:]
		product = field.Mul(product, pivot[0])
		inverse := field.Inv(pivot[0])
		for j := range pivot {
			pivot[j] = field.Mul(pivot[j], inverse)
		}
		for i, row := range rows {
			if factor := row[column]; i != rank && factor != zero {
				row = row[column:]
				for j, x := range pivot {
					row[j] = field.Sub(row[j], field.Mul(factor, x))
				}
			}
		}
		pivots = append(pivots, column)
	}
	return pivots, product
}

// beside returns a new matrix with a on the left and b on the right.
func beside[T any](a, b [][]T) [][]T {
	rows := make([][]T, len(a))
	for i := range rows {
		rows[i] = append(slices.Clone(a[i]), b[i]...)
	}
	return rows
}
