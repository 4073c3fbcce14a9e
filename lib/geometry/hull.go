package geometry

import "slices"

// ConvexHull returns the corners of the convex hull of n points, counter-clockwise
// from the least under [Compare]. A point inside a side is no corner, so points
// on a line give its two ends, and equal points give one. O(n log n).
func ConvexHull(points []Point) []Point {
	points = slices.Clone(points)
	slices.SortFunc(points, Compare)
	if points = slices.Compact(points); len(points) < 2 {
		return points
	}
	lower := leftTurns(points)
	slices.Reverse(points)
	return append(lower, leftTurns(points)...)
}

// leftTurns returns the convex chain from the first of the sorted points to the
// last, without the last.
func leftTurns(points []Point) []Point {
	var chain []Point
	for _, p := range points {
		for n := len(chain); n >= 2 && Orientation(chain[n-2], chain[n-1], p) <= 0; n-- {
			chain = chain[:n-1]
		}
		chain = append(chain, p)
	}
	return chain[:len(chain)-1]
}
