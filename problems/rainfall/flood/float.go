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
	counts, scratch := make([]float64, houses+1), [2][]float64{make([]float64, top+1), make([]float64, top+1)}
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
	// rounding on its longest path: per cell three in countHits and one in plus,
	// two more per weight, one per house and one per level. Doubling that
	// covers the higher-order terms and the lines below.
	roundings := 5*houses + 2*maxWeight + top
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
func countHits(chances []chance, buf []float64) distribution {
	d := distribution{odds: append(buf[:0], 1)}
	for _, c := range chances {
		hit, miss := float64(c.hits)/float64(c.of), float64(c.of-c.hits)/float64(c.of)
		previous := 0.0
		for i, p := range d.odds {
			d.odds[i] = p*miss + previous*hit
			previous = p
		}
		d.odds = append(d.odds, previous*hit)
		d = d.trimmed()
	}
	return d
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
