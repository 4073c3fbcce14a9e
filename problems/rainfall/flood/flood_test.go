package flood

import (
	"math/big"
	"testing"

	"example.com/weld/lib/random"
	"example.com/weld/problems/rainfall/brute/literal"
	"example.com/weld/problems/rainfall/gen/cases"
)

func TestSmallCities(t *testing.T) {
	ties := 0
	for seed := range int64(60) {
		for _, city := range cases.Small(random.New(seed)) {
			expected, targets := literal.Expected(city), cases.Targets(city)
			for i, got := range City(city).Levels(targets) {
				want := literal.Level(expected, targets[i])
				if got != want {
					t.Fatalf("city %v, k = %d: got %d, want %d", city, targets[i], got, want)
				}
				if expected[want].IsInt() {
					ties++
				}
			}
		}
	}
	if ties == 0 {
		t.Error("no case had an exact tie")
	}
}

// checkBounds fails unless the floats and the cut integers enclose exact tightly.
func checkBounds(t *testing.T, city City, levels []int, exact []*big.Rat, precision int, maxSlack float64) {
	t.Helper()
	floatLower, floatUpper := city.floatBounds()
	lower, slack := city.integerBounds(levels, precision)
	if s, _ := slack.Float64(); s <= 0 || s > maxSlack {
		t.Errorf("the slack is %g, want it in (0, %g]", s, maxSlack)
	}
	for i, level := range levels {
		within := func(lo, hi *big.Rat) bool { return lo.Cmp(exact[i]) <= 0 && exact[i].Cmp(hi) <= 0 }
		lo, hi := floatLower[level], floatUpper[level]
		if !within(new(big.Rat).SetFloat64(lo), new(big.Rat).SetFloat64(hi)) || hi-lo > 1e-6 {
			t.Errorf("level %d: floats give [%g, %g] for %s", level, lo, hi, exact[i].FloatString(20))
		}
		if !within(lower[i], new(big.Rat).Add(lower[i], slack)) {
			t.Errorf("level %d: integers give %s for %s", level, lower[i].FloatString(40), exact[i].FloatString(40))
		}
	}
}

func TestEveryPassAgainstFractions(t *testing.T) {
	city := City(cases.City(random.New(1), 5, 9, 1, 2, 3, 4, 5))
	exact := literal.Expected(city)
	levels := make([]int, len(exact))
	for i := range levels {
		levels[i] = i
	}
	whole, slack := city.integerBounds(levels, allWords)
	for level, want := range exact {
		if whole[level].Cmp(want) != 0 || slack.Sign() != 0 {
			t.Fatalf("level %d: got %s with slack %s, want %s", level, whole[level], slack, want)
		}
	}
}

func TestBoundsOnLargeCities(t *testing.T) {
	for _, weights := range [][]int{{5}, {3, 5}, {2, 4}, {1, 2, 3, 4, 5}} {
		city := City(cases.City(random.New(2), 9, 13, weights...))
		levels := []int{0, 20, 61, 150, 234}
		exact, _ := city.integerBounds(levels, allWords)
		checkBounds(t, city, levels, exact, fewWords, 1e-30)
	}
}

// BenchmarkTie times what a tie in the largest city would cost. None is known.
func BenchmarkTie(b *testing.B) {
	city := City(cases.City(random.New(1), 20, 20, 1, 2, 3, 4, 5))
	for name, precision := range map[string]int{"near": fewWords, "exact": allWords} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				city.integerBounds([]int{400}, precision)
			}
		})
	}
}
