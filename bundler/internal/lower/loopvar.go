package lower

import "go/ast"

// loopVariables gives each iteration its own variables, as package loopvar
// describes. By now every range is over something that Go has always allowed.
func (l *lowering) loopVariables(n ast.Node) {
	switch loop := n.(type) {
	case *ast.ForStmt:
		l.usage().SeparateFor(l.Rewriter, loop, l.stack)
	case *ast.RangeStmt:
		l.usage().SeparateRange(l.Rewriter, loop)
	}
}
