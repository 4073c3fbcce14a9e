// Assignment Problem: give each row its own column, for the least total cost.
package main

import (
	"os"

	"example.com/weld/lib/flow"
	"example.com/weld/templates/fastio"
)

func main() {
	in, out := fastio.NewReader(os.Stdin), fastio.NewWriter(os.Stdout)
	costs := make([][]int, in.Int())
	for row := range costs {
		costs[row] = in.Ints(len(costs))
	}
	columns, total := flow.Assignment(costs)
	out.Int(total).Newline().Ints(columns)
	out.Flush()
}
