package flood

// negligible is the probability under which a tail is cut. It affects only how
// tight the bounds are: what is cut is measured and added to the upper one.
const negligible = 1e-11

// floatBounds returns, for every level up to the greatest height, bounds on the
// expected number of houses submerged. Both slices ascend.
func (c City) floatBounds() (lower, upper []float64) {
	houses, top := 0, 0
	for _, row := range c {
		for _, weight := range row {
			houses++
			top += weight
		}
	}
	expected := make([]float64, top+1)
	counts, scratch := make([]float64, houses+4), [2][]float64{make([]float64, top+1), make([]float64, top+1)}
	c.eachHouse(func(t *terms) {
		height := distribution{odds: []float64{1}}
		for weight := 1; weight <= maxWeight; weight++ {
			height = height.plus(weight, countHits(t[weight], counts), scratch[weight%2])
		}
		addScaled(expected[height.least:], height.odds, 1)
	})
	for level := 1; level <= top; level++ {
		expected[level] += expected[level-1]
	}

	// Nothing is subtracted, so a result's relative error is about 2⁻⁵³ for each
	// rounding on its longest path: per cell two in countHits and one in plus,
	// nine more per weight, one per house and one per level. Doubling that
	// covers the higher-order terms and the lines below.
	roundings := 4*houses + 9*maxWeight + top
	rounding := 2 * float64(roundings*houses) / (1 << 53)
	cut := float64(houses) - expected[top] + rounding
	lower, upper = make([]float64, top+1), make([]float64, top+1)
	for level, e := range expected {
		lower[level], upper[level] = e-rounding, e+rounding+cut
	}
	return lower, upper
}

// A distribution gives the value least+i the probability odds[i].
type distribution struct {
	least int
	odds  []float64
}

// countHits returns the distribution, stored in buf, of how many chances come true.
// It takes four of them in each pass.
func countHits(chances []chance, buf []float64) distribution {
	d := distribution{odds: append(buf[:0], 1)}
	for len(chances) > 0 {
		n := min(4, len(chances))
		h0, h1, h2, h3, h4 := fewHits(chances[:n])
		chances = chances[n:]
		d.odds = append(d.odds, 0, 0, 0, 0)
		var p1, p2, p3, p4 float64 // the old odds of one to four hits fewer
		for i, p := range d.odds {
			d.odds[i] = p*h0 + p1*h1 + p2*h2 + p3*h3 + p4*h4
			p1, p2, p3, p4 = p, p1, p2, p3
		}
		d = d.trimmed()
	}
	return d
}

// fewHits returns the odds of each number of hits among at most four chances.
// It counts in whole numbers up to 400⁴, so only the last two steps round.
func fewHits(chances []chance) (h0, h1, h2, h3, h4 float64) {
	h0, outcomes := 1.0, 1.0
	for _, c := range chances {
		hit, miss := float64(c.hits), float64(c.of-c.hits)
		h0, h1, h2, h3, h4 = h0*miss, h1*miss+h0*hit, h2*miss+h1*hit, h3*miss+h2*hit, h4*miss+h3*hit
		outcomes *= hit + miss
	}
	each := 1 / outcomes
	return h0 * each, h1 * each, h2 * each, h3 * each, h4 * each
}

// plus returns the distribution, stored in buf, of d + weight·count.
func (d distribution) plus(weight int, count distribution, buf []float64) distribution {
	odds := buf[:len(d.odds)+weight*(len(count.odds)-1)]
	clear(odds)
	for i, p := range count.odds {
		addScaled(odds[weight*i:], d.odds, p)
	}
	return distribution{d.least + weight*count.least, odds}.trimmed()
}

func (d distribution) trimmed() distribution {
	for d.odds[0] < negligible {
		d.least, d.odds = d.least+1, d.odds[1:]
	}
	for d.odds[len(d.odds)-1] < negligible {
		d.odds = d.odds[:len(d.odds)-1]
	}
	return d
}

func addScaled(to, from []float64, scale float64) {
	to = to[:len(from)]
	for i, v := range from {
		to[i] += v * scale
	}
}
