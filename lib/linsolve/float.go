package linsolve

import "math"

// The float factorisation works on this many columns at once: they stay in the
// cache, and one row's sums against them stay in registers.
const panelWidth = 6

type panelRow [panelWidth]float64

// estimate solves the system in floating point, by LU factorisation with
// partial pivoting. The result may be arbitrarily wrong, or not finite.
func estimate(a [][]int32, b []int64) []float64 {
	n := len(a)
	// With b as its last column, the factorisation also substitutes forwards.
	columns := (n/panelWidth + 1) * panelWidth
	lu, cells := make([][]float64, n), make([]float64, n*columns)
	for i, row := range a {
		to := cells[i*columns:][:columns]
		for j, v := range row {
			to[j] = float64(v)
		}
		to[n], lu[i] = float64(b[i]), to
	}

	panel := make([]panelRow, n)
	for first := 0; first < columns; first += panelWidth {
		for i, row := range lu {
			copy(panel[i][:], row[first:])
		}
		for i, row := range lu {
			panel[i].subtract(row[:min(i, first)], panel)
		}
		eliminate(panel[first:], lu[first:])
		for i, row := range lu {
			copy(row[first:], panel[i][:])
		}
	}

	x := make([]float64, n)
	for i := n - 1; i >= 0; i-- {
		row := lu[i]
		rest := row[n]
		for j := i + 1; j < n; j++ {
			rest -= row[j] * x[j]
		}
		x[i] = rest / row[i]
	}
	return x
}

// subtract takes factors[k]·panel[k] from r, for every k. Nearly all the time goes here.
func (r *panelRow) subtract(factors []float64, panel []panelRow) {
	panel = panel[:len(factors)]
	s0, s1, s2, s3, s4, s5 := r[0], r[1], r[2], r[3], r[4], r[5]
	for k, f := range factors {
		p := &panel[k]
		s0 -= p[0] * f
		s1 -= p[1] * f
		s2 -= p[2] * f
		s3 -= p[3] * f
		s4 -= p[4] * f
		s5 -= p[5] * f
	}
	*r = panelRow{s0, s1, s2, s3, s4, s5}
}

// eliminate factors the panel from its diagonal down, swapping rows along with it.
func eliminate(panel []panelRow, rows [][]float64) {
	for c := range min(panelWidth, len(panel)) {
		best := c
		for i := c + 1; i < len(panel); i++ {
			if math.Abs(panel[i][c]) > math.Abs(panel[best][c]) {
				best = i
			}
		}
		panel[c], panel[best] = panel[best], panel[c]
		rows[c], rows[best] = rows[best], rows[c]
		pivot := &panel[c]
		for i := c + 1; i < len(panel); i++ {
			r := &panel[i]
			r[c] /= pivot[c]
			for j := c + 1; j < panelWidth; j++ {
				r[j] -= r[c] * pivot[j]
			}
		}
	}
}
