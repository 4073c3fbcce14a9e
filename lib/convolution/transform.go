package convolution

import (
	"math/bits"

	"example.com/weld/lib/modular"
)

// transform is the number-theoretic transform of one size, modulo an odd m.
//
// It reduces a polynomial modulo x^size - 1 by halves: a block modulo
// x^2h - r^2 becomes one modulo x^h - r and one modulo x^h + r. So a block has
// a single root r, and nothing needs reordering.
type transform struct {
	montgomery
	size int
	root int // root^(size/2) is -1
}

// newTransform returns the smallest transform that holds length coefficients,
// if it finds one for m. It needs length >= 2.
func newTransform(m uint32, length int) (transform, bool) {
	size, modulus := 1<<bits.Len(uint(length-1)), int(m)
	if (modulus-1)%size == 0 && modulus > 1 {
		// Half of all numbers serve for a prime, so a short search is enough.
		for g := 2; g < 100; g++ {
			if root := modular.Pow(g, (modulus-1)/size, modulus); modular.Pow(root, size/2, modulus) == modulus-1 {
				return transform{newMontgomery(m), size, root}, true
			}
		}
	}
	return transform{}, false
}

// convolve returns the convolution of residues whose result fits the size.
func (t transform) convolve(a, b []uint32) []uint32 {
	x, y := make([]uint32, t.size), make([]uint32, t.size)
	copy(x, a)
	copy(y, b)
	roots := t.blockRoots(t.root)
	t.forward(x, roots)
	t.forward(y, roots)
	m := int(t.m)
	scale := t.factor(int(t.factor(modular.Inverse(t.size, m))))
	for i := range x {
		x[i] = t.mul(t.mul(x[i], y[i]), scale)
	}
	t.backward(x, t.blockRoots(modular.Inverse(t.root, m)))
	return x[:len(a)+len(b)-1]
}

// blockRoots returns the root of each block, which is the same at every level:
// the powers of root in bit-reversed order.
func (t transform) blockRoots(root int) []uint32 {
	roots := make([]uint32, t.size/2)
	roots[0] = t.factor(1)
	for known := 1; known < len(roots); known *= 2 {
		step := t.factor(modular.Pow(root, t.size/4/known, int(t.m)))
		for i, r := range roots[:known] {
			roots[known+i] = t.mul(r, step)
		}
	}
	return roots
}

func (t transform) forward(values, roots []uint32) {
	f := t.montgomery
	for half, blocks := t.size/2, 1; half > 0; half, blocks = half/2, blocks*2 {
		for block, r := range roots[:blocks] {
			low, high := values[2*block*half:][:half], values[(2*block+1)*half:][:half]
			for i, x := range low {
				y := f.mul(high[i], r)
				low[i], high[i] = f.wrap(x+y-f.m), f.wrap(x-y)
			}
		}
	}
}

// backward undoes forward, given the inverse roots, but for a factor of size.
func (t transform) backward(values, roots []uint32) {
	f := t.montgomery
	for half, blocks := 1, t.size/2; blocks > 0; half, blocks = half*2, blocks/2 {
		for block, r := range roots[:blocks] {
			low, high := values[2*block*half:][:half], values[(2*block+1)*half:][:half]
			for i, x := range low {
				y := high[i]
				low[i], high[i] = f.wrap(x+y-f.m), f.mul(x+f.m-y, r)
			}
		}
	}
}
