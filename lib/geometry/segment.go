package geometry

// Segment is the points from A to B, both included. A may equal B.
type Segment struct {
	A, B Point
}

// Contains reports whether p lies on s. O(1).
func (s Segment) Contains(p Point) bool {
	return Orientation(s.A, s.B, p) == 0 && Compare(s.A, p)*Compare(s.B, p) <= 0
}

// Crosses reports whether s and t meet in just one point, an end of neither. O(1).
func (s Segment) Crosses(t Segment) bool {
	return s.separates(t) && t.separates(s)
}

// Intersects reports whether s and t have any point in common. O(1).
func (s Segment) Intersects(t Segment) bool {
	return s.Crosses(t) || s.Contains(t.A) || s.Contains(t.B) || t.Contains(s.A) || t.Contains(s.B)
}

// separates reports whether the ends of t lie on opposite sides of s's line.
func (s Segment) separates(t Segment) bool {
	return Orientation(s.A, s.B, t.A)*Orientation(s.A, s.B, t.B) < 0
}
