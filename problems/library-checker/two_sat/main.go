// 2 Sat: satisfy clauses of two literals each, given in the DIMACS format.
package main

import (
	"os"

	"example.com/weld/lib/graph"
	"example.com/weld/templates/fastio"
)

func main() {
	in, out := fastio.NewReader(os.Stdin), fastio.NewWriter(os.Stdout)
	literal := func() (variable int, value bool) {
		x := in.Int()
		return max(x, -x) - 1, x > 0
	}
	in.Words(2) // p cnf
	formula := graph.NewTwoSAT(in.Int())
	for range in.Int() {
		i, a := literal()
		j, b := literal()
		in.Int() // the 0 that ends a clause
		formula.Either(i, a, j, b)
	}
	if values, ok := formula.Solve(); ok {
		out.Line("s SATISFIABLE").String("v ")
		for i, value := range values {
			if !value {
				out.Byte('-')
			}
			out.Int(i + 1).Space()
		}
		out.Line("0")
	} else {
		out.Line("s UNSATISFIABLE")
	}
	out.Flush()
}
