// Gen prints an input of assignment. Package generate describes its arguments.
package main

import "example.com/weld/problems/library-checker/internal/generate"

func main() { generate.Main(write, "random", "equal", "products") }

func write(c *generate.Case) {
	n, limit := c.Size(1, 500), c.Size(1, 1e9)
	c.Line(n)
	for row := range n {
		costs := c.Ints(n, -limit, limit+1)
		for column := range costs {
			switch c.Shape {
			case "equal":
				costs[column] = limit
			case "products": // each new row moves all the rows before it
				costs[column] = (row + 1) * (column + 1)
			}
		}
		c.Line(costs...)
	}
}
