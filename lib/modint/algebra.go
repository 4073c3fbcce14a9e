package modint

// Sum is the monoid of addition modulo M, for packages segtree and sparse.
// Its methods take O(1).
type Sum[M Modulus] struct{}

// Op returns a + b.
func (Sum[M]) Op(a, b Int[M]) Int[M] { return a.Add(b) }

// Identity returns 0.
func (Sum[M]) Identity() Int[M] { return Int[M]{} }

// Arithmetic is the semiring modulo M, for package matrix. When M is prime it
// is also a field. Its methods, but for Inv, take O(1).
type Arithmetic[M Modulus] struct{}

// Zero returns 0.
func (Arithmetic[M]) Zero() Int[M] { return Int[M]{} }

// One returns 1.
func (Arithmetic[M]) One() Int[M] { return New[M](1) }

// Add returns a + b.
func (Arithmetic[M]) Add(a, b Int[M]) Int[M] { return a.Add(b) }

// Sub returns a - b.
func (Arithmetic[M]) Sub(a, b Int[M]) Int[M] { return a.Sub(b) }

// Mul returns a * b.
func (Arithmetic[M]) Mul(a, b Int[M]) Int[M] { return a.Mul(b) }

// Inv returns 1 / a. It needs a coprime to M. O(log M).
func (Arithmetic[M]) Inv(a Int[M]) Int[M] { return a.Inv() }
