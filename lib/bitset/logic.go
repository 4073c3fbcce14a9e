package bitset

// Reset clears every bit. O(n/64).
func (b *Bits) Reset() {
	clear(b.words)
}

// Not inverts every bit. O(n/64).
func (b *Bits) Not() {
	for i := range b.words {
		b.words[i] = ^b.words[i]
	}
	b.trim()
}

// And keeps only the bits that other has. It needs equal lengths. O(n/64).
func (b *Bits) And(other *Bits) {
	words := b.matching(other)
	for i, word := range other.words {
		words[i] &= word
	}
}

// Or sets the bits that other has. It needs equal lengths. O(n/64).
func (b *Bits) Or(other *Bits) {
	words := b.matching(other)
	for i, word := range other.words {
		words[i] |= word
	}
}

// Xor inverts the bits that other has. It needs equal lengths. O(n/64).
func (b *Bits) Xor(other *Bits) {
	words := b.matching(other)
	for i, word := range other.words {
		words[i] ^= word
	}
}

// AndNot clears the bits that other has. It needs equal lengths. O(n/64).
func (b *Bits) AndNot(other *Bits) {
	words := b.matching(other)
	for i, word := range other.words {
		words[i] &^= word
	}
}

// Shift moves bit i to i+by, as << does, or as >> does when by is negative.
// Bits that leave [0, n) are lost. O(n/64).
func (b *Bits) Shift(by int) {
	b.shiftFrom(b, by, 0)
}

// OrShifted is b |= other << by without a copy, for by of either sign. Passing
// b itself is the step of subset sum. It needs equal lengths. O(n/64).
func (b *Bits) OrShifted(other *Bits, by int) {
	b.shiftFrom(other, by, ^uint64(0))
}

// shiftFrom sets each word to its bits in keep, and those of source<<by.
func (b *Bits) shiftFrom(source *Bits, by int, keep uint64) {
	words, from := b.matching(source), source.words
	skip, up := by>>6, uint(by&63)
	wordAt := func(i int) uint64 {
		if uint(i) < uint(len(from)) {
			return from[i]
		}
		return 0
	}
	// Walking against the shift reads each word before it is written.
	i, step := 0, 1
	if by >= 0 {
		i, step = len(words)-1, -1
	}
	for ; uint(i) < uint(len(words)); i += step {
		words[i] = words[i]&keep | wordAt(i-skip)<<up | wordAt(i-skip-1)>>1>>(63-up)
	}
	b.trim()
}

// matching returns b's words, having checked that other has as many bits.
func (b *Bits) matching(other *Bits) []uint64 {
	if b.n != other.n {
		panic("bitset: the lengths differ")
	}
	return b.words[:len(other.words)]
}

func (b *Bits) trim() {
	if used := b.n & 63; used != 0 {
		b.words[len(b.words)-1] &= 1<<used - 1
	}
}
