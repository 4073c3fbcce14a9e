package fastio

import (
	"bytes"
	"strconv"
)

// Float reads a finite decimal number, such as 3, -0.25 or 1e-9.
func (r *Reader) Float() float64 {
	token := r.token("a float")
	v, err := strconv.ParseFloat(string(token), 64)
	// ParseFloat also takes "nan", "inf" and, in newer Go, hexadecimal.
	if err != nil || bytes.ContainsAny(token, "nNxX_") {
		panic(unexpected("a float", token))
	}
	return v
}

// Floats reads n decimal numbers.
func (r *Reader) Floats(n int) []float64 {
	values := make([]float64, n)
	for i := range values {
		values[i] = r.Float()
	}
	return values
}

// Float writes v with the given number of digits after the point.
func (w *Writer) Float(v float64, precision int) *Writer {
	var digits [32]byte
	return w.Bytes(strconv.AppendFloat(digits[:0], v, 'f', precision, 64))
}
