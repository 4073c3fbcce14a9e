package text_test

import (
	"fmt"

	"example.com/weld/lib/text"
)

func Example() {
	s := []byte("banana")
	suffixes := text.SuffixArray(s)
	fmt.Println(suffixes, text.LCP(s, suffixes))
	fmt.Println(text.Occurrences(s, []byte("ana")))
	hash := text.NewHash(s, text.RandomBase())
	fmt.Println(hash.Of(1, 4) == hash.Of(3, 6))
	// Output:
	// [5 3 1 0 4 2] [1 3 0 0 2]
	// [1 3]
	// true
}
