package pricing

import "math/big"

// A form is a linear function of the features, with integer coefficients.
type form struct {
	// Coefficient i is least + excess[i], since numbers of one sign add up faster.
	least   big.Int
	excess  []big.Int
	small   []int64 // those of excess that are too small to overflow a sum
	byValue [maxFeature + 1]big.Int
}

func newForm(coefficients []*big.Int) *form {
	f := &form{excess: make([]big.Int, len(coefficients))}
	for _, c := range coefficients {
		if c.Cmp(&f.least) < 0 {
			f.least.Set(c)
		}
	}
	for i, c := range coefficients {
		if excess := f.excess[i].Sub(c, &f.least); excess.BitLen() <= 40 {
			f.small = append(f.small, excess.Int64())
		}
	}
	return f
}

func (f *form) at(features []int) *big.Int {
	var total int64
	for _, v := range features {
		total += int64(v)
	}
	sum := big.NewInt(total)
	return sum.Add(sum.Mul(sum, &f.least), f.excessAt(features))
}

func (f *form) excessAt(features []int) *big.Int {
	if len(f.small) == len(f.excess) {
		var sum int64
		for i, v := range features {
			sum += int64(v) * f.small[i]
		}
		return big.NewInt(sum)
	}
	// Adding up the coefficients of equal features first leaves no multiplication:
	// the running sum holds the group of value v for v rounds.
	for i, v := range features {
		f.byValue[v].Add(&f.byValue[v], &f.excess[i])
	}
	var sum, running big.Int
	for v := maxFeature; v > 0; v-- {
		sum.Add(&sum, running.Add(&running, &f.byValue[v]))
		f.byValue[v].SetInt64(0)
	}
	return &sum
}
