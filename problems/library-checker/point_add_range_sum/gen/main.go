// Gen prints an input of point_add_range_sum. Package generate describes its arguments.
package main

import "example.com/weld/problems/library-checker/internal/generate"

func main() { generate.Main(write, "random") }

func write(c *generate.Case) {
	const limit = 1e9 + 1
	n, queries := c.Size(1, 500000), c.Size(1, 500000)
	c.Line(n, queries)
	c.Line(c.Ints(n, 0, limit)...)
	for range queries {
		if lo, hi := c.Range(n); c.Bool() {
			c.Line(1, lo, hi)
		} else {
			c.Line(0, c.Intn(n), c.Intn(limit))
		}
	}
}
