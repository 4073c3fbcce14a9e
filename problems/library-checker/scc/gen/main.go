// Gen prints an input of scc. Package generate describes its arguments.
package main

import "example.com/weld/problems/library-checker/internal/generate"

func main() { generate.Main(write, "random", "cycle") }

func write(c *generate.Case) {
	n, m := c.Size(1, 500000), c.Size(1, 500000)
	label := c.Perm(n)
	c.Line(n, m)
	for i := range m {
		if c.Shape == "cycle" {
			c.Line(label[i%n], label[(i+1)%n])
		} else {
			c.Line(c.Intn(n), c.Intn(n))
		}
	}
}
