// Brute solves the camera problem slowly and literally.
package main

import (
	"os"

	"example.com/weld/problems/camera/brute/literal"
	"example.com/weld/templates/fastio"
)

func main() {
	in, out := fastio.NewReader(os.Stdin), fastio.NewWriter(os.Stdout)
	pixels := in.Ints(in.Int() * in.Int())
	for range in.Int() {
		out.Int64(literal.Correction(pixels, in.Int())).Newline()
	}
	out.Flush()
}
