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
		levels:  make([]int, right),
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
	levels          []int // by right vertex; 0 if out of reach, or visited in this phase
	tried           []int // by left vertex
	scratch         []int
}

// findLevels counts the unmatched edges on a shortest alternating path to each
// right vertex from a free left one, and reports whether one ends at a free vertex.
func (m *matcher) findLevels() (found bool) {
	clear(m.levels)
	queue := m.scratch[:0]
	for l, r := range m.rightOf {
		if r == graph.None {
			queue = append(queue, l)
		}
	}
	for i := 0; i < len(queue); i++ {
		level := 1
		if partner := m.rightOf[queue[i]]; partner != graph.None {
			level += m.levels[partner]
		}
		for _, r := range m.graph.Neighbors(queue[i]) {
			if m.levels[r] > 0 {
				continue
			}
			if m.levels[r] = level; m.leftOf[r] == graph.None {
				found = true
			} else {
				queue = append(queue, m.leftOf[r])
			}
		}
	}
	m.scratch = queue
	return found
}

// augment matches a free left vertex along a path that climbs the levels, if
// one remains. Its last step must climb too: then no level ever falls, on which
// the bound of O(√n) phases rests.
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
		if m.levels[r] != len(path) {
			continue
		}
		if m.levels[r] = 0; m.leftOf[r] != graph.None {
			path = append(path, m.leftOf[r])
			continue
		}
		for ; len(path) > 0; path = path[:len(path)-1] {
			l = path[len(path)-1]
			m.leftOf[r] = l
			r, m.rightOf[l] = m.rightOf[l], r
		}
	}
}
