package convolution

// montgomery multiplies modulo an odd m < 2^31 without dividing.
type montgomery struct {
	m, inverse uint32 // m*inverse is 1 modulo 2^32
}

func newMontgomery(m uint32) montgomery {
	inverse := m
	for m*inverse != 1 {
		inverse *= 2 - m*inverse // Newton's step doubles the right bits
	}
	return montgomery{m, inverse}
}

// mul returns a*b/2^32 modulo m. It needs b < m.
func (f montgomery) mul(a, b uint32) uint32 {
	product := uint64(a) * uint64(b)
	return f.wrap(uint32((product - uint64(uint32(product)*f.inverse)*uint64(f.m)) >> 32))
}

// factor returns the b for which mul(a, b) is a*x modulo m.
func (f montgomery) factor(x int) uint32 {
	return uint32(uint64(x) << 32 % uint64(f.m))
}

// wrap brings a signed x in [-m, m) into [0, m).
func (f montgomery) wrap(x uint32) uint32 {
	return x + f.m&uint32(int32(x)>>31)
}
