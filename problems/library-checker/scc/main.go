// Strongly Connected Components: list them in topological order.
package main

import (
	"os"

	"example.com/weld/lib/graph"
	"example.com/weld/templates/fastio"
)

func main() {
	in, out := fastio.NewReader(os.Stdin), fastio.NewWriter(os.Stdout)
	n, edges := in.Int(), make([]graph.Edge, in.Int())
	for i := range edges {
		edges[i] = graph.Edge{From: in.Int(), To: in.Int()}
	}
	groups := graph.Directed(n, edges).StrongGroups()
	out.Int(len(groups)).Newline()
	for _, group := range groups {
		out.Int(len(group)).Space().Ints(group)
	}
	out.Flush()
}
