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
	rows     [][]int64 // L under the diagonal, U on and over it
	origin   []int     // the matrix row that each of rows came from
	inverses []int64   // of U's diagonal
}

// factorMod factors a modulo p, or returns nil if p divides its determinant.
func factorMod(a [][]int32, p int64) *modLU {
	n := len(a)
	f := &modLU{p: p, rows: make([][]int64, n), origin: make([]int, n), inverses: make([]int64, n)}
	for i := range a {
		f.rows[i], f.origin[i] = make([]int64, n), i
	}
	column := make([]int64, n)
	for j := range n {
		for i, row := range f.rows {
			column[i] = f.minusDot(int64(a[f.origin[i]][j]), row[:min(i, j)], column)
		}
		pivot := j
		for column[pivot] == 0 {
			if pivot++; pivot == n {
				return nil
			}
		}
		column[j], column[pivot] = column[pivot], column[j]
		f.rows[j], f.rows[pivot] = f.rows[pivot], f.rows[j]
		f.origin[j], f.origin[pivot] = f.origin[pivot], f.origin[j]
		f.inverses[j] = int64(modular.Inverse(int(column[j]), int(p)))
		for i, row := range f.rows {
			if row[j] = column[i]; i > j {
				row[j] = f.mul(column[i], f.inverses[j])
			}
		}
	}
	return f
}

// solve returns the x in [0, p) with a·x ≡ b.
func (f *modLU) solve(b []int64) []int64 {
	x := make([]int64, len(b))
	for i, row := range f.rows {
		x[i] = f.minusDot(b[f.origin[i]], row[:i], x)
	}
	for i := len(x) - 1; i >= 0; i-- {
		x[i] = f.mul(f.minusDot(x[i], f.rows[i][i+1:], x[i+1:]), f.inverses[i])
	}
	return x
}

func (f *modLU) mul(x, y int64) int64 {
	return f.reduce(bits.Mul64(uint64(x), uint64(y)))
}

func (f *modLU) reduce(high, low uint64) int64 {
	_, rest := bits.Div64(high%uint64(f.p), low, uint64(f.p))
	return int64(rest)
}

// minusDot returns v - x·y modulo p, for residues x and y and any v.
func (f *modLU) minusDot(v int64, x, y []int64) int64 {
	v = v%f.p - f.reduce(wideDot(x, y))
	for v < 0 {
		v += f.p
	}
	return v
}

// wideDot returns x·y in 128 bits. Most of an exact solution's time goes here.
func wideDot(x, y []int64) (high, low uint64) {
	y = y[:len(x)]
	i := 0
	for ; i < len(x)-3; i += 4 {
		high, low = mulAdd(high, low, x[i], y[i])
		high, low = mulAdd(high, low, x[i+1], y[i+1])
		high, low = mulAdd(high, low, x[i+2], y[i+2])
		high, low = mulAdd(high, low, x[i+3], y[i+3])
	}
	for ; i < len(x); i++ {
		high, low = mulAdd(high, low, x[i], y[i])
	}
	return high, low
}

func mulAdd(high, low uint64, x, y int64) (uint64, uint64) {
	h, l := bits.Mul64(uint64(x), uint64(y))
	low, carry := bits.Add64(low, l, 0)
	high, _ = bits.Add64(high, h, carry)
	return high, low
}
