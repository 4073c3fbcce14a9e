package bitset_test

import (
	"fmt"
	"slices"

	"example.com/weld/lib/bitset"
)

// The sums below 12 of the subsets of {2, 3, 7}.
func Example() {
	sums := bitset.New(12)
	sums.Set(0)
	for _, weight := range []int{2, 3, 7} {
		sums.OrShifted(sums, weight)
	}
	fmt.Println(slices.Collect(sums.All()))
	// Output: [0 2 3 5 7 9 10]
}
