// Point Add Range Sum: add to one element, and ask for the sum of a range.
package main

import (
	"os"

	"example.com/weld/lib/fenwick"
	"example.com/weld/templates/fastio"
)

func main() {
	in, out := fastio.NewReader(os.Stdin), fastio.NewWriter(os.Stdout)
	n, queries := in.Int(), in.Int()
	sums := fenwick.From(in.Int64s(n))
	for range queries {
		if in.Int() == 0 {
			sums.Add(in.Int(), in.Int64())
		} else {
			out.Int64(sums.Sum(in.Int(), in.Int())).Newline()
		}
	}
	out.Flush()
}
