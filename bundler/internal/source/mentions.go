package source

import "go/ast"

// Mentions reports whether an identifier within a node is spelt name, and so
// might change its meaning if the node moved into the scope of a new name.
func Mentions(within ast.Node, name string) bool {
	for n := range ast.Preorder(within) {
		if id, ok := n.(*ast.Ident); ok && id.Name == name {
			return true
		}
	}
	return false
}
