package dsu_test

import (
	"fmt"

	"example.com/weld/lib/dsu"
)

func Example() {
	sets := dsu.New(5)
	sets.Merge(0, 3)
	sets.Merge(3, 4)
	fmt.Println(sets.Same(0, 4), sets.Size(4), sets.Groups())
	// Output: true 3 [[0 3 4] [1] [2]]
}
