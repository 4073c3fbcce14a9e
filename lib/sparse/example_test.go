package sparse_test

import (
	"fmt"

	"example.com/weld/lib/algebra"
	"example.com/weld/lib/sparse"
)

func Example() {
	lowest := sparse.From(algebra.Min[int]{}, []int{5, 2, 8, 6, 1})
	fmt.Println(lowest.Product(0, 4), lowest.Product(2, 4))
	// Output: 2 6
}
