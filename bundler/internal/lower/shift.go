package lower

// Before Go 1.13 a shift count is unsigned. A negative count must still panic,
// so a bare conversion serves only for a count that cannot be negative:
//
//	1 << (i & 63)        1 << uint(i & 63)
//	1 << k               1 << shiftInt(k)
//
// Package evalorder has already moved any later call that could change the count.

import (
	"fmt"
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"

	"example.com/weld/bundler/internal/source"
	"example.com/weld/bundler/internal/typeinfo"
)

const (
	shiftError = `type Self struct{}

func (Self) RuntimeError() {}
func (Self) Error() string { return "runtime error: negative shift amount" }`
	checkedCount = `(n T) U {
	if n < 0 {
		panic(%s{})
	}
	return U(n)
}`
)

func (l *lowering) signedShift(n ast.Node) {
	count := shiftCount(n)
	if count == nil {
		return
	}
	t, unsigned := l.info.TypeOf(count), types.Typ[types.Uint]
	untyped := typeinfo.IsBasic(t, types.IsUntyped) // if it is not constant, as in 1 << n, it becomes a uint
	if typeinfo.IsBasic(t, types.IsUnsigned) || untyped && l.isConstant(count) {
		return
	}
	if typeinfo.CoreType(t) == types.Typ[types.Int64] {
		unsigned = types.Typ[types.Uint64]
	}
	shift, isExpr := n.(ast.Expr)
	switch {
	case untyped || l.neverNegative(count) || isExpr && l.unevaluated(shift):
		l.Replace(count, convert(l.Type(unsigned, count.Pos()), count))
	default:
		template := fmt.Sprintf(checkedCount, l.declare("shiftError", shiftError))
		l.Replace(count, convert(l.function("shift"+source.TypeLabel(t), count, template, t, unsigned), count))
	}
}

// runeShift converts a count such as 'e' - 'a', on which Go 1.20's compiler crashes.
func (l *lowering) runeShift(n ast.Node) {
	if count := shiftCount(n); count != nil && l.info.TypeOf(count) == types.Typ[types.UntypedRune] {
		if shift, ok := n.(ast.Expr); !ok || !l.isConstant(shift) {
			l.Replace(count, convert(l.Predeclared("uint", count.Pos()), count))
		}
	}
}

func shiftCount(n ast.Node) ast.Expr {
	switch n := n.(type) {
	case *ast.BinaryExpr:
		if n.Op == token.SHL || n.Op == token.SHR {
			return n.Y
		}
	case *ast.AssignStmt:
		if n.Tok == token.SHL_ASSIGN || n.Tok == token.SHR_ASSIGN {
			return n.Rhs[0]
		}
	}
	return nil
}

func (l *lowering) neverNegative(e ast.Expr) bool {
	if value := l.info.Types[e].Value; value != nil {
		return constant.Sign(value) >= 0
	}
	switch e := ast.Unparen(e).(type) {
	case *ast.BinaryExpr:
		return e.Op == token.AND && (l.neverNegative(e.Y) || l.neverNegative(e.X))
	case *ast.CallExpr:
		_, name := typeinfo.BuiltinCall(l.info, e)
		return name == "len" || name == "cap"
	case *ast.Ident:
		v := l.info.Uses[e]
		body := l.countsFromZero(l.scopeOwners()[v.Parent()], v)
		return body != nil && body.Pos() < e.Pos() && !l.program.MayChangeDuring(v, body)
	}
	return false
}

// scopeOwners returns the node that opens each scope.
func scopeOwners(f *source.File) map[*types.Scope]ast.Node {
	owners := make(map[*types.Scope]ast.Node, len(f.Info.Scopes))
	for n, scope := range f.Info.Scopes {
		owners[scope] = n
	}
	return owners
}

// countsFromZero returns the body of a loop that declares v, and whose header
// starts no iteration with a negative v. Otherwise it returns nil.
func (l *lowering) countsFromZero(loop ast.Node, v types.Object) *ast.BlockStmt {
	switch loop := loop.(type) {
	case *ast.RangeStmt:
		if key, ok := loop.Key.(*ast.Ident); ok && l.info.Defs[key] == v {
			switch typeinfo.CoreType(l.info.TypeOf(loop.X)).(type) {
			case *types.Basic, *types.Slice, *types.Array, *types.Pointer:
				return loop.Body
			}
		}
	case *ast.ForStmt:
		init, _ := loop.Init.(*ast.AssignStmt)
		cond, _ := loop.Cond.(*ast.BinaryExpr)
		post, _ := loop.Post.(*ast.IncDecStmt)
		isV := func(e ast.Expr) bool { return typeinfo.Referent(l.info, e) == v }
		if init == nil || init.Pos() != v.Pos() || cond == nil || !isV(cond.X) || l.program.MayChangeDuring(v, cond) {
			return nil
		}
		atLeast := func(e ast.Expr) bool { return l.isConstant(e) && l.neverNegative(e) }
		down := cond.Op == token.GEQ && atLeast(cond.Y)
		// Being less than something, v cannot overflow.
		up := cond.Op == token.LSS && atLeast(init.Rhs[0]) && post != nil && post.Tok == token.INC && isV(post.X)
		if down || up {
			return loop.Body
		}
	}
	return nil
}
