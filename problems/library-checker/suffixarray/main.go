// Suffix Array: sort the suffixes of a word.
package main

import (
	"os"

	"example.com/weld/lib/text"
	"example.com/weld/templates/fastio"
)

func main() {
	in, out := fastio.NewReader(os.Stdin), fastio.NewWriter(os.Stdout)
	out.Ints(text.SuffixArray(in.Bytes()))
	out.Flush()
}
