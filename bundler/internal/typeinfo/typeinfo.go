// Package typeinfo has the small queries that go/types lacks and several passes need.
package typeinfo

import (
	"go/ast"
	"go/types"
)

// TypeOf is [types.Info.TypeOf], except that it returns the invalid type and not
// nil for what has no type, such as a name from cgo or the guard of a type switch.
func TypeOf(info *types.Info, e ast.Expr) types.Type {
	if t := info.TypeOf(e); t != nil {
		return t
	}
	return types.Typ[types.Invalid]
}

// Referent returns what a name such as x or pkg.X refers to, or nil for any other expression.
func Referent(info *types.Info, e ast.Expr) types.Object {
	switch e := ast.Unparen(e).(type) {
	case *ast.Ident:
		return info.Uses[e]
	case *ast.SelectorExpr:
		if info.Selections[e] == nil {
			return info.Uses[e.Sel]
		}
	}
	return nil
}

// IsMethod reports whether an object is a method, of an interface or of another type.
func IsMethod(obj types.Object) bool {
	fn, ok := obj.(*types.Func)
	return ok && fn.Signature().Recv() != nil
}

// IsGenericMethod reports whether an object is a method with type parameters of its own.
func IsGenericMethod(obj types.Object) bool {
	return IsMethod(obj) && obj.(*types.Func).Signature().TypeParams().Len() > 0
}

// IsMember reports whether an object is a field or a method.
func IsMember(obj types.Object) bool {
	v, ok := obj.(*types.Var)
	return ok && v.IsField() || IsMethod(obj)
}

// HasPointerReceiver reports whether a method is declared with a pointer receiver.
func HasPointerReceiver(method *types.Func) bool {
	_, ok := types.Unalias(method.Signature().Recv().Type()).(*types.Pointer)
	return ok
}

// ReceiverType returns the defined type that declares a method. It returns nil
// for a function, and for a method of an interface that has no name.
func ReceiverType(fn *types.Func) *types.Named {
	if !IsMethod(fn) {
		return nil
	}
	return NamedBase(fn.Signature().Recv().Type())
}

// IsEmbedded reports whether an object is an embedded field.
func IsEmbedded(obj types.Object) bool {
	field, ok := obj.(*types.Var)
	return ok && field.Embedded()
}

// Deref returns what a pointer type points to, and any other type as it is.
func Deref(t types.Type) types.Type {
	if pointer, ok := t.Underlying().(*types.Pointer); ok {
		return pointer.Elem()
	}
	return t
}

// NamedBase returns the defined type that a receiver's type is or points to, or nil.
func NamedBase(t types.Type) *types.Named {
	named, _ := types.Unalias(Deref(t)).(*types.Named)
	return named
}

// Components returns the types stored inside a value: an array's element, or a struct's fields.
func Components(t types.Type) (components []types.Type) {
	switch t := t.Underlying().(type) {
	case *types.Array:
		components = append(components, t.Elem())
	case *types.Struct:
		for field := range t.Fields() {
			components = append(components, field.Type())
		}
	}
	return components
}

// IsPackageLevel reports whether an object is declared at the top level of a package.
func IsPackageLevel(obj types.Object) bool {
	return obj.Pkg() != nil && obj.Parent() == obj.Pkg().Scope()
}

// IsInterfaceMethod reports whether a function is a method that an interface lists.
func IsInterfaceMethod(fn *types.Func) bool {
	return IsMethod(fn) && types.IsInterface(fn.Signature().Recv().Type())
}

// IsLocalVariable reports whether an object is a variable of a function, other than a parameter or a result.
func IsLocalVariable(obj types.Object) bool {
	v, ok := obj.(*types.Var)
	return ok && v.Kind() == types.LocalVar
}
