// Rain vs City: houses get random heights; find the least rainfall that is
// expected to submerge at least k of them.
package main

import (
	"os"

	"example.com/weld/problems/rainfall/flood"
	"example.com/weld/templates/fastio"
)

func main() {
	in, out := fastio.NewReader(os.Stdin), fastio.NewWriter(os.Stdout)
	for range in.Int() {
		rows, columns, queries := in.Int(), in.Int(), in.Int()
		city := make(flood.City, rows)
		for i := range city {
			city[i] = in.Ints(columns)
		}
		for _, level := range city.Levels(in.Ints(queries)) {
			out.Int(level).Newline()
		}
	}
	out.Flush()
}
