// Gen prints an input of unionfind. Package generate describes its arguments.
package main

import "example.com/weld/problems/library-checker/internal/generate"

func main() { generate.Main(write, "random", "path") }

func write(c *generate.Case) {
	n, queries := c.Size(1, 200000), c.Size(1, 200000)
	c.Line(n, queries)
	for i := range queries {
		switch {
		case c.Shape == "random":
			c.Line(c.Intn(2), c.Intn(n), c.Intn(n))
		case i < queries/2:
			c.Line(0, i%n, (i+1)%n)
		default:
			c.Line(1, 0, c.Intn(n))
		}
	}
}
