package effects

import (
	"go/ast"
	"go/token"
	"go/types"

	"golang.org/x/tools/go/types/typeutil"

	"example.com/weld/bundler/internal/source"
)

// A judge finds the level of the expressions of one package.
type judge struct {
	*Analysis
	info *types.Info
}

// typeOf allows for cgo, which has no types here.
func (j judge) typeOf(e ast.Expr) types.Type {
	if t := j.info.TypeOf(e); t != nil {
		return t
	}
	return types.Typ[types.Invalid]
}

func (j judge) all(exprs ...ast.Expr) level {
	worst := timeless
	for _, e := range exprs {
		worst = max(worst, j.expr(e))
	}
	return worst
}

func (j judge) expr(e ast.Expr) level {
	if tv := j.info.Types[e]; tv.Value != nil || tv.IsType() {
		return timeless
	}
	switch e := e.(type) {
	case *ast.FuncLit:
		return timeless
	case *ast.ParenExpr:
		return j.expr(e.X)
	case *ast.Ident:
		return j.name(e)
	case *ast.SelectorExpr:
		return j.selector(e)
	case *ast.CompositeLit:
		return j.literal(e)
	case *ast.UnaryExpr:
		if id, ok := e.X.(*ast.Ident); ok && e.Op == token.AND && j.info.Uses[id] != nil {
			return timeless
		}
		if e.Op != token.ARROW {
			return j.expr(e.X)
		}
	case *ast.BinaryExpr:
		if !j.mayPanic(e) {
			return j.all(e.X, e.Y)
		}
	case *ast.IndexListExpr:
		return timeless // an instance of a function
	case *ast.IndexExpr:
		return j.index(e)
	case *ast.CallExpr:
		return j.call(e)
	}
	return acts
}

func (j judge) name(id *ast.Ident) level {
	v, ok := j.info.Uses[id].(*types.Var)
	if !ok || v.Pkg() == nil || v.Parent() != v.Pkg().Scope() {
		return timeless
	}
	if j.Written(v) || j.of(v) != timeless {
		return reads
	}
	return timeless
}

func (j judge) selector(e *ast.SelectorExpr) level {
	switch sel := j.info.Selections[e]; {
	case sel == nil:
		return j.name(e.Sel)
	case sel.Kind() == types.MethodExpr:
		return timeless
	case sel.Kind() == types.FieldVal && !sel.Indirect():
		return j.expr(e.X)
	}
	return acts
}

func (j judge) literal(e *ast.CompositeLit) level {
	worst := timeless
	_, isStruct := j.typeOf(e).Underlying().(*types.Struct)
	for _, element := range e.Elts {
		if pair, ok := element.(*ast.KeyValueExpr); ok {
			if key := j.info.Types[pair.Key].Type; !isStruct && key != nil {
				if !comparesSafely(key) {
					return acts
				}
				worst = max(worst, j.expr(pair.Key))
			}
			element = pair.Value
		}
		worst = max(worst, j.expr(element))
	}
	return worst
}

func (j judge) index(e *ast.IndexExpr) level {
	switch t := j.typeOf(e.X).Underlying().(type) {
	case *types.Signature:
		return timeless
	case *types.Array:
		if j.constant(e.Index) {
			return j.expr(e.X)
		}
	case *types.Map:
		if comparesSafely(t.Key()) {
			return max(reads, j.all(e.X, e.Index))
		}
	}
	return acts
}

func (j judge) mayPanic(e *ast.BinaryExpr) bool {
	switch e.Op {
	case token.QUO, token.REM:
		basic, ok := j.typeOf(e.Y).Underlying().(*types.Basic)
		return !ok || basic.Info()&types.IsInteger != 0 && !j.constant(e.Y)
	case token.SHL, token.SHR:
		return !j.constant(e.Y)
	case token.EQL, token.NEQ:
		return !comparesSafely(j.typeOf(e.X)) && !comparesSafely(j.typeOf(e.Y))
	}
	return false
}

func (j judge) call(e *ast.CallExpr) level {
	if j.info.Types[e.Fun].IsType() {
		return j.conversion(e)
	}
	switch callee := typeutil.Callee(j.info, e).(type) {
	case *types.Builtin:
		return j.builtin(callee.Name(), e.Args)
	case *types.Func:
		if _, short := j.values[callee.Origin()]; short {
			return max(j.of(callee.Origin()), j.all(e.Args...))
		}
		if j.harmless(callee, e.Args) {
			return j.all(e.Args...)
		}
		if callee.FullName() == "time.Now" {
			return reads
		}
	}
	return acts
}

func (j judge) conversion(e *ast.CallExpr) level {
	if source.IsInterface(j.typeOf(e)) {
		return j.expr(e.Args[0])
	}
	switch j.typeOf(e.Args[0]).Underlying().(type) {
	case *types.Slice, *types.Interface: // the latter may be a type parameter
		switch j.typeOf(e).Underlying().(type) {
		case *types.Slice:
		case *types.Basic:
			return max(reads, j.expr(e.Args[0]))
		default:
			return acts // a short slice does not make an array
		}
	}
	return j.expr(e.Args[0])
}

func (j judge) builtin(name string, args []ast.Expr) level {
	switch name {
	case "new", "min", "max", "complex", "real", "imag":
		return j.all(args...)
	case "len", "cap":
		return max(reads, j.all(args...))
	case "make":
		if j.constant(args[1:]...) {
			return timeless
		}
	}
	return acts
}

func (j judge) constant(exprs ...ast.Expr) bool {
	for _, e := range exprs {
		if j.info.Types[e].Value == nil {
			return false
		}
	}
	return true
}

// comparesSafely reports whether comparing or hashing a value of the type cannot panic.
func comparesSafely(t types.Type) bool {
	switch t := t.Underlying().(type) {
	case *types.Basic, *types.Pointer, *types.Chan:
		return true
	case *types.Array:
		return comparesSafely(t.Elem())
	case *types.Struct:
		for field := range t.Fields() {
			if !comparesSafely(field.Type()) {
				return false
			}
		}
		return true
	}
	return false
}
