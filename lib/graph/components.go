package graph

// StrongComponents numbers the strongly connected components from zero, so that
// no edge leads to a lower number. It returns each vertex's number. O(n + m).
func (g *Graph) StrongComponents() (component []int, count int) {
	// Tarjan's search. A vertex's mark is 0 until it is met; then the lowest
	// place on the stack that it reaches, from 1; and at last finished + its component.
	n := g.Len()
	finished := n + 1
	type frame struct{ vertex, nextEdge, place int }
	marks := make([]int, n)
	frames, stack := make([]frame, 0, n), make([]int, 0, n)
	enter := func(v int) {
		stack = append(stack, v)
		marks[v] = len(stack)
		frames = append(frames, frame{v, g.start[v], len(stack)})
	}
	for root := range n {
		if marks[root] == 0 {
			enter(root)
		}
		for len(frames) > 0 {
			at := &frames[len(frames)-1]
			if v := at.vertex; at.nextEdge < g.start[v+1] {
				if to := g.to[at.nextEdge]; marks[to] == 0 {
					enter(to) // the same edge is looked at again on return
				} else {
					marks[v] = min(marks[v], marks[to])
					at.nextEdge++
				}
				continue
			}
			if marks[at.vertex] == at.place {
				for _, v := range stack[at.place-1:] {
					marks[v] = finished + count
				}
				stack = stack[:at.place-1]
				count++
			}
			frames = frames[:len(frames)-1]
		}
	}
	for v := range marks {
		marks[v] = count - 1 - (marks[v] - finished)
	}
	return marks, count
}

// StrongGroups returns the vertices of each of the [Graph.StrongComponents],
// ascending. O(n + m).
func (g *Graph) StrongGroups() [][]int {
	component, count := g.StrongComponents()
	sizes := make([]int, count)
	for _, c := range component {
		sizes[c]++
	}
	groups, space := make([][]int, count), make([]int, len(component))
	for c, size := range sizes {
		groups[c], space = space[:0:size], space[size:]
	}
	for v, c := range component {
		groups[c] = append(groups[c], v)
	}
	return groups
}
