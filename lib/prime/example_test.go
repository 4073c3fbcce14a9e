package prime_test

import (
	"fmt"

	"example.com/weld/lib/prime"
)

func Example() {
	fmt.Println(prime.NewSieve(20).Primes())
	fmt.Println(prime.IsPrime(1<<61-1), prime.Factors(uint64(1<<64-1)))
	fmt.Println(prime.Divisors(12))
	// Output:
	// [2 3 5 7 11 13 17 19]
	// true [3 5 17 257 641 65537 6700417]
	// [1 2 3 4 6 12]
}
