package vet

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"

	"golang.org/x/tools/go/analysis"

	"example.com/weld/bundler/internal/source"
	"example.com/weld/bundler/internal/typeinfo"
	"example.com/weld/bundler/internal/warning"
)

var privateFields = newAnalyzer(warning.PrivateFields,
	"report unsafe or reflect on a standard type's private fields, for another version of Go", checkPrivateFields)

func checkPrivateFields(pass *analysis.Pass, p *program) {
	able := p.imported("unsafe", "Pointer") != nil || p.imported("reflect", "Value") != nil
	if !able || p.target.Version == p.target.Local {
		return
	}
	for call := range source.All[*ast.CallExpr](p.File) {
		t := p.reinterpreted(call)
		if t == nil {
			t = p.reflectedOn(call)
		}
		if t != nil {
			pass.ReportRangef(call, "this relies on the private fields of %s.%s, which may differ between your Go %s "+
				"and the judge's Go %s; use its methods, or test with the judge's compiler through go_command",
				t.Obj().Pkg().Name(), t.Obj().Name(), p.target.Local, p.target.Version)
		}
	}
}

// private returns the standard struct with unexported fields that a type is or points to, or nil.
func (p *program) private(t types.Type) *types.Named {
	named := typeinfo.NamedBase(t)
	if named == nil || named.Obj().Pkg() == nil || !p.target.Standard(named.Obj().Pkg().Path()) {
		return nil
	}
	s, ok := named.Underlying().(*types.Struct)
	if ok && slices.ContainsFunc(slices.Collect(s.Fields()), func(field *types.Var) bool { return !field.Exported() }) {
		return named
	}
	return nil
}

// reinterpreted returns the private type that a conversion to unsafe.Pointer starts from, or nil.
func (p *program) reinterpreted(call *ast.CallExpr) *types.Named {
	if !p.Info.Types[call.Fun].IsType() || p.Info.TypeOf(call).Underlying() != types.Typ[types.UnsafePointer] {
		return nil
	}
	return p.private(p.Info.TypeOf(call.Args[0]))
}

// reflectedOn returns the private type in which a call of reflect.Value.Field or FieldByName
// selects an unexported field, or nil.
func (p *program) reflectedOn(call *ast.CallExpr) *types.Named {
	name, receiver := p.reflectCall(call)
	if name != "Field" && name != "FieldByName" || receiver == nil {
		return nil
	}
	t := p.private(p.reflected(receiver, map[ast.Expr]bool{}))
	if t == nil {
		return nil
	}
	s := t.Underlying().(*types.Struct)
	i, ok := typeinfo.ConstantInt(p.Info, call.Args[0])
	if ok && 0 <= i && i < int64(s.NumFields()) && s.Field(int(i)).Exported() {
		return nil
	}
	if field, _ := typeinfo.ConstantString(p.Info, call.Args[0]); token.IsExported(field) {
		return nil
	}
	return t
}

// reflectCall returns the name of the function or method of package reflect that is called, and a method's receiver.
func (p *program) reflectCall(call *ast.CallExpr) (name string, receiver ast.Expr) {
	fn, ok := p.callee(call).(*types.Func)
	if !ok || fn.Pkg() == nil || fn.Pkg().Path() != "reflect" {
		return "", nil
	}
	if selector, ok := ast.Unparen(call.Fun).(*ast.SelectorExpr); ok && typeinfo.IsMethod(fn) {
		receiver = selector.X
	}
	return fn.Name(), receiver
}

// reflected returns the type that a reflect.Value or Type stands for, or a pointer to it, or else the invalid type.
func (p *program) reflected(value ast.Expr, seen map[ast.Expr]bool) types.Type {
	origins, _ := p.origins(value)
	for _, origin := range origins {
		call, ok := origin.(*ast.CallExpr)
		if !ok || seen[call] {
			continue
		}
		seen[call] = true
		switch name, receiver := p.reflectCall(call); {
		case name == "ValueOf", name == "TypeOf":
			return p.Info.TypeOf(call.Args[0])
		case name == "Indirect":
			return p.reflected(call.Args[0], seen)
		case name == "Elem" && receiver != nil:
			return p.reflected(receiver, seen)
		}
	}
	return types.Typ[types.Invalid]
}
