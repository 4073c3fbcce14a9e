package modint

// Modulus is a type that names a modulus in [1, 2^31). When the method returns
// a constant, a specialised bundle needs no division instruction.
type Modulus interface {
	Modulus() uint32
}

// Mod998 is the prime 998244353, which suits convolution.
type Mod998 struct{}

// Modulus returns 998244353.
func (Mod998) Modulus() uint32 { return 998244353 }

// Mod1e9 is the prime 1000000007.
type Mod1e9 struct{}

// Modulus returns 1000000007.
func (Mod1e9) Modulus() uint32 { return 1000000007 }

// Dynamic is the modulus last given to [SetDynamic], or 998244353 before that.
type Dynamic struct{}

var dynamicModulus uint32 = 998244353

// Modulus returns the current modulus.
func (Dynamic) Modulus() uint32 { return dynamicModulus }

// SetDynamic chooses the modulus of [Dynamic]. Values made under the previous
// one lose their meaning. It needs 1 <= m < 2^31. O(1).
func SetDynamic(m int) {
	dynamicModulus = checkModulus(int64(m))
}

func checkModulus(m int64) uint32 {
	if m < 1 || m >= 1<<31 {
		panic("modint: the modulus must be in [1, 2^31)")
	}
	return uint32(m)
}
