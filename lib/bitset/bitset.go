// Package bitset is a fixed number of bits, worked on 64 at a time.
package bitset

import (
	"iter"
	"math/bits"
	"slices"

	"example.com/weld/lib/internal/check"
)

// Bits is a sequence of n bits, or a subset of [0, n).
type Bits struct {
	words []uint64 // the bits from n up are always zero
	n     int
}

// New returns n clear bits. It needs n >= 0. O(n/64).
func New(n int) *Bits {
	check.Size("bitset", n)
	return &Bits{make([]uint64, (n+63)/64), n}
}

// Clone returns a copy. O(n/64).
func (b *Bits) Clone() *Bits {
	return &Bits{slices.Clone(b.words), b.n}
}

// Len returns n. O(1).
func (b *Bits) Len() int {
	return b.n
}

// Has reports whether bit i is set. It needs 0 <= i < n. O(1).
func (b *Bits) Has(i int) bool {
	check.Index("bitset", i, b.n)
	return b.words[i>>6]>>(i&63)&1 == 1
}

// Set sets bit i. It needs 0 <= i < n. O(1).
func (b *Bits) Set(i int) {
	check.Index("bitset", i, b.n)
	b.words[i>>6] |= 1 << (i & 63)
}

// Clear clears bit i. It needs 0 <= i < n. O(1).
func (b *Bits) Clear(i int) {
	check.Index("bitset", i, b.n)
	b.words[i>>6] &^= 1 << (i & 63)
}

// Flip inverts bit i. It needs 0 <= i < n. O(1).
func (b *Bits) Flip(i int) {
	check.Index("bitset", i, b.n)
	b.words[i>>6] ^= 1 << (i & 63)
}

// Count returns the number of set bits. O(n/64).
func (b *Bits) Count() int {
	count := 0
	for _, word := range b.words {
		count += bits.OnesCount64(word)
	}
	return count
}

// Next returns the first set bit in [lo, n), or n if there is none.
// It needs 0 <= lo <= n. O(1 + distance/64).
func (b *Bits) Next(lo int) int {
	check.Range("bitset", lo, b.n, b.n)
	for i := lo; i < b.n; i = i&^63 + 64 {
		if rest := b.words[i>>6] >> (i & 63); rest != 0 {
			return i + bits.TrailingZeros64(rest)
		}
	}
	return b.n
}

// Prev returns the last set bit in [0, hi), or -1 if there is none.
// It needs 0 <= hi <= n. O(1 + distance/64).
func (b *Bits) Prev(hi int) int {
	check.Range("bitset", 0, hi, b.n)
	for i := hi - 1; i >= 0; i = i&^63 - 1 {
		if rest := b.words[i>>6] << (63 - i&63); rest != 0 {
			return i - bits.LeadingZeros64(rest)
		}
	}
	return -1
}

// All yields the set bits in ascending order. O(n/64 + Count).
func (b *Bits) All() iter.Seq[int] {
	return func(yield func(int) bool) {
		for i := b.Next(0); i < b.n && yield(i); {
			i = b.Next(i + 1)
		}
	}
}

// Equal reports whether other has the same length and bits. O(n/64).
func (b *Bits) Equal(other *Bits) bool {
	return b.n == other.n && slices.Equal(b.words, other.words)
}

// String returns the bits as 0 and 1, bit 0 first. O(n).
func (b *Bits) String() string {
	text := make([]byte, b.n)
	for i := range text {
		text[i] = '0'
		if b.Has(i) {
			text[i] = '1'
		}
	}
	return string(text)
}
