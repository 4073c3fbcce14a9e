// Point Set Range Composite: replace one affine function, and pass a value
// through a range of them.
package main

import (
	"os"

	"example.com/weld/lib/modint"
	"example.com/weld/lib/segtree"
	"example.com/weld/templates/fastio"
)

type affine = modint.Affine[modint.Mod998]

// composition is the monoid that applies the function on the left first.
type composition struct{}

func (composition) Op(f, g affine) affine { return f.Then(g) }
func (composition) Identity() affine      { return modint.NewAffine[modint.Mod998](1, 0) }

func main() {
	in, out := fastio.NewReader(os.Stdin), fastio.NewWriter(os.Stdout)
	read := func() affine { return modint.NewAffine[modint.Mod998](in.Int(), in.Int()) }
	functions, queries := make([]affine, in.Int()), in.Int()
	for i := range functions {
		functions[i] = read()
	}
	tree := segtree.From(composition{}, functions)
	for range queries {
		if in.Int() == 0 {
			tree.Set(in.Int(), read())
		} else {
			f := tree.Product(in.Int(), in.Int())
			out.Int(f.At(modint.New[modint.Mod998](in.Int())).Value()).Newline()
		}
	}
	out.Flush()
}
