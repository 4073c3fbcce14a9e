// Package exposure finds the corrections that bring a photo to a given mean
// brightness. A correction multiplies every pixel, and clips it at One.
//
// Brightnesses, exposures and corrections are all integers, in millionths.
package exposure

// One is full brightness, and the correction that changes nothing.
const One = 1_000_000

// A Histogram counts a photo's pixels, a million at most, by brightness.
// The zero value is an empty photo.
type Histogram struct {
	count       [One + 1]int32
	pixels, sum int64
}

// Add counts pixels, whose brightnesses are in [1, One].
func (h *Histogram) Add(pixels []int) {
	sum := h.sum
	for _, b := range pixels {
		h.count[b]++
		sum += int64(b)
	}
	h.pixels, h.sum = h.pixels+int64(len(pixels)), sum
}

// Calibrate returns, for every target in [0, One], the least correction that
// gives an exposure of at least the target.
//
// As the correction c grows, pixels clip from the brightest down. While the
// unclipped ones add up to sum, they give c·sum/One of the brightness needed.
// No product below exceeds One³ = 10¹⁸.
func (h *Histogram) Calibrate() []int64 {
	table := make([]int64, One+1)
	target, need, sum := 1, h.pixels, h.sum // need: from the unclipped pixels, to reach target
	for b := int64(One); sum > 0; b-- {
		// Brightness b is unclipped while b·c ≤ One², where c = need·One/sum.
		for ; target <= One && need*b <= sum*One; target++ {
			table[target] = (need*One + sum - 1) / sum
			need += h.pixels
		}
		clipped := int64(h.count[b])
		need -= clipped * One
		sum -= clipped * b
	}
	return table
}
