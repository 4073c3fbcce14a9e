// Convolution: multiply two polynomials modulo 998244353.
package main

import (
	"os"

	"example.com/weld/lib/convolution"
	"example.com/weld/templates/fastio"
)

func main() {
	in, out := fastio.NewReader(os.Stdin), fastio.NewWriter(os.Stdout)
	n, m := in.Int(), in.Int()
	out.Ints(convolution.Mod(in.Ints(n), in.Ints(m), 998244353))
	out.Flush()
}
