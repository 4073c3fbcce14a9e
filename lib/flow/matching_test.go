package flow_test

import (
	"math"
	"slices"
	"testing"

	"example.com/weld/lib/flow"
	"example.com/weld/lib/internal/trial"
	"example.com/weld/lib/random"
)

func TestMatchingAgainstMaxFlow(t *testing.T) {
	trial.Sizes(t, 40, 10, func(rng *random.Rand, left int) {
		right := rng.Intn(left + 3)
		source, sink := left+right, left+right+1
		g, edges := flow.NewNetwork(sink+1), make([]flow.Pair, 3*min(left, right))
		for i := range edges {
			edges[i] = flow.Pair{Left: rng.Intn(left), Right: rng.Intn(right)}
			g.AddEdge(edges[i].Left, left+edges[i].Right, 1)
		}
		for v := range left {
			g.AddEdge(source, v, 1)
		}
		for v := range right {
			g.AddEdge(left+v, sink, 1)
		}
		pairs, taken := flow.Matching(left, right, edges), make([]bool, right)
		trial.Equal(t, "the size", len(pairs), g.Flow(source, sink, flow.Unlimited))
		for i, p := range pairs {
			trial.True(t, "a pair is an edge", slices.Contains(edges, p))
			trial.True(t, "no vertex is shared", !taken[p.Right] && (i == 0 || pairs[i-1].Left < p.Left))
			taken[p.Right] = true
		}
	})
}

func TestMatchingOnALongPath(t *testing.T) {
	const n = trial.Huge / 2
	edges := []flow.Pair{{Left: n - 1, Right: n - 1}}
	for v := range n - 1 { // every first choice must be undone
		edges = append(edges, flow.Pair{Left: v, Right: v + 1}, flow.Pair{Left: v, Right: v})
	}
	trial.Equal(t, "the size", len(flow.Matching(n, n, edges)), n)
}

// leastTotal tries every choice of columns outside the mask taken.
func leastTotal(costs [][]int, taken int) int {
	if len(costs) == 0 {
		return 0
	}
	least := math.MaxInt
	for column, cost := range costs[0] {
		if taken>>column&1 == 0 {
			least = min(least, cost+leastTotal(costs[1:], taken|1<<column))
		}
	}
	return least
}

func TestAssignmentAgainstEveryChoice(t *testing.T) {
	trial.Sizes(t, 7, 40, func(rng *random.Rand, n int) {
		costs, m, limit := make([][]int, n), n+rng.Intn(2), random.Pick(rng, 2, 100, math.MaxInt/max(4*n, 2))
		for row := range costs {
			costs[row] = rng.Ints(m, -limit, limit)
		}
		columns, total := flow.Assignment(costs)
		trial.Equal(t, "the total", total, leastTotal(costs, 0))
		for row := range costs {
			trial.Equal(t, "the first row on a column", slices.Index(columns, columns[row]), row)
			total -= costs[row][columns[row]]
		}
		trial.Equal(t, "the total less the chosen costs", total, 0)
	})
}

// These are too large to try every flow, and later paths must undo earlier ones.
func TestMinCostAgainstAssignment(t *testing.T) {
	trial.Sizes(t, 16, 5, func(rng *random.Rand, n int) {
		source, sink := 2*n, 2*n+1
		g, costs := flow.NewCostNetwork(sink+1), make([][]int, n)
		for row := range costs {
			costs[row] = rng.Ints(n, random.Pick(rng, -100, 0), 100)
			g.AddEdge(source, row, 1, 0)
			g.AddEdge(n+row, sink, 1, 0)
			for column, cost := range costs[row] {
				g.AddEdge(row, n+column, 1, cost)
			}
		}
		_, want := flow.Assignment(costs)
		sent, cost := g.Flow(source, sink, flow.Unlimited)
		trial.Equal(t, "the amount and its cost", []int{sent, cost}, []int{n, want})
	})
}

func TestMatchingPanics(t *testing.T) {
	trial.Panics(t, "flow: index 1 is outside [0, 1)",
		func() { flow.Matching(1, 2, []flow.Pair{{Left: 1}}) }, func() { flow.Matching(2, 1, []flow.Pair{{Right: 1}}) })
	trial.Panics(t, "flow: negative size", func() { flow.Matching(1, -1, nil) })
	trial.Panics(t, "flow: Assignment needs rows of one length",
		func() { flow.Assignment([][]int{{1}, {2}}) }, func() { flow.Assignment([][]int{{1, 2}, {3}}) })
}
