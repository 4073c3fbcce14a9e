package geometry_test

import (
	"fmt"

	"example.com/weld/lib/geometry"
)

func Example() {
	hull := geometry.ConvexHull([]geometry.Point{{X: 4}, {X: 1, Y: 1}, {Y: 4}, {X: 2}, {}})
	fmt.Println(hull, geometry.DoubleArea(hull))
	fmt.Println(geometry.Locate(hull, geometry.Point{X: 2, Y: 2}) == geometry.OnBoundary)
	// Output:
	// [{0 0} {4 0} {0 4}] 16
	// true
}
