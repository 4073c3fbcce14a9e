package flow

import "example.com/weld/lib/internal/check"

// Network is a directed graph with capacities, and the flow sent so far.
type Network struct {
	residual
}

// NewNetwork returns a network of n vertices and no edges. It needs n >= 0. O(n).
func NewNetwork(n int) *Network {
	return &Network{newResidual(n)}
}

// AddEdge adds an edge and returns its number, counted from zero.
// It needs 0 <= from, to < n and capacity >= 0. Amortised O(1).
func (g *Network) AddEdge(from, to, capacity int) int {
	return g.add(from, to, capacity)
}

// SetEdge changes the capacity and flow of edge i, and of no other.
// It needs 0 <= i < m and 0 <= flow <= capacity. O(1).
func (g *Network) SetEdge(i, capacity, flow int) {
	check.Index("flow", i, len(g.arcs)/2)
	if flow < 0 || flow > capacity {
		panic("flow: SetEdge needs 0 <= flow <= capacity")
	}
	g.arcs[2*i].room, g.arcs[2*i+1].room = capacity-flow, flow
}

// Flow sends as much more as it can, up to limit, and returns that amount.
// It needs source and sink to be different vertices, and limit >= 0.
// O(n²m), or O(m√m) when all capacities are 1, by Dinic's algorithm. It is far
// faster on most graphs, but takes O(n²) where many narrow edges join or leave
// one long path.
func (g *Network) Flow(source, sink, limit int) int {
	g.checkRequest(source, sink, limit)
	sent, levels := 0, make([]int, len(g.out))
	for sent < limit {
		if g.findLevels(levels, source, sink); levels[sink] < 0 {
			break
		}
		sent += g.block(levels, source, sink, limit-sent)
	}
	return sent
}

// MinCut reports for each vertex whether more could flow to it from source.
// After a maximum flow, those are the source's side of a minimum cut.
// It needs 0 <= source < n. O(n + m).
func (g *Network) MinCut(source int) []bool {
	check.Index("flow", source, len(g.out))
	levels, reached := make([]int, len(g.out)), make([]bool, len(g.out))
	g.findLevels(levels, source, -1)
	for v, level := range levels {
		reached[v] = level >= 0
	}
	return reached
}

// findLevels counts the arcs with room from source to each vertex, until it
// meets sink. The vertices not met get -1.
func (g *Network) findLevels(levels []int, source, sink int) {
	fill(levels, -1)[source] = 0
	queue := append(make([]int, 0, len(levels)), source)
	for i := 0; i < len(queue); i++ {
		for _, a := range g.out[queue[i]] {
			if to := g.arcs[a].to; g.arcs[a].room > 0 && levels[to] < 0 {
				levels[to] = levels[queue[i]] + 1
				if to == sink {
					return
				}
				queue = append(queue, to)
			}
		}
	}
}

// block sends up to limit along arcs that climb one level, until none is left.
// It searches back from the sink, so that it meets no dead end at first, and
// carries all it can in one descent, so that paths share their common part.
func (g *Network) block(levels []int, source, sink, limit int) int {
	type frame struct{ vertex, wanted, got int }
	tried := make([]int, len(g.out))
	frames := []frame{{sink, limit, 0}}
	for {
		at := frames[len(frames)-1]
		v := at.vertex
		if v == source {
			at.got = at.wanted
		}
		if at.got < at.wanted && tried[v] < len(g.out[v]) {
			a := g.out[v][tried[v]]
			if from, room := g.arcs[a].to, g.arcs[a^1].room; room > 0 && levels[from] == levels[v]-1 {
				frames = append(frames, frame{from, min(at.wanted-at.got, room), 0})
			} else {
				tried[v]++
			}
			continue
		}
		if frames = frames[:len(frames)-1]; len(frames) == 0 {
			return at.got
		}
		caller := &frames[len(frames)-1]
		g.send(g.out[caller.vertex][tried[caller.vertex]]^1, at.got)
		if caller.got += at.got; caller.got < caller.wanted {
			tried[caller.vertex]++
		}
	}
}
