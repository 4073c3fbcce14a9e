package graph

import "example.com/weld/lib/internal/check"

// TwoSAT is a formula on n boolean variables: m clauses that must all hold,
// each with two alternatives.
type TwoSAT struct {
	n       int
	clauses [][2]int // of literals
}

// NewTwoSAT returns a formula with no clauses. It needs n >= 0. O(1).
func NewTwoSAT(n int) *TwoSAT {
	check.Size("graph", n)
	return &TwoSAT{n: n}
}

// Either adds the clause that variable i is a, or variable j is b, or both.
// It needs 0 <= i, j < n. Amortised O(1).
func (f *TwoSAT) Either(i int, a bool, j int, b bool) {
	check.Index("graph", i, f.n)
	check.Index("graph", j, f.n)
	f.clauses = append(f.clauses, [2]int{literal(i, a), literal(j, b)})
}

// Solve returns values that satisfy every clause, if there are any. O(n + m).
func (f *TwoSAT) Solve() ([]bool, bool) {
	implications := make([]Edge, 0, 2*len(f.clauses))
	for _, c := range f.clauses {
		implications = append(implications, Edge{From: c[0] ^ 1, To: c[1]}, Edge{From: c[1] ^ 1, To: c[0]})
	}
	component, _ := Directed(2*f.n, implications).StrongComponents()
	values := make([]bool, f.n)
	for i := range values {
		whenFalse, whenTrue := component[literal(i, false)], component[literal(i, true)]
		if whenFalse == whenTrue {
			return nil, false
		}
		values[i] = whenFalse < whenTrue // the later cannot imply the earlier
	}
	return values, true
}

// literal returns the vertex that says variable i has the given value.
// Its lowest bit is the value, so flipping that negates it.
func literal(i int, value bool) int {
	if value {
		return 2*i + 1
	}
	return 2 * i
}
