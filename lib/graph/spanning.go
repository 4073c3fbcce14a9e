package graph

import (
	"slices"
	"sort"

	"example.com/weld/lib/dsu"
)

// SpanningForest returns a lightest set of the undirected edges that connects
// all that they connect, by ascending weight.
// It needs their ends to be in [0, n). O(n + m log m).
func SpanningForest(n int, edges []Edge) []Edge {
	edges = slices.Clone(edges)
	sort.Slice(edges, func(i, j int) bool { return edges[i].Weight < edges[j].Weight })
	sets, forest := dsu.New(n), edges[:0]
	for _, e := range edges {
		if sets.Merge(e.From, e.To) {
			forest = append(forest, e)
		}
	}
	return forest
}
