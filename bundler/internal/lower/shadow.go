package lower

// Go 1.12 lets a local alias with a predeclared name hide that name for the rest
// of the file, so such an alias is renamed.

import (
	"go/ast"
	"go/types"
)

func (l *lowering) aliasOfPredeclaredName(n ast.Node) {
	if spec, ok := n.(*ast.TypeSpec); ok && spec.Assign.IsValid() && types.Universe.Lookup(spec.Name.Name) != nil {
		if l.info.Defs[spec.Name].Parent() != l.File.Pkg.Scope() {
			l.Predeclared(spec.Name.Name, spec.Type.Pos()) // asking for a hidden name renames what hides it
		}
	}
}
