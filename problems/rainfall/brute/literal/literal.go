// Package literal answers the rainfall problem slowly, in fractions, by trying
// every rectangle that each cell can choose.
package literal

import "math/big"

// Expected returns the expected number of houses submerged at every level from
// zero to the greatest height.
func Expected(city [][]int) []*big.Rat {
	var expected []*big.Rat
	for p := range city {
		for q := range city[p] {
			submerged := new(big.Rat)
			for level, odds := range heights(city, p, q) {
				if level == len(expected) {
					expected = append(expected, new(big.Rat))
				}
				expected[level].Add(expected[level], submerged.Add(submerged, odds))
			}
		}
	}
	return expected
}

// Level returns the first level at which expected reaches k.
func Level(expected []*big.Rat, k int) int {
	level := 0
	for expected[level].Cmp(big.NewRat(int64(k), 1)) < 0 {
		level++
	}
	return level
}

// heights returns the probability of each height of the house at (p, q).
func heights(city [][]int, p, q int) []*big.Rat {
	odds := []*big.Rat{big.NewRat(1, 1)}
	for x, row := range city {
		for y, weight := range row {
			hit := covers(len(city), len(row), x, y, p, q)
			miss := new(big.Rat).Sub(big.NewRat(1, 1), hit)
			for range weight {
				odds = append(odds, new(big.Rat))
			}
			for h := len(odds) - 1; h >= 0; h-- {
				odds[h].Mul(odds[h], miss)
				if h >= weight {
					odds[h].Add(odds[h], new(big.Rat).Mul(odds[h-weight], hit))
				}
			}
		}
	}
	return odds
}

// covers returns the share of the rectangles around (x, y) that hold (p, q).
func covers(rows, columns, x, y, p, q int) *big.Rat {
	var hits, all int64
	for top := 0; top <= x; top++ {
		for left := 0; left <= y; left++ {
			for bottom := x; bottom < rows; bottom++ {
				for right := y; right < columns; right++ {
					all++
					if top <= p && p <= bottom && left <= q && q <= right {
						hits++
					}
				}
			}
		}
	}
	return big.NewRat(hits, all)
}
