package segtree

import (
	"math/bits"

	"example.com/weld/lib/internal/check"
)

// MaxRight returns the largest hi for which holds(Product(lo, hi)).
// It needs 0 <= lo <= n, and holds to be true of the identity and, once false,
// to stay false as the range grows. O(log n).
func (t *Tree[S, M]) MaxRight(lo int, holds func(S) bool) int {
	return t.maxRight(lo, holds, func(int, int) {})
}

// MinLeft returns the smallest lo for which holds(Product(lo, hi)).
// It needs 0 <= hi <= n, and the same of holds as [Tree.MaxRight]. O(log n).
func (t *Tree[S, M]) MinLeft(hi int, holds func(S) bool) int {
	return t.minLeft(hi, holds, func(int, int) {})
}

// MaxRight is as [Tree.MaxRight]. O(log n).
func (t *Lazy[S, F, A]) MaxRight(lo int, holds func(S) bool) int {
	check.Range("segtree", lo, t.tree.n, t.tree.n)
	t.pushAbove(min(lo, t.tree.leaves-1))
	return t.tree.maxRight(lo, holds, t.push)
}

// MinLeft is as [Tree.MinLeft]. O(log n).
func (t *Lazy[S, F, A]) MinLeft(hi int, holds func(S) bool) int {
	check.Range("segtree", 0, hi, t.tree.n)
	t.pushAbove(max(hi-1, 0))
	return t.tree.minLeft(hi, holds, t.push)
}

// maxRight calls open on a node, with its width, before it reads its children.
func (t *Tree[S, M]) maxRight(lo int, holds func(S) bool, open func(k, width int)) int {
	check.Range("segtree", lo, t.n, t.n)
	product := t.startSearch(holds)
	for hi := lo; hi < t.n; {
		// The widest node that starts at hi.
		level := bits.TrailingZeros(uint(t.leaves + hi))
		k, width := (t.leaves+hi)>>level, 1<<level
		longer := t.monoid.Op(product, t.nodes[k])
		if holds(longer) {
			product, hi = longer, hi+width
			continue
		}
		for ; width > 1; width >>= 1 {
			open(k, width)
			k = 2 * k
			if longer = t.monoid.Op(product, t.nodes[k]); holds(longer) {
				product = longer
				k++
			}
		}
		return k - t.leaves
	}
	return t.n
}

// minLeft is the mirror image of maxRight.
func (t *Tree[S, M]) minLeft(hi int, holds func(S) bool, open func(k, width int)) int {
	check.Range("segtree", 0, hi, t.n)
	product := t.startSearch(holds)
	for lo := hi; lo > 0; {
		level := bits.TrailingZeros(uint(lo))
		k, width := (t.leaves+lo-1)>>level, 1<<level
		longer := t.monoid.Op(t.nodes[k], product)
		if holds(longer) {
			product, lo = longer, lo-width
			continue
		}
		for ; width > 1; width >>= 1 {
			open(k, width)
			k = 2*k + 1
			if longer = t.monoid.Op(t.nodes[k], product); holds(longer) {
				product = longer
				k--
			}
		}
		return k + 1 - t.leaves
	}
	return 0
}

func (t *Tree[S, M]) startSearch(holds func(S) bool) S {
	identity := t.monoid.Identity()
	if !holds(identity) {
		panic("segtree: the condition of a search must hold for the identity")
	}
	return identity
}
