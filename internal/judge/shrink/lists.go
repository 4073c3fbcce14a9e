package shrink

import "slices"

// A list is what one draw, its count, is the length of: an array, several arrays,
// the sub-cases, or a graph's vertices.
type list struct {
	count int // the index of the draw
	// perElement is how many draws a call site makes for each element.
	perElement map[uint64]int
	// indexes are the call sites whose range depends on the count.
	indexes map[uint64]bool
}

// maxCount is the largest value that is taken for a count.
const maxCount = 1 << 30

// shortenLists removes elements from each list.
func (s *shrinker) shortenLists() {
	// Most call sites draw no count, and a few of their draws show it.
	const maxMisses = 3
	misses := map[uint64]int{}
	for i := 0; i < len(s.best.Draws) && !s.stopped(); i++ {
		d := s.best.Draws[i]
		if d.distance() == 0 || d.distance() > maxCount || misses[d.Site] == maxMisses {
			continue
		}
		if l, ok := s.listCountedBy(i); ok {
			s.counts[d.Site] = true
			s.shorten(l)
		} else {
			misses[d.Site]++
		}
	}
}

// listCountedBy lowers a draw by one, to see which other draws depend on it.
func (s *shrinker) listCountedBy(count int) (list, bool) {
	l, draws := list{count, map[uint64]int{}, map[uint64]bool{}}, s.best.Draws
	shorter, ok := s.Generate(s.best.Seed, lowered(draws, []int{count}, 1))
	if !ok || len(shorter.Draws) <= count {
		return l, false
	}
	_, before := bySite(draws)
	_, after := bySite(shorter.Draws)
	for site, places := range before {
		if lost := len(places) - len(after[site]); lost > 0 {
			l.perElement[site] = lost
		}
	}
	highest := highestBySite(shorter.Draws[count+1 : scopeEnd(shorter.Draws, count)])
	for site, hi := range highestBySite(draws[count+1 : scopeEnd(draws, count)]) {
		if now, drawn := highest[site]; drawn && now == hi-1 {
			l.indexes[site] = true
		}
	}
	return l, len(l.perElement)+len(l.indexes) > 0
}

func highestBySite(draws []Draw) map[uint64]int64 {
	highest := map[uint64]int64{}
	for _, d := range draws {
		highest[d.Site] = max(highest[d.Site], d.Hi)
	}
	return highest
}

// scopeEnd returns the end of the draws that a count controls, which is where its
// call site draws the next count. Counts that are drawn in a row control all the rest.
func scopeEnd(draws []Draw, count int) int {
	if n := slices.IndexFunc(draws[count+1:], func(d Draw) bool { return d.Site == draws[count].Site }); n > 0 {
		return count + 1 + n
	}
	return len(draws)
}

// A loop makes one of the arrays of a list.
type loop struct {
	heads      []int // the indexes of the draws of the first call site in its body
	perElement int
}

func (p loop) length() int { return len(p.heads) / p.perElement }

// loops returns the loops over the list, and its length.
func (l list) loops(draws []Draw) (loops []loop, length int) {
	sites, places := bySite(draws[:scopeEnd(draws, l.count)][l.count+1:])
	end := -1
	for _, site := range sites {
		if heads := places[site]; l.perElement[site] > 0 && heads[0] > end {
			end = heads[len(heads)-1]
			for i := range heads {
				heads[i] += l.count + 1
			}
			loops = append(loops, loop{heads, l.perElement[site]})
		}
	}
	if len(loops) == 0 {
		return nil, int(min(draws[l.count].Value, maxCount))
	}
	// A tree has one edge less than it has vertices.
	length = loops[0].length()
	if draws[l.count].Value == int64(length+1) {
		length++
	}
	return loops, length
}

func (s *shrinker) shorten(l list) {
	size := func() (length, longest int) {
		if l.count >= len(s.best.Draws) {
			return 0, 0 // the generator has randomness that does not come from lib/random
		}
		_, length = l.loops(s.best.Draws)
		return length, min(length, int(min(s.best.Draws[l.count].distance(), maxCount)))
	}
	s.eachWindow(size, func(from, to int) {
		draws := lowered(s.best.Draws, []int{l.count}, uint64(to-from))
		for _, asColumns := range []bool{false, true} {
			gone := l.elements(s.best.Draws, from, to, asColumns)
			if s.try(without(l.renumbered(draws, from, to), gone)) || s.try(without(draws, gone)) {
				return
			}
		}
	})
}

// elements returns the indexes of the draws that start the elements [from, to).
// Where an element has several, they are either a row or a column of a table.
func (l list) elements(draws []Draw, from, to int, asColumns bool) (places []int) {
	loops, length := l.loops(draws)
	for _, p := range loops {
		for n, place := range p.heads {
			element := n / p.perElement
			if asColumns && p.length() > 0 {
				element = n % p.length()
			}
			if p.length() == length-1 {
				element++ // the first element has no draw in this loop
			}
			if from <= element && element < to {
				places = append(places, place)
			}
		}
	}
	return places
}

// renumbered returns a copy of draws in which each index still means the same
// element once [from, to) is gone, or else the one before those.
func (l list) renumbered(draws []Draw, from, to int) []Draw {
	draws = slices.Clone(draws)
	for i, end := l.count+1, scopeEnd(draws, l.count); i < end; i++ {
		d := &draws[i]
		if index := d.Value - min(max(d.Lo, 0), 1); l.indexes[d.Site] && index >= int64(from) {
			d.Value -= min(int64(to-from), index-int64(from)+1)
		}
	}
	return draws
}

// removeIterations removes iterations from a loop that has no count, such as one that draws whether to go on.
func (s *shrinker) removeIterations(site uint64) {
	s.eachWindow(s.drawsOf(site), func(from, to int) { s.try(without(s.best.Draws, s.placesOf(site)[from:to])) })
}

// drawsOf is the size, for eachWindow, of the list of a call site's draws.
func (s *shrinker) drawsOf(site uint64) func() (length, longest int) {
	return func() (int, int) {
		n := len(s.placesOf(site))
		return n, n
	}
}
