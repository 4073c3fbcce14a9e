// Checker accepts any cheapest permutation.
package main

import "example.com/weld/problems/library-checker/internal/verdict"

func main() { verdict.Main(check) }

func check(input, output, answer *verdict.File) {
	claimed, total := verdict.Agree("total", output, answer), 0
	taken := make([]bool, input.Int())
	for range taken {
		chosen := output.Unused("column", taken)
		for column := range taken {
			if cost := input.Int(); column == chosen {
				total += cost
			}
		}
	}
	if total != claimed {
		output.Reject("the columns cost %d, not %d", total, claimed)
	}
}
