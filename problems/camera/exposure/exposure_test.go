package exposure_test

import (
	"slices"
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
	corrections := make([]int64, len(targets))
	photo.Calibrate().Lookup(corrections, targets)
	for i, target := range targets {
		if got, want := corrections[i], literal.Correction(pixels, target); got != want {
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

func TestCountsAroundAByte(t *testing.T) {
	var pixels []int
	for i, count := range []int{255, 256, 257, 512, 1, 1000} {
		pixels = append(pixels, slices.Repeat([]int{1 + i*i*i*i*i*300}, count)...)
	}
	rng := random.New(1)
	random.Shuffle(rng, pixels)
	compare(t, pixels, rng.Ints(100, 0, exposure.One+1))
}
