// Package generate is what the generators of these problems share. Each has
// some named shapes of input, and is called in one of three ways:
//
//	gen SEED        prints a small input, of any shape
//	gen SEED SHAPE  prints an input of that shape, as large as the problem allows
//	gen shapes      lists the shapes
package generate

import (
	"fmt"
	"os"
	"slices"
	"strings"

	"example.com/weld/lib/random"
	"example.com/weld/templates/fastio"
)

// smallSize is the largest size in a small input, which a person can check.
const smallSize = 8

// A Case is one input in the making.
type Case struct {
	*random.Rand
	Shape string
	Out   *fastio.Writer
	full  bool
}

// Main runs a generator whose inputs come from write.
func Main(write func(*Case), shapes ...string) {
	args := os.Args[1:]
	if len(args) == 1 && args[0] == "shapes" {
		fmt.Println(strings.Join(shapes, "\n"))
		return
	}
	c := &Case{Out: fastio.NewWriter(os.Stdout), full: len(args) > 1}
	if len(args) > 2 || c.full && !slices.Contains(shapes, args[1]) {
		fmt.Fprintf(os.Stderr, "usage: gen SEED [%s]\n", strings.Join(shapes, "|"))
		os.Exit(2)
	}
	c.Rand = random.FromArgs()
	if c.full {
		c.Shape = args[1]
	} else {
		c.Shape = random.Pick(c.Rand, shapes...)
	}
	write(c)
	c.Out.Flush()
}

// Size returns most for a full-size input, and otherwise a small number from least up.
func (c *Case) Size(least, most int) int {
	if c.full {
		return most
	}
	return c.Int(least, smallSize+1)
}

// Line prints values as one line.
func (c *Case) Line(values ...int) {
	c.Out.Ints(values)
}
