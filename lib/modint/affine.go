package modint

// Affine is the function x -> Scale*x + Shift.
type Affine[M Modulus] struct {
	Scale, Shift Int[M]
}

// NewAffine returns the function x -> scale*x + shift modulo M. O(1).
func NewAffine[M Modulus](scale, shift int) Affine[M] {
	return Affine[M]{New[M](scale), New[M](shift)}
}

// At returns f(x). O(1).
func (f Affine[M]) At(x Int[M]) Int[M] {
	return f.Scale.MulAdd(x, f.Shift)
}

// Then returns the function x -> g(f(x)). O(1).
func (f Affine[M]) Then(g Affine[M]) Affine[M] {
	return Affine[M]{g.Scale.Mul(f.Scale), g.Scale.MulAdd(f.Shift, g.Shift)}
}
