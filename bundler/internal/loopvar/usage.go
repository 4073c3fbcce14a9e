// Package loopvar spells out how long a loop's variables live, so that the loop
// means the same before and after Go 1.22.
//
// Before 1.22 a loop declares its variables once; since then each iteration has
// its own. The rules differ only for a variable that is captured, that is, one
// that can be reached after its iteration, so other loops are left alone.
package loopvar

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"

	"example.com/weld/bundler/internal/source"
)

// An Access is a set of ways to use a variable, other than reading it.
type Access uint8

// The kinds of access. Those to a field or an array element count for the whole variable.
const (
	Assigned  Access = 1 << iota
	Addressed        // by &, a pointer method, or slicing an array
	Enclosed         // mentioned in a function literal that may be called later

	Captured = Addressed | Enclosed
	Changed  = Assigned | Addressed
)

// Usage tells what a file does with its variables and labels.
type Usage struct {
	info     *types.Info
	accesses map[types.Object][]accessAt
	all      map[types.Object]Access
	gotos    map[types.Object]bool
}

type accessAt struct {
	access Access
	pos    token.Pos
}

// Analyze finds the usage in a file.
func Analyze(f *source.File) *Usage {
	u := &Usage{f.Info, map[types.Object][]accessAt{}, map[types.Object]Access{}, map[types.Object]bool{}}
	ast.PreorderStack(f.AST, nil, func(n ast.Node, stack []ast.Node) bool {
		switch n := n.(type) {
		case *ast.BranchStmt:
			if n.Tok == token.GOTO {
				u.gotos[f.Info.Uses[n.Label]] = true
			}
		case *ast.Ident:
			if v, ok := f.Info.Uses[n].(*types.Var); ok && !v.IsField() {
				if access := u.storageAccess(n, stack) | enclosure(v, stack); access != 0 {
					u.accesses[v] = append(u.accesses[v], accessAt{access, n.Pos()})
					u.all[v] |= access
				}
			}
		}
		return true
	})
	return u
}

// Has reports whether a variable is accessed anywhere in one of the given ways.
func (u *Usage) Has(v types.Object, access Access) bool { return u.all[v]&access != 0 }

// ChangesDuring reports whether a variable may change while a statement or an
// expression in its scope runs.
func (u *Usage) ChangesDuring(v types.Object, n ast.Node) bool {
	if v.Parent() == v.Pkg().Scope() || u.Has(v, Addressed) || u.Has(v, Enclosed) && u.Has(v, Assigned) {
		return true
	}
	return u.hasWithin(v, Assigned, n)
}

// HasGoto reports whether a goto names the statement's label.
func (u *Usage) HasGoto(s *ast.LabeledStmt) bool { return u.gotos[u.info.Defs[s.Label]] }

func (u *Usage) hasWithin(v types.Object, access Access, n ast.Node) bool {
	accesses := u.accesses[v] // in source order
	first, _ := slices.BinarySearchFunc(accesses, n.Pos(), func(a accessAt, pos token.Pos) int { return int(a.pos - pos) })
	for _, a := range accesses[first:] {
		if a.pos >= n.End() {
			break
		}
		if a.access&access != 0 {
			return true
		}
	}
	return false
}

// captured returns the captured variables among those that the names declare.
func (u *Usage) captured(names ...ast.Expr) []types.Object {
	var vars []types.Object
	for _, name := range names {
		if id, ok := name.(*ast.Ident); ok && u.Has(u.info.Defs[id], Captured) {
			vars = append(vars, u.info.Defs[id])
		}
	}
	return vars
}

// storageAccess climbs from a variable through the expressions that denote a
// part of it, and tells what the first other node does with that part.
func (u *Usage) storageAccess(part ast.Expr, stack []ast.Node) Access {
	for _, parent := range slices.Backward(stack) {
		switch p := parent.(type) {
		case *ast.ParenExpr:
			part = p
			continue
		case *ast.IndexExpr:
			if p.X == part && u.mayBeArray(part) {
				part = p
				continue
			}
		case *ast.SelectorExpr:
			sel := u.info.Selections[p]
			if sel == nil || sel.Indirect() {
				return 0
			}
			method, ok := sel.Obj().(*types.Func)
			if !ok {
				part = p
				continue
			}
			_, pointer := types.Unalias(method.Signature().Recv().Type()).(*types.Pointer)
			return when(pointer, Addressed)
		case *ast.SliceExpr:
			return when(p.X == part && u.mayBeArray(part), Addressed)
		case *ast.UnaryExpr:
			return when(p.Op == token.AND, Addressed)
		case *ast.AssignStmt:
			return when(part.Pos() < p.TokPos, Assigned)
		case *ast.RangeStmt:
			return when(part != p.X, Assigned)
		case *ast.IncDecStmt:
			return Assigned
		}
		break
	}
	return 0
}

func (u *Usage) mayBeArray(e ast.Expr) bool {
	return slices.ContainsFunc(source.Underlyings(u.info.TypeOf(e)), func(t types.Type) bool {
		_, ok := t.(*types.Array)
		return ok
	})
}

// enclosure tells whether the stack enters a function literal within the
// variable's scope, other than one that is called on the spot.
func enclosure(v *types.Var, stack []ast.Node) Access {
	if v.Kind() == types.PackageVar {
		return 0
	}
	for i := len(stack) - 1; i >= 2 && stack[i].Pos() > v.Pos(); i-- {
		literal, ok := stack[i].(*ast.FuncLit)
		if !ok {
			continue
		}
		if call, ok := stack[i-1].(*ast.CallExpr); !ok || call.Fun != literal {
			return Enclosed
		}
		switch stack[i-2].(type) {
		case *ast.GoStmt, *ast.DeferStmt:
			return Enclosed
		}
	}
	return 0
}

func when(condition bool, access Access) Access {
	if condition {
		return access
	}
	return 0
}
