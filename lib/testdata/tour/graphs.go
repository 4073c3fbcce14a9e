package main

import (
	"fmt"

	"example.com/weld/lib/dsu"
	"example.com/weld/lib/flow"
	"example.com/weld/lib/graph"
	"example.com/weld/lib/random"
)

// weighted gives each edge a different weight, so that no sort meets a tie.
func weighted(edges []random.Edge) (result []graph.Edge) {
	for i, e := range edges {
		result = append(result, graph.Edge{From: e.From, To: e.To, Weight: i})
	}
	return result
}

func graphs() {
	const n = 12
	rng := random.New(6)
	edges := weighted(rng.Digraph(n, 25))
	g := graph.Directed(n, edges)
	fmt.Println(g.StrongGroups(), g.BFS(0), g.Dijkstra(0, 1).To(7), graph.SpanningForest(n, edges))
	fmt.Println(g.BellmanFord(2))
	fmt.Println(graph.Directed(n, weighted(rng.DAG(n, 20))).TopologicalOrder())

	tree := graph.NewTree(n, weighted(rng.Tree(n)), 0)
	lo, hi := tree.Subtree(3)
	fmt.Println(lo, hi, tree.Parent(3), tree.Distance(3, 9), tree.Ancestor(9, 2))

	formula, sets := graph.NewTwoSAT(n), dsu.New(n)
	for _, e := range edges[:9] {
		formula.Either(e.From, rng.Bool(), e.To, rng.Bool())
		sets.Merge(e.From, e.To)
	}
	fmt.Println(formula.Solve())
	fmt.Println(sets.Same(0, 1), sets.Count(), sets.Groups())
}

func flows() {
	const n = 8
	rng := random.New(7)
	plain, priced := flow.NewNetwork(n), flow.NewCostNetwork(n)
	var pairs []flow.Pair
	for _, e := range rng.Digraph(n, 30) {
		plain.AddEdge(e.From, e.To, rng.Intn(9))
		priced.AddEdge(e.From, e.To, rng.Intn(9), rng.Intn(9))
		pairs = append(pairs, flow.Pair{Left: e.From, Right: e.To})
	}
	plain.SetEdge(0, 20, 0)
	fmt.Println(plain.Flow(0, 1, flow.Unlimited), plain.MinCut(0), plain.Edges())
	fmt.Println(priced.Flow(0, 1, 2))
	fmt.Println(priced.Slope(0, 1, flow.Unlimited), flow.Matching(n, n, pairs))
	fmt.Println(flow.Assignment([][]int{rng.Ints(4, -9, 9), rng.Ints(4, -9, 9), rng.Ints(4, -9, 9)}))
}
