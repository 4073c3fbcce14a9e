// Package convolution multiplies polynomials exactly: element k of a result is
// the sum of a[i]*b[j] over i+j = k.
//
// A result has n = len(a)+len(b)-1 elements, or none if a or b is empty. Every
// function needs n <= 2^24 and takes O(n log n).
package convolution

import (
	"example.com/weld/lib/modint"
	"example.com/weld/lib/modular"
)

// Three primes whose product is above 2^85, and so above twice any int64 and
// any sum of 2^23 products of 31-bit numbers. 2^24 divides each p-1.
const (
	prime1    = 45<<24 + 1
	prime2    = 5<<25 + 1
	prime3    = 7<<26 + 1
	maxLength = 1 << 24
)

// directLength is the length of the shorter factor up to which the plain
// double loop beats a transform.
const directLength = 32

// Mod returns the convolution modulo m, of values of either sign. It needs
// 1 <= m < 2^31. It is three times as fast for a prime like 998244353, where
// m-1 has a power of two no less than n as a factor. O(n log n).
func Mod(a, b []int, m int) []int {
	if m < 1 || int64(m) >= 1<<31 {
		panic("convolution: the modulus must be in [1, 2^31)")
	}
	c := make([]int, resultLength(len(a), len(b)))
	x, y := residues(a, m), residues(b, m)
	if min(len(a), len(b)) <= directLength {
		for i, xi := range x {
			for j, yj := range y {
				c[i+j] = int((uint64(c[i+j]) + uint64(xi)*uint64(yj)) % uint64(m))
			}
		}
	} else if t, ok := newTransform(uint32(m), len(c)); ok {
		for k, value := range t.convolve(x, y) {
			c[k] = int(value)
		}
	} else {
		throughPrimes(x, y, func(k int, low, high int64) {
			c[k] = int((low + prime1*prime2%int64(m)*high) % int64(m))
		})
	}
	return c
}

// ModInts is [Mod] for modint values. O(n log n).
func ModInts[M modint.Modulus](a, b []modint.Int[M]) []modint.Int[M] {
	var m M
	return modint.Slice[M](Mod(modint.Values(a), modint.Values(b), int(m.Modulus())))
}

// Exact returns the convolution over the integers. It needs every element of
// the result to fit T; the terms of the sums need not. O(n log n).
func Exact[T ~int | ~int64](a, b []T) []T {
	c := make([]T, resultLength(len(a), len(b)))
	if min(len(a), len(b)) <= directLength {
		for i, x := range a {
			for j, y := range b {
				c[i+j] += x * y
			}
		}
		return c
	}
	throughPrimes(a, b, func(k int, low, high int64) {
		if high > prime3/2 {
			high -= prime3
		}
		c[k] = T(low + prime1*prime2*high)
	})
	return c
}

func resultLength(a, b int) int {
	if a == 0 || b == 0 {
		return 0
	}
	if a+b-1 > maxLength {
		panic("convolution: the result would have more than 2^24 elements")
	}
	return a + b - 1
}

type coefficient interface {
	~int | ~int64 | ~uint32
}

// throughPrimes convolves modulo each of the three primes, and reports that
// element k is low + prime1*prime2*high modulo their product.
func throughPrimes[T coefficient](a, b []T, report func(k int, low, high int64)) {
	modulo := func(p int) []uint32 {
		t, _ := newTransform(uint32(p), len(a)+len(b)-1)
		return t.convolve(residues(a, p), residues(b, p))
	}
	c1, c2, c3 := modulo(prime1), modulo(prime2), modulo(prime3)
	inverse1 := int64(modular.Inverse(prime1, prime2))
	inverse12 := int64(modular.Inverse(prime1*prime2%prime3, prime3))
	for k := range c1 {
		low := int64(c1[k])
		low += prime1 * ((int64(c2[k]) + prime2 - low%prime2) * inverse1 % prime2)
		report(k, low, (int64(c3[k])+prime3-low%prime3)*inverse12%prime3)
	}
}

func residues[T coefficient](values []T, m int) []uint32 {
	reduced := make([]uint32, len(values))
	for i, value := range values {
		x := int64(value)
		if uint64(x) >= uint64(m) {
			if x %= int64(m); x < 0 {
				x += int64(m)
			}
		}
		reduced[i] = uint32(x)
	}
	return reduced
}
