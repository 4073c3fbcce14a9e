package segtree_test

import (
	"fmt"

	"example.com/weld/lib/algebra"
	"example.com/weld/lib/segtree"
)

func Example() {
	highest := segtree.From(algebra.Max[int]{}, []int{3, 1, 4, 1, 5})
	highest.Set(1, 2)
	fmt.Println(highest.Product(0, 2))
	// The first element from 1 on that is at least 5.
	fmt.Println(highest.MaxRight(1, func(x int) bool { return x < 5 }))
	// Output:
	// 3
	// 4
}

func ExampleLazy() {
	sums := segtree.NewLazy(algebra.AddSum[int]{}, make([]int, 5))
	sums.Apply(0, 3, 10)
	sums.Apply(2, 5, 1)
	fmt.Println(sums.Product(1, 4), sums.Values())
	// Output: 22 [10 10 11 1 1]
}
