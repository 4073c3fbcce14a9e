// Unionfind: add edges, and say whether two vertices are connected.
package main

import (
	"os"

	"example.com/weld/lib/dsu"
	"example.com/weld/templates/fastio"
)

func main() {
	in, out := fastio.NewReader(os.Stdin), fastio.NewWriter(os.Stdout)
	sets := dsu.New(in.Int())
	for range in.Int() {
		switch kind, u, v := in.Int(), in.Int(), in.Int(); {
		case kind == 0:
			sets.Merge(u, v)
		case sets.Same(u, v):
			out.Line("1")
		default:
			out.Line("0")
		}
	}
	out.Flush()
}
