// Checker accepts any values that satisfy every clause.
package main

import "example.com/weld/problems/library-checker/internal/verdict"

func main() { verdict.Main(check) }

func check(input, output, answer *verdict.File) {
	answer.Expect("s")
	status := answer.Word()
	if output.Expect("s", status); status == "UNSATISFIABLE" {
		return
	}
	input.Expect("p", "cnf")
	n, m := input.Int(), input.Int()
	holds := make(map[int]bool, n)
	output.Expect("v")
	for variable := 1; variable <= n; variable++ {
		literal := output.Int()
		if literal != variable && literal != -variable {
			output.Reject("found %d, want a literal of variable %d", literal, variable)
		}
		holds[literal] = true
	}
	output.Expect("0")
	for range m {
		a, b := input.Int(), input.Int()
		if input.Expect("0"); !holds[a] && !holds[b] {
			output.Reject("the clause %d %d does not hold", a, b)
		}
	}
}
