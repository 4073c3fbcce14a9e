package modint

import "example.com/weld/lib/internal/check"

// Binomials counts arrangements and selections modulo M, which must be prime.
// The zero Binomials is ready to use. Its tables grow on demand, which costs
// O(min(n, M)) in all for the largest n asked about. After [SetDynamic],
// start with a new one.
type Binomials[M Modulus] struct {
	factorials, inverses []Int[M]
}

// Factorial returns n!. It needs n >= 0. O(1).
func (b *Binomials[M]) Factorial(n int) Int[M] {
	var m M
	if n >= int(m.Modulus()) {
		return Int[M]{}
	}
	b.reach(n)
	return b.factorials[n]
}

// InverseFactorial returns 1 / n!. It needs 0 <= n < M. O(1).
func (b *Binomials[M]) InverseFactorial(n int) Int[M] {
	b.reach(n)
	return b.inverses[n]
}

// Choose returns the number of ways to pick k of n things, which is 0 unless
// 0 <= k <= n. O(1) for n < M, and O(log n) beyond, by Lucas's theorem.
func (b *Binomials[M]) Choose(n, k int) Int[M] {
	if k < 0 || k > n {
		return Int[M]{}
	}
	var m M
	if p := int(m.Modulus()); n >= p && p > 1 {
		return b.Choose(n/p, k/p).Mul(b.Choose(n%p, k%p))
	}
	b.reach(n)
	return b.factorials[n].Mul(b.inverses[k]).Mul(b.inverses[n-k])
}

// Arrange returns the number of ways to line up k of n things, which is 0
// unless 0 <= k <= n. It costs as much as [Binomials.Choose].
func (b *Binomials[M]) Arrange(n, k int) Int[M] {
	if k < 0 || k > n {
		return Int[M]{}
	}
	return b.Choose(n, k).Mul(b.Factorial(k))
}

// reach makes the tables hold index n.
func (b *Binomials[M]) reach(n int) {
	if uint(n) >= uint(len(b.factorials)) {
		b.grow(n)
	}
}

func (b *Binomials[M]) grow(n int) {
	var m M
	check.Index("modint", n, int(m.Modulus()))
	size := min(max(n+1, 2*len(b.factorials)), int(m.Modulus()))
	b.factorials, b.inverses = make([]Int[M], size), make([]Int[M], size)
	b.factorials[0] = New[M](1)
	for i := 1; i < size; i++ {
		b.factorials[i] = b.factorials[i-1].Mul(Int[M]{uint32(i)})
	}
	b.inverses[size-1] = b.factorials[size-1].Inv()
	for i := size - 1; i > 0; i-- {
		b.inverses[i-1] = b.inverses[i].Mul(Int[M]{uint32(i)})
	}
}
