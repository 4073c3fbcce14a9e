// Gen prints an input of range_affine_range_sum. Package generate describes its arguments.
package main

import "example.com/weld/problems/library-checker/internal/generate"

func main() { generate.Main(write, "random", "updates") }

func write(c *generate.Case) {
	const modulus = 998244353
	n, queries := c.Size(1, 500000), c.Size(1, 500000)
	c.Line(n, queries)
	c.Line(c.Ints(n, 0, modulus)...)
	for i := range queries {
		lo, hi := c.Range(n)
		if i == queries-1 || c.Shape == "random" && c.Bool() {
			c.Line(1, lo, hi)
		} else {
			c.Line(0, lo, hi, c.Int(1, modulus), c.Intn(modulus))
		}
	}
}
