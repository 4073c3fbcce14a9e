// Shortest Path: print a lightest path between two vertices of a directed graph.
package main

import (
	"os"

	"example.com/weld/lib/graph"
	"example.com/weld/templates/fastio"
)

func main() {
	in, out := fastio.NewReader(os.Stdin), fastio.NewWriter(os.Stdout)
	n, edges, source, target := in.Int(), make([]graph.Edge, in.Int()), in.Int(), in.Int()
	for i := range edges {
		edges[i] = graph.Edge{From: in.Int(), To: in.Int(), Weight: in.Int()}
	}
	paths := graph.Directed(n, edges).Dijkstra(source)
	if path := paths.To(target); path == nil {
		out.Line("-1")
	} else {
		out.Int(paths.Distance[target]).Space().Int(len(path) - 1).Newline()
		for i, to := range path[1:] {
			out.Int(path[i]).Space().Int(to).Newline()
		}
	}
	out.Flush()
}
