// Gen prints an input of ordered_set. Package generate describes its arguments.
package main

import (
	"sort"

	"example.com/weld/problems/library-checker/internal/generate"
)

func main() { generate.Main(write, "random", "drain") }

func write(c *generate.Case) {
	n, queries, limit := c.Size(0, 500000), c.Size(1, 500000), 2*c.Size(4, 5e8)+1
	keys := c.Distinct(n, 0, limit)
	sort.Ints(keys)
	c.Line(n, queries)
	c.Line(keys...)
	for i := range queries {
		switch kind := c.Intn(6); {
		case c.Shape == "drain" && i < n && i < queries-1: // always the smallest key
			c.Line(1, keys[i])
		case kind == 2:
			c.Line(kind, c.Int(1, n+2))
		case n > 0 && c.Bool():
			c.Line(kind, keys[c.Intn(n)])
		default:
			c.Line(kind, c.Intn(limit))
		}
	}
}
