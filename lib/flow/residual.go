// Package flow solves maximum flow, minimum-cost flow, bipartite matching and
// assignment. In the costs, n counts vertices and m edges.
package flow

import (
	"math"

	"example.com/weld/lib/internal/check"
)

// Unlimited serves as a capacity, or as the limit of a flow.
const Unlimited = math.MaxInt

// Edge is the state of an edge of a network.
type Edge struct {
	From, To, Capacity, Flow int
}

// residual is what both kinds of network share. Edge i is the arc 2i, and the
// arc 2i+1 runs against it with room to undo its flow.
type residual struct {
	arcs []arc
	out  [][]int // the arcs that leave each vertex
}

type arc struct {
	to, room int
}

func newResidual(n int) residual {
	check.Size("flow", n)
	return residual{out: make([][]int, n)}
}

// Edge returns the edge with a number that AddEdge gave. O(1).
func (r *residual) Edge(i int) Edge {
	check.Index("flow", i, len(r.arcs)/2)
	forward, back := r.arcs[2*i], r.arcs[2*i+1]
	return Edge{back.to, forward.to, forward.room + back.room, back.room}
}

// Edges returns all the edges, in the order they were added. O(m).
func (r *residual) Edges() []Edge {
	edges := make([]Edge, len(r.arcs)/2)
	for i := range edges {
		edges[i] = r.Edge(i)
	}
	return edges
}

func (r *residual) add(from, to, capacity int) int {
	check.Index("flow", from, len(r.out))
	check.Index("flow", to, len(r.out))
	if capacity < 0 {
		panic("flow: negative capacity")
	}
	a := len(r.arcs)
	r.arcs = append(r.arcs, arc{to, capacity}, arc{from, 0})
	r.out[from] = append(r.out[from], a)
	r.out[to] = append(r.out[to], a+1)
	return a / 2
}

func (r *residual) checkRequest(source, sink, limit int) {
	check.Index("flow", source, len(r.out))
	check.Index("flow", sink, len(r.out))
	if source == sink {
		panic("flow: the source is the sink")
	}
	if limit < 0 {
		panic("flow: negative limit")
	}
}

// send moves amount along arc a.
func (r *residual) send(a, amount int) {
	r.arcs[a].room -= amount
	r.arcs[a^1].room += amount
}

func fill(values []int, value int) []int {
	for i := range values {
		values[i] = value
	}
	return values
}
