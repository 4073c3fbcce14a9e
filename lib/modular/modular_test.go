package modular_test

import (
	"fmt"
	"math"
	"math/big"
	"math/rand/v2"
	"strings"
	"testing"

	"example.com/weld/lib/modular"
)

func Example() {
	fmt.Println(modular.Pow(2, 100, 1_000_000_007))
	fmt.Println(modular.Inverse(3, 10))
	fmt.Println(modular.CRT([]int{2, 3, 2}, []int{3, 5, 7}))
	fmt.Println(modular.FloorSum(4, 10, 6, 3))
	// Output:
	// 976371285
	// 7
	// 23 105 true
	// 3
}

func wide(v int) *big.Int { return big.NewInt(int64(v)) }

// anyInt draws from all magnitudes, and often from the extremes.
func anyInt(rng *rand.Rand) int {
	if rng.IntN(4) == 0 {
		return []int{0, 1, -1, math.MaxInt, math.MaxInt - 1, math.MinInt}[rng.IntN(6)]
	}
	return int(rng.Uint64()) >> rng.IntN(64)
}

func TestAgainstBigIntegers(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for range 5000 {
		a, b, m := anyInt(rng), anyInt(rng), max(1, anyInt(rng)&math.MaxInt)
		check := func(name string, got int, want *big.Int) {
			if int64(got) != want.Int64() {
				t.Fatalf("%s with a=%d b=%d m=%d: got %d, want %d", name, a, b, m, got, want)
			}
		}
		z := new(big.Int)
		check("MulMod", modular.MulMod(a, b, m), z.Mod(z.Mul(wide(a), wide(b)), wide(m)))
		check("Pow", modular.Pow(a, b&math.MaxInt, m), z.Exp(wide(a), wide(b&math.MaxInt), wide(m)))
		check("GCD", modular.GCD(m, a), z.GCD(nil, nil, wide(a), wide(m)))
		if z.ModInverse(wide(a), wide(m)) != nil {
			check("Inverse", modular.Inverse(a, m), z)
		}
		n, sum := rng.IntN(20), new(big.Int)
		for i := range n {
			sum.Add(sum, z.Div(z.Add(z.Mul(wide(a), wide(i)), wide(b)), wide(m)))
		}
		wrapped := sum.And(sum, z.SetUint64(math.MaxUint64)).Uint64()
		check("FloorSum", modular.FloorSum(n, m, a, b), wide(int(wrapped)))
	}
}

func TestFloorSumOfManyTerms(t *testing.T) {
	// For coprime a and m, the terms of one period add up to (a-1)(m-1)/2.
	const a, m = 3_999_999_999, 4_000_000_000
	if got, want := modular.FloorSum(m, m, a, 0), (a-1)*(m-1)/2; got != want {
		t.Errorf("got %d, want %d", got, want)
	}
}

func TestCRTAgainstSearch(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 2))
	for range 2000 {
		var residues, moduli []int
		for range rng.IntN(4) {
			residues, moduli = append(residues, rng.IntN(41)-20), append(moduli, 1+rng.IntN(10))
		}
		var solutions []int
		for x := 0; x < 2000 && len(solutions) < 2; x++ {
			fits := true
			for i, m := range moduli {
				fits = fits && (x-residues[i])%m == 0
			}
			if fits {
				solutions = append(solutions, x)
			}
		}
		x, lcm, ok := modular.CRT(residues, moduli)
		if ok != (solutions != nil) || ok && (x != solutions[0] || x+lcm != solutions[1]) {
			t.Fatalf("CRT(%v, %v) = %d, %d, %t; the first solutions are %v", residues, moduli, x, lcm, ok, solutions)
		}
	}
}

func TestCRTNearTheLimit(t *testing.T) {
	const p, q = 3_037_000_493, 3_037_000_499
	if x, lcm, ok := modular.CRT([]int{-1, -1}, []int{p, q}); x != p*q-1 || lcm != p*q || !ok {
		t.Errorf("got %d, %d, %t", x, lcm, ok)
	}
}

func TestBadArgumentsPanic(t *testing.T) {
	for want, call := range map[string]func(){
		"not positive":     func() { modular.MulMod(1, 1, 0) },
		"exponent":         func() { modular.Pow(2, -1, 7) },
		"no inverse":       func() { modular.Inverse(4, 6) },
		"as many residues": func() { modular.CRT([]int{1}, nil) },
		"overflows":        func() { modular.CRT([]int{0, 0}, []int{math.MaxInt, 2}) },
		"negative number":  func() { modular.FloorSum(-1, 1, 1, 1) },
	} {
		t.Run(want, func(t *testing.T) {
			defer func() {
				if got := fmt.Sprint(recover()); !strings.Contains(got, want) {
					t.Errorf("got panic %q", got)
				}
			}()
			call()
		})
	}
}
