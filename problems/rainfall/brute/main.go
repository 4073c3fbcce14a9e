// Brute solves the rainfall problem slowly and literally.
package main

import (
	"os"

	"example.com/weld/problems/rainfall/brute/literal"
	"example.com/weld/templates/fastio"
)

func main() {
	in, out := fastio.NewReader(os.Stdin), fastio.NewWriter(os.Stdout)
	for range in.Int() {
		rows, columns, queries := in.Int(), in.Int(), in.Int()
		city := make([][]int, rows)
		for i := range city {
			city[i] = in.Ints(columns)
		}
		expected := literal.Expected(city)
		for range queries {
			out.Int(literal.Level(expected, in.Int())).Newline()
		}
	}
	out.Flush()
}
