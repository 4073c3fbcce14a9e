package linsolve

import (
	"math/big"
	"math/bits"
	"math/rand"
	"time"

	"example.com/weld/lib/modular"
)

// randomPrimes returns a few primes, as large as lets n products of residues add
// up in 128 bits. They are random so that no input can be built against them: a
// determinant has few prime factors among so many.
func randomPrimes(n int) []int64 {
	size := min(bits.UintSize-2, (128-bits.Len(uint(n)))/2)
	rng := rand.New(rand.NewSource(time.Now().UnixNano()))
	var primes []int64
	for len(primes) < 3 {
		if p := 1<<size - 1 - rng.Int63n(1<<(size-2)); big.NewInt(p).ProbablyPrime(0) {
			primes = append(primes, p)
		}
	}
	return primes
}

// A modLU is the LU factorisation of a matrix modulo a prime.
type modLU struct {
	p        int64
	lower    []*vector // the rows of L, left of the diagonal
	upper    []*vector // the rows of U, right of the diagonal, last column first
	inverses []int64   // of U's diagonal
	origin   []int     // the matrix row that each row came from
}

// factorMod factors a modulo p, or returns nil if p divides its determinant.
func factorMod(a [][]int32, p int64) *modLU {
	n := len(a)
	f := &modLU{p: p}
	for i := range n {
		f.lower = append(f.lower, newVector(n+8)) // with room to cut a row of U from
		f.origin = append(f.origin, i)
	}
	column := make([]int64, n)
	for j := range n {
		for i, row := range f.origin {
			column[i] = int64(a[row][j])
		}
		f.substitute(column, j)
		pivot := j
		for column[pivot] == 0 {
			if pivot++; pivot == n {
				return nil
			}
		}
		column[j], column[pivot] = column[pivot], column[j]
		f.lower[j], f.lower[pivot] = f.lower[pivot], f.lower[j]
		f.origin[j], f.origin[pivot] = f.origin[pivot], f.origin[j]
		f.upper = append(f.upper, f.lower[j].cut(j))
		f.inverses = append(f.inverses, int64(modular.Inverse(int(column[j]), int(p))))
		for i, v := range column[:j] {
			f.upper[i].set(n-1-j, v)
		}
		for i := j + 1; i < n; i++ {
			f.lower[i].set(j, f.mul(column[i], f.inverses[j]))
		}
	}
	return f
}

// substitute eliminates from column with L, of which the first known columns are filled.
func (f *modLU) substitute(column []int64, known int) {
	solved := newVector(known)
	for i, row := range f.lower {
		column[i] = f.sub(column[i], row.wideDot(solved, min(i, known)))
		if i < known {
			solved.set(i, column[i])
		}
	}
}

// solve returns the x in [0, p) with a·x ≡ b.
func (f *modLU) solve(b []int64) []int64 {
	n := len(b)
	x := make([]int64, n)
	for i, row := range f.origin {
		x[i] = b[row]
	}
	f.substitute(x, n)
	solved := newVector(n)
	for k := range n {
		i := n - 1 - k
		x[i] = f.mul(f.sub(x[i], f.upper[i].wideDot(solved, k)), f.inverses[i])
		solved.set(k, x[i])
	}
	return x
}

func (f *modLU) mul(x, y int64) int64 {
	return uint128{}.plusProduct(x, y).mod(f.p)
}

func (f *modLU) sub(x int64, y uint128) int64 {
	x = x%f.p - y.mod(f.p)
	for x < 0 {
		x += f.p
	}
	return x
}
