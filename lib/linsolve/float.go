package linsolve

import "math"

// The float factorisation works on a panel of columns at once, so that one row's
// sums against them stay in registers, and on a block of panels, so that the
// finished columns are fetched from memory once per block.
const (
	panelWidth = 6
	blockSize  = 8 // in panels
)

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
	factor(lu, columns)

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

// factor replaces lu by its factors, from left to right.
func factor(lu [][]float64, columns int) {
	panels := make([][]panelRow, blockSize)
	for i := range panels {
		panels[i] = make([]panelRow, len(lu))
	}
	for start := 0; start < columns; start += blockSize * panelWidth {
		count := min(blockSize, (columns-start)/panelWidth)
		update(lu, panels[:count], 0, start)
		rows, panel := lu[start:], panels[0][:len(lu)-start]
		for done := 0; done < count*panelWidth; done += panelWidth {
			update(rows, panels[:1], start, start+done)
			eliminate(panel[done:], rows[done:])
			for i := done; i < len(rows); i++ {
				panel[i].store(rows[i][start+done:])
			}
		}
	}
}

// update applies the finished columns [from, to) to the panels that follow them,
// and leaves the results both in rows and in panels. rows starts at row from.
func update(rows [][]float64, panels [][]panelRow, from, to int) {
	for i, row := range rows {
		factors := row[from:min(from+i, to)]
		for j, panel := range panels {
			cells := row[to+j*panelWidth:]
			panel[i].subtract(cells, factors, panel)
			panel[i].store(cells)
		}
	}
}

func (r *panelRow) store(cells []float64) {
	cells[0], cells[1], cells[2], cells[3], cells[4], cells[5] = r[0], r[1], r[2], r[3], r[4], r[5]
}

// subtract sets r to cells less factors[k]·panel[k], for every k. Nearly all the time goes here.
func (r *panelRow) subtract(cells, factors []float64, panel []panelRow) {
	panel = panel[:len(factors)]
	s0, s1, s2, s3, s4, s5 := cells[0], cells[1], cells[2], cells[3], cells[4], cells[5]
	for k, f := range factors {
		p := &panel[k]
		s0 -= p[0] * f
		s1 -= p[1] * f
		s2 -= p[2] * f
		s3 -= p[3] * f
		s4 -= p[4] * f
		s5 -= p[5] * f
	}
	r[0], r[1], r[2], r[3], r[4], r[5] = s0, s1, s2, s3, s4, s5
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
