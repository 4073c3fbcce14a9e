package flow_test

import (
	"fmt"

	"example.com/weld/lib/flow"
)

func Example() {
	g := flow.NewNetwork(4)
	g.AddEdge(0, 1, 3)
	g.AddEdge(0, 2, 1)
	g.AddEdge(1, 3, 2)
	g.AddEdge(2, 3, 5)
	fmt.Println(g.Flow(0, 3, flow.Unlimited), g.MinCut(0))
	// Output: 3 [true true false false]
}

func ExampleCostNetwork() {
	g := flow.NewCostNetwork(2)
	g.AddEdge(0, 1, 2, 10)
	g.AddEdge(0, 1, 2, 1)
	fmt.Println(g.Flow(0, 1, 3))
	// Output: 3 12
}

func ExampleMatching() {
	fmt.Println(flow.Matching(2, 2, []flow.Pair{{Left: 0, Right: 0}, {Left: 0, Right: 1}, {Left: 1, Right: 0}}))
	// Output: [{0 1} {1 0}]
}
