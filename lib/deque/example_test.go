package deque_test

import (
	"fmt"

	"example.com/weld/lib/deque"
)

// The maximum of each window of three values.
func Example() {
	values := []int{4, 2, 3, 1, 1, 5}
	var candidates deque.Deque[int]
	for i, value := range values {
		for candidates.Len() > 0 && values[candidates.Back()] <= value {
			candidates.PopBack()
		}
		candidates.PushBack(i)
		if candidates.Front() == i-3 {
			candidates.PopFront()
		}
		if i >= 2 {
			fmt.Print(values[candidates.Front()], " ")
		}
	}
	// Output: 4 3 3 5
}
