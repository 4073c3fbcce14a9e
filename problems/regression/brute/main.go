// Brute solves the regression problem slowly and literally.
package main

import (
	"os"

	"example.com/weld/problems/regression/brute/literal"
	"example.com/weld/templates/fastio"
)

func main() {
	in, out := fastio.NewReader(os.Stdin), fastio.NewWriter(os.Stdout)
	n, k := in.Int(), in.Int()
	houses := make([][]int, n)
	for i := range houses {
		houses[i] = in.Ints(n + 1)
	}
	weights := literal.Weights(houses)
	for range k {
		out.Line(literal.Price(weights, in.Ints(n)))
	}
	out.Flush()
}
