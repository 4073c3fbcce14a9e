// Z Algorithm: match each suffix of a word against the word's beginning.
package main

import (
	"os"

	"example.com/weld/lib/text"
	"example.com/weld/templates/fastio"
)

func main() {
	in, out := fastio.NewReader(os.Stdin), fastio.NewWriter(os.Stdout)
	out.Ints(text.Z(in.Bytes()))
	out.Flush()
}
