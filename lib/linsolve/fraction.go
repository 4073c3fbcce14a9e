package linsolve

import "math/big"

// fraction returns a num within size bits and a den > 0 with num ≡ den·v, by
// stopping Euclid's algorithm early. If such a pair has both small, it is this.
func fraction(v, modulus *big.Int, size int) (num, den *big.Int) {
	previous, previousDen := new(big.Int).Set(modulus), new(big.Int)
	num, den = new(big.Int).Abs(v), big.NewInt(1)
	if v.Sign() < 0 {
		den.Neg(den)
	}
	var quotient, product big.Int
	for num.BitLen() > size {
		if num.BitLen() > size+leadingBits {
			if s := leadingSteps(previous, num); s.b != 0 {
				s.apply(previous, num)
				s.apply(previousDen, den)
				continue
			}
		}
		quotient.QuoRem(previous, num, previous)
		previousDen.Sub(previousDen, product.Mul(&quotient, den))
		num, previous, den, previousDen = previous, num, previousDen, den
	}
	if den.Sign() < 0 {
		num.Neg(num)
		den.Neg(den)
	}
	return num, den
}

const leadingBits = 62

// steps are several of Euclid's steps in one: (x, y) becomes (ax + by, cx + dy).
type steps struct{ a, b, c, d int64 }

// leadingSteps returns the steps that the leading bits of x ≥ y decide, by
// Lehmer's method. If they decide none, b is zero.
func leadingSteps(longX, longY *big.Int) steps {
	var top big.Int
	shift := uint(longX.BitLen() - leadingBits)
	x := top.Rsh(longX, shift).Int64()
	y := top.Rsh(longY, shift).Int64()
	s := steps{1, 0, 0, 1}
	for y+s.c > 0 && y+s.d > 0 {
		q := (x + s.a) / (y + s.c)
		if q != (x+s.b)/(y+s.d) {
			break
		}
		x, y, s = y, x-q*y, steps{s.c, s.d, s.a - q*s.c, s.b - q*s.d}
	}
	return s
}

func (s steps) apply(x, y *big.Int) {
	var by, cx big.Int
	by.Mul(y, big.NewInt(s.b))
	cx.Mul(x, big.NewInt(s.c))
	x.Add(x.Mul(x, big.NewInt(s.a)), &by)
	y.Add(y.Mul(y, big.NewInt(s.d)), &cx)
}
