package matrix_test

import (
	"fmt"

	"example.com/weld/lib/algebra"
	"example.com/weld/lib/matrix"
	"example.com/weld/lib/modint"
)

func Example() {
	fibonacci := [][]int{{1, 1}, {1, 0}}
	fmt.Println(matrix.Pow(algebra.Arithmetic[int]{}, fibonacci, 10))
	// Output: [[89 55] [55 34]]
}

func ExampleSolve() {
	// x + y = 5 and x - y = 1
	row := modint.Slice[modint.Mod998]
	a := [][]modint.Int[modint.Mod998]{row([]int{1, 1}), row([]int{1, -1})}
	fmt.Println(matrix.Solve(modint.Arithmetic[modint.Mod998]{}, a, row([]int{5, 1})))
	// Output: [3 2] true
}
