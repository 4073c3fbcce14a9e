// Package cases makes inputs for the camera problem.
package cases

import (
	"slices"

	"example.com/weld/lib/random"
	"example.com/weld/templates/fastio"
)

const one = 1_000_000

// A Case is one input.
type Case struct {
	Columns int
	Pixels  []int // row after row
	Targets []int
}

// Small returns a tiny photo, often with equal or extreme pixels.
func Small(rng *random.Rand) Case {
	c := Case{Columns: rng.Int(1, 5)}
	value := func() int {
		return random.Pick(rng, 1, one, one-1, one/rng.Int(1, 9), rng.Int(1, 20), rng.Int(1, one), rng.Int(1, one))
	}
	for range c.Columns * rng.Int(1, 5) {
		c.Pixels = append(c.Pixels, value())
	}
	for range rng.Int(1, 20) {
		c.Targets = append(c.Targets, random.Pick(rng, value(), one-value()))
	}
	return c
}

// Large returns a case of the greatest size, with pixels in [1, brightest].
func Large(rng *random.Rand, brightest int) Case {
	return Case{Columns: 1000, Pixels: rng.Ints(1e6, 1, brightest+1), Targets: rng.Ints(1e6, 0, one+1)}
}

// Print writes c in the problem's format.
func (c Case) Print(out *fastio.Writer) {
	out.Ints([]int{len(c.Pixels) / c.Columns, c.Columns})
	for row := range slices.Chunk(c.Pixels, c.Columns) {
		out.Ints(row)
	}
	out.Int(len(c.Targets)).Newline()
	for _, target := range c.Targets {
		out.Int(target).Newline()
	}
}
