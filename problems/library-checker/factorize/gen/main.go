// Gen prints an input of factorize. Package generate describes its arguments.
package main

import (
	"example.com/weld/lib/prime"
	"example.com/weld/problems/library-checker/internal/generate"
)

func main() { generate.Main(write, "semiprimes", "squares") }

func write(c *generate.Case) {
	count, root := c.Size(1, 100), c.Size(4, 1e9)
	largePrime := func() int {
		for {
			if p := c.Int(root/2, root+1); prime.IsPrime(p) {
				return p
			}
		}
	}
	c.Line(count)
	for range count {
		if p := largePrime(); c.Shape == "squares" {
			c.Line(p * p)
		} else {
			c.Line(p * largePrime())
		}
	}
}
