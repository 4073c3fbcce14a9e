// Package linsolve solves square systems of linear equations in integers
// exactly, however badly conditioned they are.
package linsolve

import (
	"math"
	"math/big"
)

// A Solution is a vector of fractions: element i is Num[i]/Den, with Den > 0.
type Solution struct {
	Num []*big.Int
	Den *big.Int
}

// Solve returns the x with a·x = b, for an n×n matrix a, which it leaves
// unchanged. If a is singular, then either ok is false or x is one of the many
// solutions.
//
// It takes O(n³) when x is small integers that floating point can find, and
// O(n³ + n²·d) otherwise, d being the number of words in x's fractions.
func Solve(a [][]int32, b []int64) (x Solution, ok bool) {
	square := len(a) == len(b)
	for _, row := range a {
		square = square && len(row) == len(b)
	}
	if !square {
		panic("linsolve: the matrix is not n×n for a right-hand side of length n")
	}
	if x, ok := verify(a, b, estimate(a, b)); ok {
		return x, true
	}
	return solveExactly(a, b, randomPrimes(len(a)))
}

// verify rounds guess to integers, and returns them if they solve the system.
func verify(a [][]int32, b []int64, guess []float64) (Solution, bool) {
	whole, x := make([]int64, len(b)), Solution{Den: big.NewInt(1)}
	limit := (1 << 61) / float64(maxRowSum(a)+1) // under it no row's sum overflows
	for i, v := range guess {
		if fits := math.Abs(v) < limit; !fits { // a NaN does not fit
			return Solution{}, false
		}
		whole[i] = int64(math.Round(v))
		x.Num = append(x.Num, big.NewInt(whole[i]))
	}
	for i, row := range a {
		if dot(row, whole) != b[i] {
			return Solution{}, false
		}
	}
	return x, true
}

// maxRowSum returns the most by which a can magnify a vector's largest element.
func maxRowSum(a [][]int32) int64 {
	var norm int64
	for _, row := range a {
		var sum int64
		for _, v := range row {
			sum += max(int64(v), -int64(v))
		}
		norm = max(norm, sum)
	}
	return norm
}

func dot(row []int32, x []int64) (sum int64) {
	for i, v := range row {
		sum += int64(v) * x[i]
	}
	return sum
}
