// Checker accepts the components in any topological order.
package main

import "example.com/weld/problems/library-checker/internal/verdict"

func main() { verdict.Main(check) }

// When no edge leads backwards, no component is split between groups. With as
// many groups as components, each group is then exactly one.
func check(input, output, answer *verdict.File) {
	n, m := input.Int(), input.Int()
	groupOf, listed, remaining := make([]int, n), make([]bool, n), n
	for group := range verdict.Agree("number of components", output, answer) {
		for range output.IntIn(1, n+1) {
			groupOf[output.Unused("vertex", listed)] = group
			remaining--
		}
	}
	if remaining > 0 {
		output.Reject("leaves out %d of the vertices", remaining)
	}
	for range m {
		if from, to := input.IntIn(0, n), input.IntIn(0, n); groupOf[from] > groupOf[to] {
			output.Reject("the edge from %d to %d leads backwards", from, to)
		}
	}
}
