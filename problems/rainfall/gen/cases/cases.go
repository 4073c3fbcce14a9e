// Package cases makes inputs for the rainfall problem.
package cases

import (
	"example.com/weld/lib/random"
	"example.com/weld/templates/fastio"
)

// A Case is one input: some cities, each asked every valid query.
type Case [][][]int

// Small returns a few tiny cities, where exact ties are common.
func Small(rng *random.Rand) Case {
	c := make(Case, rng.Int(1, 4))
	for i := range c {
		shape := []int{rng.Int(1, 4), rng.Int(2, 5)}
		random.Shuffle(rng, shape)
		c[i] = City(rng, shape[0], shape[1], rng.Ints(rng.Int(1, 8), 1, 6)...)
	}
	return c
}

// City returns a grid of weights drawn from the given ones.
func City(rng *random.Rand, rows, columns int, weights ...int) [][]int {
	city := make([][]int, rows)
	for i := range city {
		for range columns {
			city[i] = append(city[i], random.Pick(rng, weights...))
		}
	}
	return city
}

// Targets returns every valid query for city.
func Targets(city [][]int) []int {
	targets := make([]int, len(city)*len(city[0])-1)
	for i := range targets {
		targets[i] = i + 1
	}
	return targets
}

// Print writes c in the problem's format.
func (c Case) Print(out *fastio.Writer) {
	out.Int(len(c)).Newline()
	for _, city := range c {
		targets := Targets(city)
		out.Ints([]int{len(city), len(city[0]), len(targets)})
		for _, row := range city {
			out.Ints(row)
		}
		for _, k := range targets {
			out.Int(k).Newline()
		}
	}
}
