package prime

import (
	"slices"

	"example.com/weld/lib/algebra"
	"example.com/weld/lib/modular"
)

// Divisors returns the d divisors of x, ascending.
// It needs x >= 1. Expected O(x^(1/4) + d log d).
func Divisors[T algebra.Integer](x T) []T {
	divisors, factors := []T{1}, Factors(x)
	newest := 0 // a repeated factor extends only the divisors that it last made
	for i, p := range factors {
		if i > 0 && p != factors[i-1] {
			newest = 0
		}
		known := len(divisors)
		for _, d := range divisors[newest:] {
			divisors = append(divisors, d*p)
		}
		newest = known
	}
	sortAscending(divisors)
	return divisors
}

// Totient returns how many numbers in [0, x) are coprime to x.
// It needs x >= 1. Expected O(x^(1/4)).
func Totient[T algebra.Integer](x T) T {
	for _, p := range slices.Compact(Factors(x)) {
		x -= x / p
	}
	return x
}

// PrimitiveRoot returns the smallest number whose powers modulo p are all of
// [1, p). It needs p prime. Expected O(p^(1/4)).
func PrimitiveRoot(p int) int {
	if !IsPrime(p) {
		panic("prime: PrimitiveRoot needs a prime")
	}
	factors := Factors(p - 1)
	for g := 1; ; g++ {
		if !slices.ContainsFunc(factors, func(q int) bool { return modular.Pow(g, (p-1)/q, p) == 1 }) {
			return g
		}
	}
}
