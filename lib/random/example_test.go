package random_test

import (
	"fmt"

	"example.com/weld/lib/random"
)

func Example() {
	rng := random.New(7) // a generator for weld stress calls FromArgs instead
	fmt.Println(rng.Ints(5, 1, 10), rng.Perm(4), rng.String(6, "ab"), rng.Tree(3))
	// Output: [4 1 9 6 5] [2 3 1 0] aaabbb [{0 1} {2 0}]
}
