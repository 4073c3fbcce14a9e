package prime

import (
	"math/bits"

	"example.com/weld/lib/algebra"
)

// IsPrime reports whether x is prime, with certainty. O(log x).
func IsPrime[T algebra.Integer](x T) bool {
	return x > 1 && millerRabin(uint64(x))
}

func millerRabin(n uint64) bool {
	// No composite below 2^64 passes for all of the first twelve primes.
	bases := [...]uint64{2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37}
	for _, p := range bases {
		if n%p == 0 {
			return n == p
		}
	}
	f := newMontgomery(n)
	for _, base := range bases {
		if !passes(f, base) {
			return false
		}
	}
	return true
}

// passes reports whether f.m is a strong probable prime to the base.
func passes(f montgomery, base uint64) bool {
	one, twos := f.from(1), bits.TrailingZeros64(f.m-1)
	x := one
	for square, odd := f.from(base), (f.m-1)>>twos; odd > 0; square, odd = f.mul(square, square), odd>>1 {
		if odd&1 == 1 {
			x = f.mul(x, square)
		}
	}
	if x == one {
		return true
	}
	for range twos {
		if x == f.m-one {
			return true
		}
		x = f.mul(x, x)
	}
	return false
}
