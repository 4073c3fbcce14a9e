// Camera Calibration Challenge: for each target exposure, find the least
// correction that brightens a photo to it.
package main

import (
	"os"

	"example.com/weld/problems/camera/exposure"
	"example.com/weld/templates/fastio"
)

func main() {
	in, out := fastio.NewReader(os.Stdin), fastio.NewWriter(os.Stdout)
	rows, columns := in.Int(), in.Int()
	photo, row := new(exposure.Histogram), make([]int, columns)
	for range rows {
		in.FillInts(row)
		photo.Add(row)
	}
	table := photo.Calibrate()

	const batch = 2048
	targets, corrections := make([]int, batch), make([]int64, batch)
	for left := in.Int(); left > 0; left -= batch {
		n := min(left, batch)
		in.FillInts(targets[:n])
		table.Lookup(corrections, targets[:n])
		for _, correction := range corrections[:n] {
			out.Int64(correction).Newline()
		}
	}
	out.Flush()
}
