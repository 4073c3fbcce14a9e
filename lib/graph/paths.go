package graph

import (
	"math"
	"slices"

	"example.com/weld/lib/heap"
	"example.com/weld/lib/internal/check"
)

// Unreachable is the distance of a vertex to which no path leads.
const Unreachable = math.MaxInt

// Paths is a shortest path to each vertex, from the nearest source.
type Paths struct {
	Distance []int // or Unreachable
	Previous []int // the vertex before, or None for sources and the unreachable
}

// To returns the vertices of the path to v, or nil if there is none. No vertex
// repeats. It needs 0 <= v < n. O(length).
func (p Paths) To(v int) []int {
	check.Index("graph", v, len(p.Distance))
	if p.Distance[v] == Unreachable {
		return nil
	}
	var path []int
	for ; v != None; v = p.Previous[v] {
		path = append(path, v)
	}
	slices.Reverse(path)
	return path
}

// BFS returns the paths with the fewest edges.
// It needs the sources to be in [0, n). O(n + m).
func (g *Graph) BFS(sources ...int) Paths {
	paths, queue := g.startPaths(sources)
	for i := 0; i < len(queue); i++ {
		v := queue[i]
		for _, to := range g.Neighbors(v) {
			if paths.Distance[to] == Unreachable {
				paths.Distance[to], paths.Previous[to] = paths.Distance[v]+1, v
				queue = append(queue, to)
			}
		}
	}
	return paths
}

// Dijkstra returns the paths of least weight. It needs the sources to be in
// [0, n), no negative weight, and distances below [Unreachable]. O(n + m log m).
func (g *Graph) Dijkstra(sources ...int) Paths {
	paths, distinct := g.startPaths(sources)
	queue := heap.New(nearestFirst{})
	for _, v := range distinct {
		queue.Push(visit{v, 0})
	}
	for queue.Len() > 0 {
		at := queue.Pop()
		if at.distance > paths.Distance[at.vertex] {
			continue
		}
		weights := g.Weights(at.vertex)
		for i, to := range g.Neighbors(at.vertex) {
			if weights[i] < 0 {
				panic("graph: Dijkstra met a negative weight")
			}
			// Subtracting cannot overflow, however heavy the edge.
			if weights[i] < paths.Distance[to]-at.distance {
				paths.Distance[to], paths.Previous[to] = at.distance+weights[i], at.vertex
				queue.Push(visit{to, paths.Distance[to]})
			}
		}
	}
	return paths
}

// BellmanFord returns the paths of least weight, or false if the sources reach
// a cycle of negative weight. It needs the sources to be in [0, n), and n times
// any weight to fit an int. O(nm).
func (g *Graph) BellmanFord(sources ...int) (Paths, bool) {
	paths, queue := g.startPaths(sources)
	queued, edges := make([]bool, g.Len()), make([]int, g.Len())
	for ; len(queue) > 0; queue = queue[1:] {
		v := queue[0]
		queued[v] = false
		weights := g.Weights(v)
		for i, to := range g.Neighbors(v) {
			if distance := paths.Distance[v] + weights[i]; distance < paths.Distance[to] {
				paths.Distance[to], paths.Previous[to] = distance, v
				if edges[to] = edges[v] + 1; edges[to] >= g.Len() {
					return Paths{}, false
				}
				if !queued[to] {
					queued[to] = true
					queue = append(queue, to)
				}
			}
		}
	}
	return paths, true
}

// startPaths returns the paths of no edges, and the sources without repeats.
func (g *Graph) startPaths(sources []int) (paths Paths, distinct []int) {
	paths = Paths{filled(g.Len(), Unreachable), filled(g.Len(), None)}
	for _, v := range sources {
		check.Index("graph", v, g.Len())
		if paths.Distance[v] != 0 {
			paths.Distance[v] = 0
			distinct = append(distinct, v)
		}
	}
	return paths, distinct
}

type visit struct {
	vertex, distance int
}

type nearestFirst struct{}

func (nearestFirst) Less(a, b visit) bool { return a.distance < b.distance }
