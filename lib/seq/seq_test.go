package seq_test

import (
	"math"
	"slices"
	"testing"

	"example.com/weld/lib/internal/trial"
	"example.com/weld/lib/random"
	"example.com/weld/lib/seq"
)

// arrangements lists the different orders of sorted values, in dictionary order.
func arrangements(sorted []int) (all [][]int) {
	if len(sorted) == 0 {
		return [][]int{nil}
	}
	for i, first := range sorted {
		if i == 0 || first != sorted[i-1] {
			for _, rest := range arrangements(slices.Concat(sorted[:i], sorted[i+1:])) {
				all = append(all, append([]int{first}, rest...))
			}
		}
	}
	return all
}

func TestPermutationsAgainstRecursion(t *testing.T) {
	trial.Sizes(t, 6, 5, func(rng *random.Rand, n int) {
		all := arrangements(slices.Sorted(slices.Values(trial.Extremes(rng, n))))
		for i, start := range all {
			values, next := slices.Clone(start), (i+1)%len(all)
			trial.Equal(t, "there is a next", seq.NextPermutation(values), next > 0)
			trial.Equal(t, "NextPermutation", values, all[next])
			trial.Equal(t, "there is a previous", seq.PrevPermutation(values), next > 0)
			trial.Equal(t, "PrevPermutation", values, start)
		}
	})
}

func TestAgainstCounting(t *testing.T) {
	count := func(values []int, holds func(int) bool) int {
		return len(values) - len(slices.DeleteFunc(slices.Clone(values), holds))
	}
	trial.Sizes(t, 20, 5, func(rng *random.Rand, n int) {
		values := trial.Extremes(rng, n)
		ranks, distinct := seq.Compress(values)
		sums, sorted := seq.PrefixSums(values), slices.Sorted(slices.Values(values))
		trial.Equal(t, "distinct", distinct, slices.Compact(slices.Clone(sorted)))
		trial.True(t, "there are n+1 sums, from 0", len(sums) == n+1 && sums[0] == 0)
		for i, x := range values {
			trial.Equal(t, "the value of a rank", distinct[ranks[i]], x)
			trial.Equal(t, "PrefixSums", sums[i+1]-sums[i], x)
		}
		for _, x := range append(trial.Extremes(rng, 3), values...) {
			trial.Equal(t, "LowerBound", seq.LowerBound(sorted, x), count(values, func(y int) bool { return y < x }))
			trial.Equal(t, "UpperBound", seq.UpperBound(sorted, x), count(values, func(y int) bool { return y <= x }))
			trial.Equal(t, "First", seq.First(math.MinInt, math.MaxInt, func(y int) bool { return y >= x }), x)
		}
	})
}

func TestPanics(t *testing.T) {
	trial.Panics(t, "seq: First needs lo <= hi", func() { seq.First(1, 0, nil) })
}
