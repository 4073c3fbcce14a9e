package lower

// Go 1.12 lets a local alias hide a predeclared or package-level name beyond the
// end of its block, so such an alias is renamed.

import (
	"go/ast"
	"go/token"
)

func (l *lowering) hidingAlias(n ast.Node) {
	spec, ok := n.(*ast.TypeSpec)
	if !ok || !spec.Assign.IsValid() {
		return
	}
	if hidden := l.File.Lookup(spec.Name.Name, token.NoPos); hidden != nil {
		l.Name(hidden, spec.Type.Pos()) // asking for a hidden name renames what hides it
	}
}
