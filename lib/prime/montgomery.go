package prime

import "math/bits"

// montgomery computes modulo an odd m without dividing. It holds a number x as
// x*2^64 modulo m.
type montgomery struct {
	m, inverse uint64 // m*inverse is 1 modulo 2^64
}

func newMontgomery(m uint64) montgomery {
	inverse := m
	for range 5 { // three bits are right, and Newton's step doubles them
		inverse *= 2 - m*inverse
	}
	return montgomery{m, inverse}
}

func (f montgomery) from(x uint64) uint64 {
	_, held := bits.Div64(x%f.m, 0, f.m)
	return held
}

func (f montgomery) sub(a, b uint64) uint64 {
	difference, borrow := bits.Sub64(a, b, 0)
	return difference + f.m&-borrow
}

func (f montgomery) mul(a, b uint64) uint64 {
	high, low := bits.Mul64(a, b)
	multiple, _ := bits.Mul64(low*f.inverse, f.m)
	return f.sub(high, multiple)
}
