package lower

// One declaration serves every use of any, and keeps the name of a field that embeds it:
//
//	type any = interface{}

import (
	"go/ast"
	"go/types"

	"example.com/weld/bundler/internal/source"
)

func (l *lowering) anyAlias(n ast.Node) {
	const alias = "type any = interface{}"
	if id, ok := n.(*ast.Ident); ok && id.Name == "any" && l.helpers[alias] == "" {
		if name, ok := l.info.Uses[id].(*types.TypeName); ok && name.Pkg() == nil {
			l.helpers[alias] = id.Name
			l.Append(source.Lit(alias))
		}
	}
}
