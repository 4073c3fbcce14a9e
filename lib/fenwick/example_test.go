package fenwick_test

import (
	"fmt"

	"example.com/weld/lib/fenwick"
)

func Example() {
	values := []int{3, 0, 2, 1}
	seen, inversions := fenwick.New[int](4), 0
	for _, value := range values {
		inversions += seen.Sum(value+1, 4)
		seen.Add(value, 1)
	}
	fmt.Println(inversions)
	// Output: 4
}
