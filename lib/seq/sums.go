package seq

import "example.com/weld/lib/algebra"

// PrefixSums returns n+1 sums, such that values[lo:hi] adds up to
// sums[hi] - sums[lo]. O(n).
func PrefixSums[T algebra.Number](values []T) (sums []T) {
	sums = make([]T, len(values)+1)
	for i, value := range values {
		sums[i+1] = sums[i] + value
	}
	return sums
}
