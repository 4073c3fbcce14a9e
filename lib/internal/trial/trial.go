// Package trial is what the library's property tests share.
package trial

import (
	"fmt"
	"math"
	"reflect"
	"strings"
	"testing"

	"example.com/weld/lib/random"
)

// Huge is a size at which a quadratic algorithm would outlast the test's timeout.
const Huge = 1 << 18

// Sizes runs property, rounds times, for each size in [0, limit). Each run has
// its own seed, which a failure reports.
func Sizes(t *testing.T, limit, rounds int, property func(rng *random.Rand, n int)) {
	t.Helper()
	seed := 0
	defer func() {
		if t.Failed() {
			t.Logf("with size %d and seed %d", seed/rounds, seed)
		}
	}()
	for ; seed < limit*rounds; seed++ {
		property(random.New(int64(seed)), seed/rounds)
	}
}

// Equal ends the test unless got and want are deeply equal, or both empty slices.
func Equal[T any](t *testing.T, what string, got, want T) {
	if !reflect.DeepEqual(got, want) && (!isEmpty(got) || !isEmpty(want)) {
		t.Helper()
		t.Fatalf("%s: got %v, want %v", what, got, want)
	}
}

func isEmpty(x any) bool {
	v := reflect.ValueOf(x)
	return v.Kind() == reflect.Slice && v.Len() == 0
}

// True ends the test unless a claim holds.
func True(t *testing.T, claim string, holds bool) {
	if !holds {
		t.Helper()
		t.Fatal("not so:", claim)
	}
}

// Panics fails the test unless each call panics with a text that contains message.
func Panics(t *testing.T, message string, calls ...func()) {
	t.Helper()
	for i, call := range calls {
		if got := fmt.Sprint(recovered(call)); !strings.Contains(got, message) {
			t.Errorf("call %d: the panic is %s, want %q", i, got, message)
		}
	}
}

func recovered(call func()) (value any) {
	defer func() { value = recover() }()
	call()
	return nil
}

// Ranges calls visit for every range within [0, n), empty ones included.
func Ranges(n int, visit func(lo, hi int)) {
	for hi := range n + 1 {
		for lo := range hi + 1 {
			visit(lo, hi)
		}
	}
}

// Range returns a range within [0, n), which may be empty.
func Range(rng *random.Rand, n int) (lo, hi int) {
	lo, hi = rng.Range(n + 1)
	return lo, hi - 1
}

// Extremes returns n integers of every magnitude, many at the ends of the type.
func Extremes(rng *random.Rand, n int) []int {
	values := make([]int, n)
	for i := range values {
		ordinary := int(rng.Uint64()) >> rng.Intn(64)
		values[i] = random.Pick(rng, ordinary, ordinary, ordinary, 0, -1, math.MinInt, math.MaxInt)
	}
	return values
}

// Concat is the monoid of joining strings, which does not commute.
type Concat struct{}

// Op returns a followed by b.
func (Concat) Op(a, b string) string { return a + b }

// Identity returns the empty string.
func (Concat) Identity() string { return "" }

// Letters returns n strings of one letter each.
func Letters(rng *random.Rand, n int) []string {
	return strings.Split(rng.String(n, random.Lowercase), "")
}
