package exposure_test

import (
	"testing"

	"example.com/weld/lib/random"
	"example.com/weld/problems/camera/brute/literal"
	"example.com/weld/problems/camera/exposure"
	"example.com/weld/problems/camera/gen/cases"
)

func compare(t *testing.T, pixels, targets []int) {
	t.Helper()
	photo := new(exposure.Histogram)
	photo.Add(pixels)
	table := photo.Calibrate()
	for _, target := range targets {
		if got, want := table[target], literal.Correction(pixels, target); got != want {
			t.Fatalf("pixels %v, target %d: got %d, want %d", pixels[:min(len(pixels), 16)], target, got, want)
		}
	}
}

func TestSmallPhotos(t *testing.T) {
	for seed := range int64(40) {
		c := cases.Small(random.New(seed))
		compare(t, c.Pixels, c.Targets)
	}
}

func TestLargestPhotosDoNotOverflow(t *testing.T) {
	for _, brightest := range []int{1, exposure.One} {
		c := cases.Large(random.New(1), brightest)
		compare(t, c.Pixels, []int{c.Targets[0], exposure.One})
	}
}
