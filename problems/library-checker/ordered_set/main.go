// Ordered Set: insert and delete keys, and ask for ranks and neighbours.
package main

import (
	"os"

	"example.com/weld/lib/ordered"
	"example.com/weld/templates/fastio"
)

// The kinds of query.
const (
	insert = iota
	remove
	kth
	countUpTo
	floor
	ceil
)

func main() {
	in, out := fastio.NewReader(os.Stdin), fastio.NewWriter(os.Stdout)
	answer := func(value int, ok bool) {
		if !ok {
			value = -1
		}
		out.Int(value).Newline()
	}
	n, queries := in.Int(), in.Int()
	set := ordered.NewSet[int]()
	for range n {
		set.Insert(in.Int())
	}
	for range queries {
		switch kind, x := in.Int(), in.Int(); kind {
		case insert:
			set.Insert(x)
		case remove:
			set.Delete(x)
		case kth:
			if x <= set.Len() {
				answer(set.Kth(x-1), true)
			} else {
				answer(0, false)
			}
		case countUpTo:
			answer(set.RankAfter(x), true)
		case floor:
			answer(set.Floor(x))
		case ceil:
			answer(set.Ceil(x))
		}
	}
	out.Flush()
}
