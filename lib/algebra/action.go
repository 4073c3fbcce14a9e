package algebra

// Action is a monoid on S together with updates F that can be applied to a
// whole range at once, knowing only its product and its length.
type Action[S, F any] interface {
	Monoid[S]
	// Apply returns the product of length elements after f is applied to each
	// of them, given their product x before. The length is at least 1. With
	// NoChange it may exceed the true one, and x must come back as it is.
	Apply(f F, x S, length int) S
	// Compose returns the update that does first, and then second.
	Compose(first, second F) F
	// NoChange returns the update that leaves every value as it is.
	NoChange() F
}

// AddSum is the action for adding to a range and asking for sums.
type AddSum[T Number] struct {
	Sum[T]
	additions[T]
}

// Apply adds f to each of length elements.
func (AddSum[T]) Apply(f, x T, length int) T { return x + f*T(length) }

// AddMin is the action for adding to a range and asking for minimums.
type AddMin[T Number] struct {
	Min[T]
	additions[T]
}

// Apply adds f to the minimum.
func (AddMin[T]) Apply(f, x T, _ int) T { return x + f }

// AddMax is the action for adding to a range and asking for maximums.
type AddMax[T Number] struct {
	Max[T]
	additions[T]
}

// Apply adds f to the maximum.
func (AddMax[T]) Apply(f, x T, _ int) T { return x + f }

type additions[T Number] struct{}

func (additions[T]) Compose(first, second T) T { return first + second }

func (additions[T]) NoChange() T { return 0 }
