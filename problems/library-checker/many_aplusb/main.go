// Many A + B: print the sum of each of up to a million pairs. It is all input
// and output.
package main

import (
	"os"

	"example.com/weld/templates/fastio"
)

func main() {
	in, out := fastio.NewReader(os.Stdin), fastio.NewWriter(os.Stdout)
	for range in.Int() {
		out.Int64(in.Int64() + in.Int64()).Newline()
	}
	out.Flush()
}
