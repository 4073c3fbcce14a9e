// Checker accepts any shortest path that repeats no vertex.
package main

import "example.com/weld/problems/library-checker/internal/verdict"

func main() { verdict.Main(check) }

func check(input, output, answer *verdict.File) {
	claimed := verdict.Agree("distance", output, answer)
	if claimed == -1 {
		return
	}
	n, m := input.Int(), input.Int()
	at, target := input.IntIn(0, n), input.IntIn(0, n)
	weights := make(map[[2]int]int, m)
	for range m {
		edge := [2]int{input.Int(), input.Int()}
		weights[edge] = input.Int()
	}
	visited, length := make([]bool, n), 0
	visited[at] = true
	for range output.IntIn(0, n) {
		from, to := output.Int(), output.Unused("vertex", visited)
		weight, ok := weights[[2]int{from, to}]
		if !ok || from != at {
			output.Reject("%d %d is not an edge out of %d", from, to, at)
		}
		at, length = to, length+weight
	}
	if at != target || length != claimed {
		output.Reject("the path reaches %d at distance %d, not %d at %d", at, length, target, claimed)
	}
}
