package shrink

import (
	"math"
	"slices"
)

// lowerSite lowers many of a call site's values at once.
func (s *shrinker) lowerSite(site uint64) {
	s.eachWindow(s.drawsOf(site), func(from, to int) {
		s.try(lowered(s.best.Draws, s.placesOf(site)[from:to], math.MaxUint64))
	})
	s.try(ranked(s.best.Draws, s.placesOf(site)))
}

// ranked returns a copy of draws in which those at the places are as low as they
// can be, if they keep their order.
func ranked(draws []Draw, places []int) []Draw {
	draws = slices.Clone(draws)
	distances := make([]uint64, len(places))
	for n, i := range places {
		distances[n] = draws[i].distance()
	}
	slices.Sort(distances)
	distances = slices.Compact(distances)
	for _, i := range places {
		rank, _ := slices.BinarySearch(distances, draws[i].distance())
		draws[i].lower(draws[i].distance() - uint64(rank))
	}
	return draws
}

// lowerValues lowers each value: with those that equal it, alone, and with the next.
func (s *shrinker) lowerValues() {
	for i := 0; i < len(s.best.Draws) && len(s.best.Draws)/4 <= s.effort && !s.stopped(); i++ {
		var equal []int
		for j, d := range s.best.Draws {
			if d.Value == s.best.Draws[i].Value && d.distance() > 0 && !s.counts[d.Site] {
				equal = append(equal, j)
			}
		}
		s.lowerTogether(equal...)
		s.lowerTogether(i)
		s.lowerTogether(i, i+1)
	}
}

// lowerTogether lowers the draws at the places, which are in ascending order, by the same amount.
func (s *shrinker) lowerTogether(places ...int) {
	draws := s.best.Draws
	if len(places) == 0 || places[len(places)-1] >= len(draws) {
		return
	}
	room := uint64(math.MaxUint64)
	for _, i := range places {
		room = min(room, draws[i].distance())
	}
	lowersTo := func(distance uint64) bool { return distance < room && s.try(lowered(draws, places, room-distance)) }
	if lowersTo(0) || lowersTo(1) || lowersTo(2) || lowersTo(3) || room <= 4 {
		return
	}
	// Bisecting is long, and of no use for a value that cannot change at all.
	low, high := uint64(3), room
	for _, distance := range []uint64{10, 100, room / 2, room - 1, room - 2} {
		if lowersTo(distance) {
			high = distance
			break
		}
	}
	for high < room && low+1 < high {
		if middle := low + (high-low)/2; lowersTo(middle) {
			high = middle
		} else {
			low = middle
		}
	}
}
