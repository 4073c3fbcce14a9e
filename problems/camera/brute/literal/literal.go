// Package literal answers the camera problem slowly, straight from its definition.
package literal

// Correction returns the least correction that gives pixels the target
// exposure, by bisection. All three are in millionths.
func Correction(pixels []int, target int) int64 {
	const white = 1e12 // a corrected pixel is in millionths of millionths
	lo, hi := int64(0), int64(white)
	for lo < hi {
		correction, total := (lo+hi)/2, int64(0)
		for _, b := range pixels {
			total += min(int64(b)*correction, white)
		}
		if total >= int64(target)*1e6*int64(len(pixels)) {
			hi = correction
		} else {
			lo = correction + 1
		}
	}
	return lo
}
