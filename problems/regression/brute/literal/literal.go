// Package literal answers the regression problem slowly, by Gauss-Jordan
// elimination in fractions.
package literal

import "math/big"

// Weights returns the weights that fit houses, each its features and then its
// price, or nil if they are linearly dependent.
func Weights(houses [][]int) []*big.Rat {
	n := len(houses)
	rows := make([][]*big.Rat, n)
	for i, house := range houses {
		for _, v := range house {
			rows[i] = append(rows[i], big.NewRat(int64(v), 1))
		}
	}
	for c := range n {
		pivot := c
		for rows[pivot][c].Sign() == 0 {
			if pivot++; pivot == n {
				return nil
			}
		}
		rows[c], rows[pivot] = rows[pivot], rows[c]
		for i, row := range rows {
			factor := new(big.Rat).Quo(row[c], rows[c][c])
			for j := c; j <= n && i != c; j++ {
				row[j].Sub(row[j], new(big.Rat).Mul(factor, rows[c][j]))
			}
		}
	}
	weights := make([]*big.Rat, n)
	for i, row := range rows {
		weights[i] = new(big.Rat).Quo(row[n], row[i])
	}
	return weights
}

// Price returns the rounded price of a house, in decimal.
func Price(weights []*big.Rat, features []int) string {
	price := new(big.Rat)
	for i, v := range features {
		price.Add(price, new(big.Rat).Mul(weights[i], big.NewRat(int64(v), 1)))
	}
	// FloatString rounds halves away from zero, but keeps the sign of a zero.
	if text := price.FloatString(0); text != "-0" {
		return text
	}
	return "0"
}
