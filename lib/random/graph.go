package random

import (
	"sort"
	"strconv"
)

// Edge joins two vertices. In a directed graph it leads from From to To.
type Edge struct {
	From, To int
}

// Tree returns the edges of a tree on n vertices, uniform among all labelled
// trees, whose depth is about the square root of n. It needs n > 0. O(n).
func (r *Rand) Tree(n int) []Edge {
	checkTreeSize(n)
	// Aldous's construction: a vertex joins a uniform one if that is earlier,
	// and otherwise extends the newest branch.
	edges := make([]Edge, n-1)
	for i := range edges {
		edges[i] = Edge{min(r.Intn(n), i), i + 1}
	}
	return r.flip(r.relabel(n, edges))
}

// DeepTree returns the edges of a tree on n vertices in which each vertex hangs
// from one of the reach vertices made just before it: 1 gives a path, and n a
// tree of logarithmic depth. It needs n > 0 and reach > 0. O(n).
func (r *Rand) DeepTree(n, reach int) []Edge {
	checkTreeSize(n)
	edges := make([]Edge, n-1)
	for i := range edges {
		edges[i] = Edge{r.Int(max(0, i+1-reach), i+1), i + 1}
	}
	return r.flip(r.relabel(n, edges))
}

// Graph returns m undirected edges on n vertices, with no loop and no repeat.
// It needs m <= n(n-1)/2. O(m log n).
func (r *Rand) Graph(n, m int) []Edge {
	return r.flip(r.ascendingEdges(n, m))
}

// ConnectedGraph is like [Rand.Graph], and the graph is connected.
// It needs n > 0 and n-1 <= m <= n(n-1)/2. O(m log n).
func (r *Rand) ConnectedGraph(n, m int) []Edge {
	edges := r.Tree(n)
	if m < len(edges) {
		panic("random: " + strconv.Itoa(m) + " edges cannot connect " + strconv.Itoa(n) + " vertices")
	}
	inTree := make(map[Edge]bool, n)
	for _, e := range edges {
		inTree[Edge{min(e.From, e.To), max(e.From, e.To)}] = true
	}
	// At most n-1 of m candidates are in the tree, so enough remain.
	for _, e := range r.ascendingEdges(n, m) {
		if len(edges) < m && !inTree[e] {
			edges = append(edges, e)
		}
	}
	Shuffle(r, edges)
	return r.flip(edges)
}

// Digraph returns m directed edges on n vertices, with no loop and no repeat.
// It needs m <= n(n-1). O(m).
func (r *Rand) Digraph(n, m int) []Edge {
	others := int64(n - 1)
	edges := make([]Edge, m)
	for i, code := range r.distinct(m, 0, int64(n)*others) {
		edges[i] = Edge{int(code / others), int(code % others)}
		if edges[i].To >= edges[i].From {
			edges[i].To++
		}
	}
	return edges
}

// DAG returns m directed edges on n vertices, with no cycle and no repeat.
// It needs m <= n(n-1)/2. O(n + m log n).
func (r *Rand) DAG(n, m int) []Edge {
	return r.relabel(n, r.ascendingEdges(n, m))
}

// ascendingEdges returns m different edges with From < To.
func (r *Rand) ascendingEdges(n, m int) []Edge {
	pairs := func(vertices int) int64 { return int64(vertices) * int64(vertices-1) / 2 }
	edges := make([]Edge, m)
	for i, code := range r.distinct(m, 0, pairs(n)) {
		to := sort.Search(n, func(v int) bool { return pairs(v+1) > code })
		edges[i] = Edge{int(code - pairs(to)), to}
	}
	return edges
}

// relabel hides the order in which vertices and edges were made.
func (r *Rand) relabel(n int, edges []Edge) []Edge {
	label := r.Perm(n)
	for i, e := range edges {
		edges[i] = Edge{label[e.From], label[e.To]}
	}
	Shuffle(r, edges)
	return edges
}

// flip turns about half of the edges round.
func (r *Rand) flip(edges []Edge) []Edge {
	for i, e := range edges {
		if r.Bool() {
			edges[i] = Edge{e.To, e.From}
		}
	}
	return edges
}

func checkTreeSize(n int) {
	if n < 1 {
		panic("random: a tree needs a vertex, and n is " + strconv.Itoa(n))
	}
}
