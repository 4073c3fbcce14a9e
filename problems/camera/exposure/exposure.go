// Package exposure finds the corrections that bring a photo to a given mean
// brightness. A correction multiplies every pixel, and clips it at One.
//
// Brightnesses, exposures and corrections are all integers, in millionths.
package exposure

import (
	"math"
	"sort"
)

// One is full brightness, and the correction that changes nothing.
const One = 1_000_000

// A Histogram counts a photo's pixels, a million at most, by brightness.
// The zero value is an empty photo.
//
// Cache misses and page faults are much of this problem's time, so both a
// Histogram and a Table keep their elements narrow.
type Histogram struct {
	count       [One + 1]uint8
	wraps       []int // a brightness for each time its count passed 255
	pixels, sum int64
	brightest   int
}

// Add counts pixels, whose brightnesses are in [1, One].
func (h *Histogram) Add(pixels []int) {
	sum, brightest := h.sum, h.brightest
	for _, b := range pixels {
		if h.count[b]++; h.count[b] == 0 {
			h.wraps = append(h.wraps, b)
		}
		sum, brightest = sum+int64(b), max(brightest, b)
	}
	h.pixels, h.sum, h.brightest = h.pixels+int64(len(pixels)), sum, brightest
}

// Calibrate finds the least correction for every target in [0, One].
//
// As the correction c grows, pixels clip from the brightest down. While the
// unclipped ones add up to sum, they give c·sum/One of the brightness needed.
// No product below exceeds One³ = 10¹⁸.
func (h *Histogram) Calibrate() *Table {
	sort.Ints(h.wraps)
	wraps, narrow, wide := h.wraps, make([]uint32, One+1), []int64(nil)
	target, need, sum := 1, h.pixels, h.sum // need: from the unclipped pixels, to reach target
	for b := int64(h.brightest); sum > 0; b-- {
		// Brightness b is unclipped while b·c ≤ One², where c = need·One/sum.
		for ; target <= One && need*b <= sum*One; target++ {
			if c := uint64(need*One+sum-1) / uint64(sum); c <= math.MaxUint32 {
				narrow[target] = uint32(c)
			} else {
				if wide == nil {
					narrow, wide = narrow[:target], make([]int64, One+1-target)
				}
				wide[target-len(narrow)] = int64(c)
			}
			need += h.pixels
		}
		clipped := int64(h.count[b])
		for len(wraps) > 0 && wraps[len(wraps)-1] == int(b) {
			clipped, wraps = clipped+256, wraps[:len(wraps)-1]
		}
		need -= clipped * One
		sum -= clipped * b
	}
	return &Table{narrow, wide}
}

// A Table holds a correction for every target. Corrections ascend, and most fit 32 bits.
type Table struct {
	narrow []uint32
	wide   []int64 // for the targets after those
}

// Lookup sets corrections[i] to the least correction that gives an exposure of
// at least targets[i]. Taking many targets at once lets the cache misses overlap.
func (t *Table) Lookup(corrections []int64, targets []int) {
	narrow, wide := t.narrow, t.wide
	corrections = corrections[:len(targets)]
	for i, target := range targets {
		if uint(target) < uint(len(narrow)) {
			corrections[i] = int64(narrow[target])
		} else {
			corrections[i] = wide[target-len(narrow)]
		}
	}
}
