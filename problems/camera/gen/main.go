// Gen prints a small input of the camera problem for the seed in its first argument.
package main

import (
	"os"

	"example.com/weld/lib/random"
	"example.com/weld/problems/camera/gen/cases"
	"example.com/weld/templates/fastio"
)

func main() {
	out := fastio.NewWriter(os.Stdout)
	cases.Small(random.FromArgs()).Print(out)
	out.Flush()
}
