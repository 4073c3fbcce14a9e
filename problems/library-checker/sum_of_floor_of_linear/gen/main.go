// Gen prints an input of sum_of_floor_of_linear. Package generate describes its arguments.
package main

import "example.com/weld/problems/library-checker/internal/generate"

func main() { generate.Main(write, "random", "fibonacci") }

func write(c *generate.Case) {
	cases, limit := c.Size(1, 100000), c.Size(2, 1e9)
	c.Line(cases)
	for range cases {
		m := c.Int(1, limit+1)
		a := c.Intn(m)
		if c.Shape == "fibonacci" { // Euclid's algorithm takes the most steps
			for a, m = 1, 2; a+m <= limit; {
				a, m = m, a+m
			}
		}
		c.Line(c.Int(1, limit+1), m, a, c.Intn(m))
	}
}
