package algebra

// Semiring is the arithmetic that a matrix product needs.
type Semiring[T any] interface {
	Zero() T
	One() T
	Add(a, b T) T
	Mul(a, b T) T
}

// Field is a semiring with exact subtraction and division.
type Field[T any] interface {
	Semiring[T]
	Sub(a, b T) T
	// Inv returns 1/a, for an a that is not zero.
	Inv(a T) T
}

// Arithmetic is the semiring of Go's own + and *.
type Arithmetic[T Number] struct{}

// Zero returns 0.
func (Arithmetic[T]) Zero() T { return 0 }

// One returns 1.
func (Arithmetic[T]) One() T { return 1 }

// Add returns a + b.
func (Arithmetic[T]) Add(a, b T) T { return a + b }

// Mul returns a * b.
func (Arithmetic[T]) Mul(a, b T) T { return a * b }

// MinPlus is the semiring of shortest walks, in which [Largest] means no walk.
type MinPlus[T Number] struct{}

// Zero returns the length of no walk.
func (MinPlus[T]) Zero() T { return Largest[T]() }

// One returns the length of the empty walk.
func (MinPlus[T]) One() T { return 0 }

// Add returns the shorter of two lengths.
func (MinPlus[T]) Add(a, b T) T { return min(a, b) }

// Mul returns the length of one walk followed by another.
func (MinPlus[T]) Mul(a, b T) T {
	if none := Largest[T](); a == none || b == none {
		return none
	}
	return a + b
}
