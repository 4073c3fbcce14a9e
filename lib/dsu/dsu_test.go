package dsu_test

import (
	"slices"
	"testing"

	"example.com/weld/lib/dsu"
	"example.com/weld/lib/internal/trial"
	"example.com/weld/lib/random"
)

func TestAgainstAListOfGroups(t *testing.T) {
	trial.Sizes(t, 20, 5, func(rng *random.Rand, n int) {
		sets, groups := dsu.New(n), make([][]int, n)
		for x := range groups {
			groups[x] = []int{x}
		}
		groupOf := func(x int) int {
			return slices.IndexFunc(groups, func(group []int) bool { return slices.Contains(group, x) })
		}
		for range n {
			x, y := rng.Intn(n), rng.Intn(n)
			i, j := min(groupOf(x), groupOf(y)), max(groupOf(x), groupOf(y))
			trial.Equal(t, "Same", sets.Same(x, y), i == j)
			trial.Equal(t, "Merge", sets.Merge(x, y), i != j)
			if i != j {
				groups[i] = slices.Sorted(slices.Values(append(groups[i], groups[j]...)))
				groups = slices.Delete(groups, j, j+1)
			}
			trial.Equal(t, "Size", sets.Size(y), len(groups[i]))
			trial.Equal(t, "the group of Leader", groupOf(sets.Leader(y)), i)
		}
		trial.Equal(t, "Count", sets.Count(), len(groups))
		trial.Equal(t, "Groups", sets.Groups(), groups)
	})
}

func TestPathsInBothDirections(t *testing.T) {
	forwards, backwards := dsu.New(trial.Huge), dsu.New(trial.Huge)
	for x := 1; x < trial.Huge; x++ {
		forwards.Merge(x-1, x)
		backwards.Merge(x, x-1)
		trial.True(t, "the path is one set", forwards.Size(0) == x+1 && backwards.Size(0) == x+1)
	}
}

func TestPanics(t *testing.T) {
	sets := dsu.New(3)
	trial.Panics(t, "dsu: negative size -1", func() { dsu.New(-1) })
	trial.Panics(t, "dsu: index 3 is outside [0, 3)", func() { sets.Merge(0, 3) }, func() { sets.Size(3) })
	trial.Panics(t, "dsu: index -1 is outside [0, 3)", func() { sets.Leader(-1) }, func() { sets.Same(-1, 0) })
}
