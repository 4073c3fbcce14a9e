package effects

import (
	"go/ast"
	"go/token"
	"go/types"
)

// Written reports whether the program assigns to a variable or a part of it,
// or takes an address by which it might.
func (a *Analysis) Written(v *types.Var) bool {
	if a.written == nil {
		a.written = map[*types.Var]bool{}
		for _, pkg := range a.packages {
			for _, file := range pkg.Syntax {
				for n := range ast.Preorder(file) {
					a.noteWrites(pkg.Info, n)
				}
			}
		}
	}
	return a.written[v]
}

func (a *Analysis) noteWrites(info *types.Info, n ast.Node) {
	var targets []ast.Expr
	switch n := n.(type) {
	case *ast.AssignStmt:
		targets = n.Lhs
	case *ast.IncDecStmt:
		targets = []ast.Expr{n.X}
	case *ast.RangeStmt:
		targets = []ast.Expr{n.Key, n.Value}
	case *ast.SliceExpr:
		targets = []ast.Expr{n.X}
	case *ast.UnaryExpr:
		if n.Op == token.AND {
			targets = []ast.Expr{n.X}
		}
	case *ast.SelectorExpr:
		if sel := info.Selections[n]; sel != nil && sel.Kind() == types.MethodVal {
			_, wantsPointer := types.Unalias(sel.Obj().(*types.Func).Signature().Recv().Type()).(*types.Pointer)
			if _, isPointer := sel.Recv().Underlying().(*types.Pointer); wantsPointer && !isPointer {
				targets = []ast.Expr{n.X}
			}
		}
	}
	for _, target := range targets {
		if v := rootOf(info, target); v != nil {
			a.written[v] = true
		}
	}
}

// rootOf returns the variable that an expression such as x.f[i] starts from.
func rootOf(info *types.Info, e ast.Expr) *types.Var {
	switch e := ast.Unparen(e).(type) {
	case *ast.Ident:
		v, _ := info.Uses[e].(*types.Var)
		return v
	case *ast.IndexExpr:
		return rootOf(info, e.X)
	case *ast.SelectorExpr:
		if info.Selections[e] == nil {
			return rootOf(info, e.Sel)
		}
		return rootOf(info, e.X)
	}
	return nil
}
