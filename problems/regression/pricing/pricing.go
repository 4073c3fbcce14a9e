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
	m := &Model{weights: weights}
	for _, num := range weights.Num {
		if num.BitLen() > 40 {
			return &Model{weights: weights}
		}
		m.small = append(m.small, num.Int64())
	}
	return m
}

// A Model predicts prices. It is not safe for concurrent use.
type Model struct {
	weights linsolve.Solution
	small   []int64 // the numerators, if they are too small to overflow a sum
	byValue [maxFeature + 1]big.Int
}

// Predict returns a house's price, rounded to the nearest integer, halves away from zero.
func (m *Model) Predict(features []int) *big.Int {
	price := m.numerator(features)
	half := new(big.Int).Rsh(m.weights.Den, 1)
	if price.Sign() < 0 {
		half.Neg(half)
	}
	return price.Quo(price.Add(price, half), m.weights.Den)
}

func (m *Model) numerator(features []int) *big.Int {
	if m.small != nil {
		var sum int64
		for i, v := range features {
			sum += int64(v) * m.small[i]
		}
		return big.NewInt(sum)
	}
	// Adding up the numerators of equal features first leaves no multiplication:
	// the running sum holds the group of value v for v rounds.
	for i, v := range features {
		m.byValue[v].Add(&m.byValue[v], m.weights.Num[i])
	}
	var sum, running big.Int
	for v := maxFeature; v > 0; v-- {
		sum.Add(&sum, running.Add(&running, &m.byValue[v]))
		m.byValue[v].SetInt64(0)
	}
	return &sum
}
