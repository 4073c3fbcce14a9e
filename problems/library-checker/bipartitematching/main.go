// Matching on Bipartite Graph: choose the most edges that share no vertex.
package main

import (
	"os"

	"example.com/weld/lib/flow"
	"example.com/weld/templates/fastio"
)

func main() {
	in, out := fastio.NewReader(os.Stdin), fastio.NewWriter(os.Stdout)
	left, right, edges := in.Int(), in.Int(), make([]flow.Pair, in.Int())
	for i := range edges {
		edges[i] = flow.Pair{Left: in.Int(), Right: in.Int()}
	}
	matching := flow.Matching(left, right, edges)
	out.Int(len(matching)).Newline()
	for _, pair := range matching {
		out.Int(pair.Left).Space().Int(pair.Right).Newline()
	}
	out.Flush()
}
