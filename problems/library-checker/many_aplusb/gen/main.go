// Gen prints an input of many_aplusb. Package generate describes its arguments.
package main

import "example.com/weld/problems/library-checker/internal/generate"

func main() { generate.Main(write, "long", "mixed") }

func write(c *generate.Case) {
	pairs := c.Size(1, 1e6)
	c.Line(pairs)
	for range pairs {
		terms := c.Int64s(2, 0, 1e18+1)
		if c.Shape == "mixed" { // of every length
			terms[0] >>= c.Intn(61)
			terms[1] >>= c.Intn(61)
		}
		c.Out.Int64s(terms)
	}
}
