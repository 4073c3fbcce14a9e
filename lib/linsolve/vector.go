package linsolve

import "math/bits"

// A vector is laid out for Winograd's inner product, which needs half of the
// usual multiplications:
//
//	x₀y₀ + x₁y₁ = (x₀+y₁)(x₁+y₀) − x₀x₁ − y₀y₁
//
// The last two terms belong to one vector each, and are summed as it is filled.
type vector struct {
	blocks [][8]int64
	pairs  uint128 // x₀x₁ + x₂x₃ + ...
}

// newVector returns n zeros.
func newVector(n int) *vector {
	return &vector{blocks: make([][8]int64, (n+7)/8)}
}

// newTriangle returns vectors of 0 to n-1 zeros. They lie end to end, so that the
// processor can prefetch a pass over them.
func newTriangle(n int) []*vector {
	rows, blocks := make([]*vector, n), make([][8]int64, n*(n+14)/16)
	for i := range rows {
		size := (i + 7) / 8
		rows[i], blocks = &vector{blocks: blocks[:size]}, blocks[size:]
	}
	return rows
}

// moveTo copies x into y, which must have room for all but its zeros, and returns y.
func (x *vector) moveTo(y *vector) *vector {
	copy(y.blocks, x.blocks)
	y.pairs = x.pairs
	return y
}

func (x *vector) at(i int) int64 { return x.blocks[i>>3][i&7] }

// set changes element i, which must be zero, to v.
func (x *vector) set(i int, v int64) {
	x.blocks[i>>3][i&7] = v
	x.pairs = x.pairs.plusProduct(v, x.at(i^1))
}

// wideDot returns x·y, for vectors with no negative element and only zeros from
// index n on. Most of an exact solution's time goes here.
func (x *vector) wideDot(y *vector, n int) uint128 {
	xs, ys := x.blocks[:(n+7)/8], y.blocks[:(n+7)/8]
	sum := uint128{}.minus(x.pairs).minus(y.pairs)
	for i := range xs {
		a, b := &xs[i], &ys[i]
		sum = sum.plusProduct(a[0]+b[1], a[1]+b[0])
		sum = sum.plusProduct(a[2]+b[3], a[3]+b[2])
		sum = sum.plusProduct(a[4]+b[5], a[5]+b[4])
		sum = sum.plusProduct(a[6]+b[7], a[7]+b[6])
	}
	return sum
}

// wrappingDot returns x·y modulo 2⁶⁴.
func (x *vector) wrappingDot(y *vector) int64 {
	xs, ys := x.blocks, y.blocks[:len(x.blocks)]
	sum := -int64(x.pairs.low + y.pairs.low)
	for i := range xs {
		a, b := &xs[i], &ys[i]
		sum += (a[0]+b[1])*(a[1]+b[0]) + (a[2]+b[3])*(a[3]+b[2])
		sum += (a[4]+b[5])*(a[5]+b[4]) + (a[6]+b[7])*(a[7]+b[6])
	}
	return sum
}

// A uint128 wraps around, as the built-in types do.
type uint128 struct{ high, low uint64 }

func (s uint128) plusProduct(x, y int64) uint128 {
	high, low := bits.Mul64(uint64(x), uint64(y))
	low, carry := bits.Add64(s.low, low, 0)
	high, _ = bits.Add64(s.high, high, carry)
	return uint128{high, low}
}

func (s uint128) minus(t uint128) uint128 {
	low, borrow := bits.Sub64(s.low, t.low, 0)
	return uint128{s.high - t.high - borrow, low}
}

func (s uint128) mod(p int64) int64 {
	_, rest := bits.Div64(s.high%uint64(p), s.low, uint64(p))
	return int64(rest)
}
