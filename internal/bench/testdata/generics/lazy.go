// The program in lazy/, specialised by hand. It keeps that program's methods.
package main

import (
	"fmt"
	"math/bits"
)

var seed uint64 = 1

func random(n int) int {
	seed = seed*6364136223846793005 + 1442695040888963407
	return int(seed >> 32 * uint64(n) >> 32)
}

type addSum struct{}

func (addSum) op(a, b int) int               { return a + b }
func (addSum) apply(f, x, length int) int    { return x + f*length }
func (addSum) compose(first, second int) int { return first + second }

type lazy struct {
	action         addSum
	n, leaves      int
	nodes, pending []int
}

func newLazy(values []int) *lazy {
	leaves := 1
	for leaves < len(values) {
		leaves *= 2
	}
	t := &lazy{addSum{}, len(values), leaves, make([]int, 2*leaves), make([]int, leaves)}
	copy(t.nodes[leaves:], values)
	for k := leaves - 1; k > 0; k-- {
		t.pull(k)
	}
	return t
}

func (t *lazy) check(lo, hi int) {
	if uint(hi) > uint(t.n) || uint(lo) > uint(hi) {
		panic("not a range")
	}
}

func (t *lazy) apply(lo, hi, f int) {
	t.check(lo, hi)
	if lo == hi {
		return
	}
	t.pushAcross(lo, hi)
	lo, hi = t.leaves+lo, t.leaves+hi
	for l, r, width := lo, hi, 1; l < r; l, r, width = (l+1)>>1, r>>1, 2*width {
		if l&1 == 1 {
			t.update(l, width, f)
		}
		if r&1 == 1 {
			t.update(r-1, width, f)
		}
	}
	for l, r, width := lo>>1, hi>>1, 2; l > 0; l, r, width = l>>1, r>>1, 2*width {
		splitLeft := lo&(width-1) != 0
		if splitLeft {
			t.pull(l)
		}
		if hi&(width-1) != 0 && (r != l || !splitLeft) {
			t.pull(r)
		}
	}
}

func (t *lazy) product(lo, hi int) int {
	t.check(lo, hi)
	if lo == hi {
		return 0
	}
	left, right, leftLength, rightLength := 0, 0, 0, 0
	l, r := t.leaves+lo-1, t.leaves+hi
	for width := 1; l < r; l, r, width = l>>1, r>>1, 2*width {
		if leftLength > 0 {
			left = t.action.apply(t.pending[l], left, leftLength)
		}
		if rightLength > 0 {
			right = t.action.apply(t.pending[r], right, rightLength)
		}
		if l&1 == 0 && l+1 < r {
			left, leftLength = t.action.op(left, t.nodes[l+1]), leftLength+width
		}
		if r&1 == 1 && l+1 < r {
			right, rightLength = t.action.op(t.nodes[r-1], right), rightLength+width
		}
	}
	sum := t.action.op(left, right)
	for ; l > 0; l >>= 1 {
		sum = t.action.apply(t.pending[l], sum, hi-lo)
	}
	return sum
}

func (t *lazy) pushAcross(lo, hi int) {
	lo, hi = t.leaves+lo, t.leaves+hi
	for level := uint(bits.Len(uint(t.leaves))) - 1; level > 0; level-- {
		l, r, width := lo>>level, hi>>level, 1<<level
		splitLeft := lo&(width-1) != 0
		if splitLeft {
			t.push(l, width)
		}
		if hi&(width-1) != 0 && (r != l || !splitLeft) {
			t.push(r, width)
		}
	}
}

func (t *lazy) push(k, width int) {
	f := t.pending[k]
	t.pending[k] = 0
	t.update(2*k, width>>1, f)
	t.update(2*k+1, width>>1, f)
}

func (t *lazy) update(k, width, f int) {
	t.nodes[k] = t.action.apply(f, t.nodes[k], width)
	if k < len(t.pending) {
		t.pending[k] = t.action.compose(t.pending[k], f)
	}
}

func (t *lazy) pull(k int) { t.nodes[k] = t.action.op(t.nodes[2*k], t.nodes[2*k+1]) }

func main() {
	const n = 50000
	tree, sum := newLazy(make([]int, n)), 0
	for i := 0; i < 400000; i++ {
		lo := random(n)
		hi := lo + random(n-lo+1)
		if i%2 == 0 {
			tree.apply(lo, hi, random(1000))
		} else {
			sum ^= tree.product(lo, hi)
		}
	}
	fmt.Println(sum)
}
