// Checker accepts any largest matching.
package main

import "example.com/weld/problems/library-checker/internal/verdict"

func main() { verdict.Main(check) }

func check(input, output, answer *verdict.File) {
	usedLeft, usedRight := make([]bool, input.Int()), make([]bool, input.Int())
	isEdge := map[[2]int]bool{}
	for range input.Int() {
		isEdge[[2]int{input.Int(), input.Int()}] = true
	}
	for range verdict.Agree("size", output, answer) {
		left, right := output.Unused("left vertex", usedLeft), output.Unused("right vertex", usedRight)
		if !isEdge[[2]int{left, right}] {
			output.Reject("no edge joins %d to %d", left, right)
		}
	}
}
