// Gen prints a few pairs, of every length, for the seed in its first argument.
package main

import (
	"fmt"

	"example.com/weld/lib/random"
)

func main() {
	rng := random.FromArgs()
	term := func() int64 { return rng.Int64(0, 1e18+1) >> rng.Intn(61) }
	pairs := rng.Int(1, 11)
	fmt.Println(pairs)
	for range pairs {
		fmt.Println(term(), term())
	}
}
