package graph

import "example.com/weld/lib/internal/check"

// Tree is a rooted tree, cut into heavy paths: each vertex continues its path
// into its largest child, so any way up meets O(log n) paths.
//
// Every method needs its vertices to be in [0, n).
type Tree struct {
	vertices []treeVertex
	preorder []int // a vertex is followed at once by its largest child
}

type treeVertex struct {
	parent, depth, size int
	place               int // in preorder
	top                 int // of its heavy path
}

// NewTree roots the tree with the given undirected edges.
// It needs them to form a tree on [0, n), and 0 <= root < n. O(n).
func NewTree(n int, edges []Edge, root int) *Tree {
	check.Index("graph", root, n)
	g := Undirected(n, edges)
	vertices := make([]treeVertex, n)
	vertices[root] = treeVertex{parent: None, size: 1, top: root}
	downwards := append(make([]int, 0, n), root)
	for i := 0; i < len(downwards); i++ {
		v := downwards[i]
		for _, child := range g.Neighbors(v) {
			if vertices[child].size == 0 {
				vertices[child] = treeVertex{parent: v, depth: vertices[v].depth + 1, size: 1, top: child}
				downwards = append(downwards, child)
			}
		}
	}
	if len(edges) != n-1 || len(downwards) != n {
		panic("graph: the edges do not form a tree")
	}
	largest := filled(n, None)
	for i := n - 1; i > 0; i-- {
		v := downwards[i]
		parent := vertices[v].parent
		vertices[parent].size += vertices[v].size
		if largest[parent] == None || vertices[v].size > vertices[largest[parent]].size {
			largest[parent] = v
		}
	}
	preorder := make([]int, n)
	for _, v := range downwards {
		at := vertices[v]
		preorder[at.place] = v
		end := at.place + at.size
		for _, child := range g.Neighbors(v) {
			if child == largest[v] {
				vertices[child].place, vertices[child].top = at.place+1, at.top
			} else if child != at.parent {
				end -= vertices[child].size
				vertices[child].place = end
			}
		}
	}
	return &Tree{vertices, preorder}
}

// Parent returns the parent of v, or [None] for the root. O(1).
func (t *Tree) Parent(v int) int {
	return t.at(v).parent
}

// Depth returns the number of edges between v and the root. O(1).
func (t *Tree) Depth(v int) int {
	return t.at(v).depth
}

// Subtree returns the places of v and its descendants in a preorder, v's being
// lo. An array in that order turns subtrees into ranges. O(1).
func (t *Tree) Subtree(v int) (lo, hi int) {
	at := t.at(v)
	return at.place, at.place + at.size
}

// LCA returns the lowest common ancestor of u and v. O(log n).
func (t *Tree) LCA(u, v int) int {
	a, b := t.at(u), t.at(v)
	for a.top != b.top {
		if a.place < b.place {
			a, b = b, a
		}
		a = &t.vertices[t.vertices[a.top].parent]
	}
	return t.preorder[min(a.place, b.place)]
}

// Distance returns the number of edges between u and v. O(log n).
func (t *Tree) Distance(u, v int) int {
	return t.Depth(u) + t.Depth(v) - 2*t.Depth(t.LCA(u, v))
}

// Ancestor returns the vertex k edges above v, or [None] if the root is nearer.
// It needs k >= 0. O(log n).
func (t *Tree) Ancestor(v, k int) int {
	if k < 0 {
		panic("graph: Ancestor needs k >= 0")
	}
	at := t.at(v)
	depth := at.depth - k
	if depth < 0 {
		return None
	}
	for t.vertices[at.top].depth > depth {
		at = &t.vertices[t.vertices[at.top].parent]
	}
	return t.preorder[at.place-(at.depth-depth)]
}

func (t *Tree) at(v int) *treeVertex {
	check.Index("graph", v, len(t.vertices))
	return &t.vertices[v]
}
