package text

import (
	"math/bits"
	"time"

	"example.com/weld/lib/algebra"
	"example.com/weld/lib/internal/check"
	"example.com/weld/lib/random"
)

const hashModulus = 1<<61 - 1

// Hash gives each range of a sequence a polynomial hash modulo 2^61 - 1.
// Under a random base, two different ranges of up to n symbols collide with
// probability about n/2^60, whoever chose the input.
type Hash struct {
	prefixes, powers []uint64
}

// RandomBase returns a base that differs from run to run. O(1).
func RandomBase() uint64 {
	return uint64(random.New(time.Now().UnixNano()).Int64(2, hashModulus-1))
}

// NewHash returns the hashes of s. Sequences of one type can be compared with
// each other if they are given the same base. O(n).
func NewHash[T algebra.Integer](s []T, base uint64) *Hash {
	base %= hashModulus
	step := mulAdd61(base, base, 0)
	h := &Hash{make([]uint64, len(s)+1), make([]uint64, len(s)+1)}
	h.powers[0] = 1
	for i, symbol := range s {
		// A symbol makes two digits, since 64 bits do not fit below the modulus.
		// The second is never zero, so that lengths differ too.
		high, low := uint64(symbol)>>32, uint64(uint32(symbol))
		h.prefixes[i+1] = mulAdd61(h.prefixes[i], step, mulAdd61(high, base, low+1))
		h.powers[i+1] = mulAdd61(h.powers[i], step, 0)
	}
	return h
}

// Of returns the hash of s[lo:hi]. It needs 0 <= lo <= hi <= n. O(1).
func (h *Hash) Of(lo, hi int) uint64 {
	check.Range("text", lo, hi, len(h.prefixes)-1)
	return mulAdd61(hashModulus-h.prefixes[lo], h.powers[hi-lo], h.prefixes[hi])
}

// mulAdd61 returns a*b + c modulo 2^61 - 1, for arguments no greater than that.
func mulAdd61(a, b, c uint64) uint64 {
	high, low := bits.Mul64(a, b)
	sum := (high<<3 | low>>61) + low&hashModulus + c
	if sum = sum>>61 + sum&hashModulus; sum >= hashModulus {
		sum -= hashModulus
	}
	return sum
}
