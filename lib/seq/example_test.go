package seq_test

import (
	"fmt"

	"example.com/weld/lib/seq"
)

func Example() {
	fmt.Println(seq.Compress([]int{500, -3, 500, 42}))
	for word, more := []byte("aab"), true; more; more = seq.NextPermutation(word) {
		fmt.Println(string(word))
	}
	// Output:
	// [2 0 2 1] [-3 42 500]
	// aab
	// aba
	// baa
}
