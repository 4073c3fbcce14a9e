// Gen prints an input of shortest_path. Package generate describes its arguments.
package main

import "example.com/weld/problems/library-checker/internal/generate"

func main() { generate.Main(write, "random", "path", "star") }

func write(c *generate.Case) {
	n, weights := c.Size(2, 500000), c.Size(1, 1e9)+1
	if c.Shape == "random" { // with few enough vertices that most are reached
		m := n
		n = max(n/5, 4)
		c.Line(n, m, 0, n-1)
		for _, e := range c.Digraph(n, m) {
			c.Line(e.From, e.To, c.Intn(weights))
		}
		return
	}
	label := c.Perm(n)
	c.Line(n, n-1, label[0], label[n-1])
	for v := 1; v < n; v++ {
		from := label[v-1]
		if c.Shape == "star" { // every vertex is in the queue at once
			from = label[0]
		}
		c.Line(from, label[v], c.Intn(weights))
	}
}
