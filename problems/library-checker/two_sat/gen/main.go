// Gen prints an input of two_sat. Package generate describes its arguments.
package main

import (
	"example.com/weld/lib/random"
	"example.com/weld/problems/library-checker/internal/generate"
)

func main() { generate.Main(write, "random", "chain") }

func write(c *generate.Case) {
	n, m := c.Size(1, 500000), c.Size(1, 500000)
	literals := c.Perm(n)
	for i, variable := range literals {
		literals[i] = (variable + 1) * random.Pick(c.Rand, -1, 1)
	}
	anyLiteral := func() int { return literals[c.Intn(n)] * random.Pick(c.Rand, -1, 1) }
	c.Out.String("p cnf ")
	c.Line(n, m)
	for i := range m {
		if c.Shape == "chain" { // each literal implies the next
			c.Line(-literals[i%n], literals[(i+1)%n], 0)
		} else {
			c.Line(anyLiteral(), anyLiteral(), 0)
		}
	}
}
