package flood

import (
	"math/big"
	"math/bits"
)

// Precisions, in machine words.
const (
	fewWords = 3
	allWords = 1 << 20
)

// integerBounds returns a lower bound on the expected number of houses submerged
// at each of levels, and the most by which any falls short. That slack is zero
// if the precision holds every number whole.
func (c City) integerBounds(levels []int, precision int) (lower []*big.Rat, slack *big.Rat) {
	lower, slack = make([]*big.Rat, len(levels)), new(big.Rat)
	for i := range lower {
		lower[i] = new(big.Rat)
	}
	// Two half-length products cost far less than one whole, and only a few
	// sums over their product are needed.
	left, right := &tally{precision: precision}, &tally{precision: precision}
	c.eachHouse(func(t *terms) {
		left.reset()
		right.reset()
		split(t, left, right)
		scale := uint(left.dropped+right.dropped) * bits.UintSize
		outcomes := new(big.Int).Mul(&left.outcomes, &right.outcomes)
		probability := func(ways *big.Int) *big.Rat {
			return new(big.Rat).SetFrac(ways.Lsh(ways, scale), outcomes)
		}
		for i, level := range levels {
			lower[i].Add(lower[i], probability(waysUpTo(level, left, right)))
		}
		// Dropping words only ever loses probability, so the loss is what is missing from 1.
		slack.Add(slack, big.NewRat(1, 1))
		slack.Sub(slack, probability(new(big.Int).Mul(left.total(), right.total())))
	})
	return lower, slack
}

// split deals half of the terms to each tally, in an order that keeps the
// heights of both on a coarse step for long: 5, 3, 1 and 4, 2, 1.
func split(t *terms, left, right *tally) {
	count := 0
	for _, chances := range t {
		count += len(chances)
	}
	room := count / 2
	for _, weight := range []int{5, 3, 1, 2, 4} {
		n := min(room, len(t[weight]))
		left.add(weight, t[weight][:n])
		t[weight], room = t[weight][n:], room-n
	}
	for _, weight := range []int{4, 2, 1, 3, 5} {
		right.add(weight, t[weight])
	}
}

// waysUpTo counts the pairs of outcomes whose heights add up to at most level.
func waysUpTo(level int, left, right *tally) *big.Int {
	var ways, fitting, product, view big.Int
	j := 0
	for i := left.size() - 1; i >= 0; i-- {
		for ; j < right.size() && left.height(i)+right.height(j) <= level; j++ {
			fitting.Add(&fitting, view.SetBits(right.ways(j)))
		}
		ways.Add(&ways, product.Mul(&fitting, view.SetBits(left.ways(i))))
	}
	return &ways
}
