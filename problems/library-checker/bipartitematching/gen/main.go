// Gen prints an input of bipartitematching. Package generate describes its arguments.
package main

import (
	"example.com/weld/lib/random"
	"example.com/weld/problems/library-checker/internal/generate"
)

func main() { generate.Main(write, "random", "path", "shuffled", "paths", "band") }

func write(c *generate.Case) {
	n := c.Size(2, 100000)
	var edges []random.Edge
	switch c.Shape {
	case "random":
		edges = c.Digraph(n, min(2*n, n*(n-1)))
	case "path":
		edges = zigzag(0, n)
	case "shuffled": // a path again, but first choices are random
		edges = zigzag(0, n)
		label := c.Perm(n)
		for i := range edges {
			edges[i].From = label[edges[i].From]
		}
		random.Shuffle(c.Rand, edges)
	case "paths": // of every length
		for lo, length := 0, 1; lo < n; lo, length = lo+length, length+1 {
			edges = append(edges, zigzag(lo, min(lo+length, n))...)
		}
	case "band": // edges join near vertices only, so augmenting paths are long
		const width = 6
		n = (n + 1) * 2 / 3
		for left := range n {
			for _, right := range c.Distinct(min(3, n, 1+left), max(0, left-width), left+1) {
				edges = append(edges, random.Edge{From: left, To: (right + width/2) % n})
			}
		}
		edges = edges[:min(len(edges), 200000)]
	}
	rightLabel := c.Perm(n)
	c.Line(n, n, len(edges))
	for _, e := range edges {
		c.Line(e.From, rightLabel[e.To])
	}
}

// zigzag returns a path through [lo, hi) on both sides, in which the first
// choice of each left vertex is the wrong one.
func zigzag(lo, hi int) []random.Edge {
	var edges []random.Edge
	for v := lo; v < hi; v++ {
		if v+1 < hi {
			edges = append(edges, random.Edge{From: v, To: v + 1})
		}
		edges = append(edges, random.Edge{From: v, To: v})
	}
	return edges
}
