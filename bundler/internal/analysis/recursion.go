package analysis

import (
	"go/ast"
	"go/types"

	"example.com/weld/bundler/internal/source"
	"example.com/weld/bundler/internal/typeinfo"
)

// A Function is a declared function, or a literal that is assigned to a variable or a field.
type Function struct {
	Object types.Object
	Type   *types.Signature
	Body   *ast.BlockStmt
}

// FindRecursion returns a function that may call itself by way of the functions
// that match, and reports whether there is one. A call through an interface may
// reach any method of that name.
func FindRecursion(f *source.File, matches func(Function) bool) (Function, bool) {
	var functions []Function
	byKey := map[string][]Function{}
	for _, fn := range namedFunctions(f) {
		if matches(fn) {
			functions = append(functions, fn)
			byKey[fn.Object.Name()] = append(byKey[fn.Object.Name()], fn)
		}
	}
	entered, left := map[Function]bool{}, map[Function]bool{}
	var visit func(Function) (Function, bool)
	visit = func(fn Function) (Function, bool) {
		if entered[fn] {
			return fn, !left[fn]
		}
		entered[fn] = true
		for id := range source.Nodes[*ast.Ident](fn.Body) {
			for _, callee := range byKey[id.Name] {
				if !mayName(f.Info.Uses[id], callee.Object) {
					continue
				}
				if cyclic, found := visit(callee); found {
					return cyclic, true
				}
			}
		}
		left[fn] = true
		return Function{}, false
	}
	for _, fn := range functions {
		if cyclic, found := visit(fn); found {
			return cyclic, true
		}
	}
	return Function{}, false
}

func mayName(used, function types.Object) bool {
	switch used := used.(type) {
	case *types.Func:
		return used.Origin() == function || typeinfo.IsInterfaceMethod(used) && typeinfo.IsMethod(function)
	case *types.Var:
		return used.Origin() == function
	}
	return false
}

func namedFunctions(f *source.File) (functions []Function) {
	add := func(name, value ast.Expr) {
		literal, ok := value.(*ast.FuncLit)
		if obj := f.Info.ObjectOf(typeinfo.NameIn(name)); ok && obj != nil {
			functions = append(functions, Function{obj, f.Info.TypeOf(literal).(*types.Signature), literal.Body})
		}
	}
	for _, n := range f.Nodes() {
		switch n := n.(type) {
		case *ast.FuncDecl:
			if fn := f.Info.Defs[n.Name].(*types.Func); n.Body != nil {
				functions = append(functions, Function{fn, fn.Signature(), n.Body})
			}
		case *ast.AssignStmt:
			for i, value := range n.Rhs {
				add(n.Lhs[i], value)
			}
		case *ast.ValueSpec:
			for i, value := range n.Values {
				add(n.Names[i], value)
			}
		}
	}
	return functions
}
