// Range Affine Range Sum: apply an affine function to each element of a range,
// and ask for the sum of a range.
package main

import (
	"os"

	"example.com/weld/lib/modint"
	"example.com/weld/lib/segtree"
	"example.com/weld/templates/fastio"
)

type (
	mod    = modint.Mod998
	number = modint.Int[mod]
	affine = modint.Affine[mod]
)

// affineSum is the action of affine functions on sums.
type affineSum struct {
	modint.Sum[mod]
}

func (affineSum) Apply(f affine, sum number, length int) number {
	return f.Scale.MulAdd(sum, f.Shift.Mul(modint.New[mod](length)))
}

func (affineSum) Compose(first, second affine) affine { return first.Then(second) }
func (affineSum) NoChange() affine                    { return modint.NewAffine[mod](1, 0) }

func main() {
	in, out := fastio.NewReader(os.Stdin), fastio.NewWriter(os.Stdout)
	n, queries := in.Int(), in.Int()
	tree := segtree.NewLazy(affineSum{}, modint.Slice[mod](in.Ints(n)))
	for range queries {
		if kind, lo, hi := in.Int(), in.Int(), in.Int(); kind == 0 {
			tree.Apply(lo, hi, modint.NewAffine[mod](in.Int(), in.Int()))
		} else {
			out.Int(tree.Product(lo, hi).Value()).Newline()
		}
	}
	out.Flush()
}
