// Gen prints an input of point_set_range_composite. Package generate describes its arguments.
package main

import "example.com/weld/problems/library-checker/internal/generate"

const modulus = 998244353

func main() { generate.Main(write, "random") }

func write(c *generate.Case) {
	n, queries := c.Size(1, 500000), c.Size(1, 500000)
	c.Line(n, queries)
	for range n {
		c.Line(c.Int(1, modulus), c.Intn(modulus))
	}
	for range queries {
		if c.Bool() {
			c.Line(0, c.Intn(n), c.Int(1, modulus), c.Intn(modulus))
			continue
		}
		lo, hi := c.Range(n)
		c.Line(1, lo, hi, c.Intn(modulus))
	}
}
