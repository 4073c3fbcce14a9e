package flow

import (
	"example.com/weld/lib/graph"
	"example.com/weld/lib/internal/check"
)

// Pair joins a vertex on the left of a bipartite graph to one on the right.
// Each side is numbered from zero.
type Pair struct {
	Left, Right int
}

// Matching returns a largest set of the edges in which no two share a vertex,
// ordered by Left. It needs their ends to be in [0, left) and [0, right).
// O((n + m)√n), by the algorithm of Hopcroft and Karp.
func Matching(left, right int, edges []Pair) []Pair {
	check.Size("flow", min(left, right))
	arcs := make([]graph.Edge, len(edges))
	for i, e := range edges {
		check.Index("flow", e.Left, left)
		check.Index("flow", e.Right, right)
		arcs[i] = graph.Edge{From: e.Left, To: e.Right}
	}
	m := matcher{
		graph:   graph.Directed(max(left, right), arcs),
		rightOf: fill(make([]int, left), graph.None),
		leftOf:  fill(make([]int, right), graph.None),
		levels:  make([]int, left),
		tried:   make([]int, left),
	}
	for m.findLevels() {
		clear(m.tried)
		for l, r := range m.rightOf {
			if r == graph.None {
				m.augment(l)
			}
		}
	}
	var pairs []Pair
	for l, r := range m.rightOf {
		if r != graph.None {
			pairs = append(pairs, Pair{l, r})
		}
	}
	return pairs
}

type matcher struct {
	graph           *graph.Graph
	rightOf, leftOf []int // partners, or graph.None
	levels, tried   []int // by left vertex
	scratch         []int
}

// findLevels counts the matched edges on an alternating path to each left
// vertex from a free one, and reports whether a free right vertex is in reach.
func (m *matcher) findLevels() (found bool) {
	queue := m.scratch[:0]
	for l, r := range m.rightOf {
		m.levels[l] = -1
		if r == graph.None {
			m.levels[l] = 0
			queue = append(queue, l)
		}
	}
	for i := 0; i < len(queue); i++ {
		for _, r := range m.graph.Neighbors(queue[i]) {
			if next := m.leftOf[r]; next == graph.None {
				found = true
			} else if m.levels[next] < 0 {
				m.levels[next] = m.levels[queue[i]] + 1
				queue = append(queue, next)
			}
		}
	}
	m.scratch = queue
	return found
}

// augment matches a free left vertex along a path that climbs the levels, if
// one remains.
func (m *matcher) augment(free int) {
	for path := append(m.scratch[:0], free); len(path) > 0; {
		l := path[len(path)-1]
		choices := m.graph.Neighbors(l)
		if m.tried[l] == len(choices) {
			path = path[:len(path)-1]
			continue
		}
		r := choices[m.tried[l]]
		m.tried[l]++
		next := m.leftOf[r]
		if next == graph.None {
			for i := len(path) - 1; i >= 0; i-- {
				l = path[i]
				m.leftOf[r], m.levels[l] = l, -1
				r, m.rightOf[l] = m.rightOf[l], r
			}
			return
		}
		if m.levels[next] == m.levels[l]+1 {
			path = append(path, next)
		}
	}
}
