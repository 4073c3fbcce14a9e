// Package pricing fits a price that is linear in a house's features, exactly.
// A feature is an integer in [1, 100].
package pricing

import (
	"math/big"

	"example.com/weld/lib/linsolve"
)

const maxFeature = 100

// Training is the houses whose prices are known. The zero value has none.
type Training struct {
	features [][]int32
	prices   []int64
}

// Add records a house. It copies features.
func (t *Training) Add(features []int, price int64) {
	row := make([]int32, len(features))
	for i, v := range features {
		row[i] = int32(v)
	}
	t.features, t.prices = append(t.features, row), append(t.prices, price)
}

// Fit returns the model that gives every house its price. There must be as
// many houses as features, and they must be linearly independent.
func (t *Training) Fit() *Model {
	weights, ok := linsolve.Solve(t.features, t.prices)
	if !ok {
		panic("pricing: the houses are linearly dependent")
	}
	m := &Model{exact: newForm(weights.Num), den: weights.Den}
	if m.den.BitLen() > 2*roughBits {
		rough := make([]*big.Int, len(weights.Num))
		for i, num := range weights.Num {
			rough[i] = new(big.Int).Lsh(num, roughBits)
			rough[i].Div(rough[i], m.den)
		}
		m.rough = newForm(rough)
	}
	return m
}

// A Model predicts prices. It is not safe for concurrent use.
type Model struct {
	exact *form // the weights times den
	den   *big.Int
	rough *form // the weights times 2^roughBits, rounded down; only if den is long
}

const roughBits = 64

// Predict returns a house's price, rounded to the nearest integer, halves away from zero.
func (m *Model) Predict(features []int) *big.Int {
	if m.rough != nil {
		// Each rough weight is short by less than one, which bounds the price from both sides.
		unit := new(big.Int).Lsh(big.NewInt(1), roughBits)
		least := m.rough.at(features)
		most := new(big.Int).Add(least, big.NewInt(int64(maxFeature*len(features))))
		if price := round(least, unit); price.Cmp(round(most, unit)) == 0 {
			return price
		}
	}
	return round(m.exact.at(features), m.den)
}

// round returns the integer nearest to num/den, halves away from zero.
func round(num, den *big.Int) *big.Int {
	v := new(big.Int).Rsh(den, 1)
	if num.Sign() < 0 {
		v.Neg(v)
	}
	return v.Quo(v.Add(v, num), den)
}
