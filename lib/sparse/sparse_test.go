package sparse_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"example.com/weld/lib/algebra"
	"example.com/weld/lib/internal/trial"
	"example.com/weld/lib/random"
	"example.com/weld/lib/sparse"
)

func TestEveryRange(t *testing.T) {
	trial.Sizes(t, 36, 1, func(rng *random.Rand, n int) {
		letters, numbers := trial.Letters(rng, n), trial.Extremes(rng, n)
		words, lowest := sparse.From(trial.Concat{}, letters), sparse.From(algebra.Min[int]{}, numbers)
		word := strings.Join(letters, "")
		clear(letters) // the table has its own copy
		trial.Equal(t, "Len", words.Len(), n)
		trial.Ranges(n, func(lo, hi int) {
			trial.Equal(t, "Product", words.Product(lo, hi), word[lo:hi])
			trial.Equal(t, "Product", lowest.Product(lo, hi), slices.Min(append([]int{math.MaxInt}, numbers[lo:hi]...)))
		})
	})
}

func TestPanics(t *testing.T) {
	table := sparse.From(algebra.Sum[int]{}, []int{1, 2})
	trial.Panics(t, "is not a range within [0, 2)",
		func() { table.Product(-1, 0) }, func() { table.Product(2, 1) }, func() { table.Product(3, 3) })
}
