package modint_test

import (
	"fmt"

	"example.com/weld/lib/modint"
)

func Example() {
	type mod = modint.Mod1e9
	half := modint.New[mod](2).Inv()
	fmt.Println(half, half.Add(half), modint.New[mod](-1))

	var binomials modint.Binomials[mod]
	fmt.Println(binomials.Choose(100, 50))
	// Output:
	// 500000004 1 1000000006
	// 538992043
}

func ExampleSetDynamic() {
	modint.SetDynamic(13)
	fmt.Println(modint.New[modint.Dynamic](2).Pow(10))
	// Output: 10
}
