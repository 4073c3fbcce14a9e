package geometry

// Place says where a point lies with respect to a polygon.
type Place int

// The places that [Locate] returns.
const (
	Outside Place = iota
	OnBoundary
	Inside
)

// DoubleArea returns twice the area of a simple polygon of n corners, negated
// if they run clockwise. O(n).
func DoubleArea(polygon []Point) int {
	area := 0
	for i, corner := range polygon {
		area += corner.Cross(polygon[(i+1)%len(polygon)])
	}
	return area
}

// Locate returns where p lies with respect to a simple polygon of n corners. O(n).
func Locate(polygon []Point, p Point) Place {
	inside := false
	for i, low := range polygon {
		high := polygon[(i+1)%len(polygon)]
		if low.Y > high.Y {
			low, high = high, low
		}
		if (Segment{low, high}).Contains(p) {
			return OnBoundary
		}
		if low.Y <= p.Y && p.Y < high.Y && Orientation(low, high, p) > 0 {
			inside = !inside // a ray from p to the right crosses this side
		}
	}
	if inside {
		return Inside
	}
	return Outside
}
