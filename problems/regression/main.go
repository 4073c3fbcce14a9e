// Modified Linear Regression: fit a linear price to N houses of N features
// exactly, and predict the prices of K more.
package main

import (
	"os"

	"example.com/weld/problems/regression/pricing"
	"example.com/weld/templates/fastio"
)

func main() {
	in, out := fastio.NewReader(os.Stdin), fastio.NewWriter(os.Stdout)
	n, k := in.Int(), in.Int()
	var training pricing.Training
	features := make([]int, n)
	for range n {
		in.FillInts(features)
		training.Add(features, in.Int64())
	}
	model := training.Fit()
	for range k {
		in.FillInts(features)
		out.Line(model.Predict(features).String())
	}
	out.Flush()
}
