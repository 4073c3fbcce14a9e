package flood

import (
	"math/big"
	"math/bits"

	"example.com/weld/lib/modular"
)

// A tally counts, among equally likely outcomes, the ways to reach each height.
// The counts lie end to end in one slice, each the same number of words, so that
// a knapsack step is one pass over it. Counts that outgrow the precision lose
// their low words.
type tally struct {
	precision   int
	outcomes    big.Int
	least, step int // count i is for the height least + i·step
	width       int // words kept of each count
	dropped     int // words dropped from each count

	buf, spare []big.Word // buf is zero outside the counts
	start, end int        // of the counts in buf
}

func (t *tally) reset() {
	t.outcomes.SetInt64(1)
	t.least, t.step, t.width, t.dropped = 0, 0, 1, 0
	t.buf, t.start, t.end = append(t.buf[:0], 1), 0, 1
}

func (t *tally) size() int        { return (t.end - t.start) / t.width }
func (t *tally) height(i int) int { return t.least + i*t.step }

func (t *tally) ways(i int) []big.Word {
	return t.buf[t.start+i*t.width:][:t.width]
}

func (t *tally) total() *big.Int {
	var sum, view big.Int
	for i := range t.size() {
		sum.Add(&sum, view.SetBits(t.ways(i)))
	}
	return &sum
}

// add includes terms that raise the height by weight, each with its chance.
func (t *tally) add(weight int, chances []chance) {
	step := modular.GCD(t.step, weight)
	for _, c := range chances {
		common := modular.GCD(c.hits, c.of)
		hits, of := c.hits/common, c.of/common
		t.outcomes.Mul(&t.outcomes, big.NewInt(int64(of)))
		width := len(t.outcomes.Bits()) - t.dropped // no count exceeds outcomes
		if step != t.step || width > t.width || t.start < weight/step*width {
			t.rearrange(step, width)
		}
		// The counts move down by the weight, so that the pass can work in place.
		shift := weight / step * t.width
		t.start -= shift
		blend(t.buf[t.start:t.end], t.buf[t.start+shift:], uint(hits), uint(of-hits))
	}
}

// rearrange lays the counts out afresh, without the zeros at either end and
// with room for some more terms.
func (t *tally) rearrange(step, width int) {
	drop := max(0, width-t.precision)
	width -= drop
	var view big.Int
	first, last := 0, t.size()-1
	for view.SetBits(t.ways(first)[drop:]).Sign() == 0 {
		first++
	}
	for view.SetBits(t.ways(last)[drop:]).Sign() == 0 {
		last--
	}
	stride, margin := t.step/step*width, maxWeight*width
	start := 16 * margin
	end := start + (last-first)*stride + width
	buf := append(t.spare[:0], make([]big.Word, end+margin)...)
	for i := first; i <= last; i++ {
		copy(buf[start+(i-first)*stride:], t.ways(i)[drop:])
	}
	t.least, t.step, t.width, t.dropped = t.height(first), step, width, t.dropped+drop
	t.buf, t.spare, t.start, t.end = buf, t.buf, start, end
}

// blend sets the long number x to a·x + b·y.
func blend(x, y []big.Word, a, b uint) {
	y = y[:len(x)]
	var carry uint
	for i := range x {
		xHigh, xLow := bits.Mul(uint(x[i]), a)
		yHigh, yLow := bits.Mul(uint(y[i]), b)
		low, c := bits.Add(xLow, yLow, 0)
		high, _ := bits.Add(xHigh, yHigh, c)
		low, c = bits.Add(low, carry, 0)
		carry, _ = bits.Add(high, 0, c)
		x[i] = big.Word(low)
	}
}
