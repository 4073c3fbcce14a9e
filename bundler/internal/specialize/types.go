package specialize

import (
	"go/types"
	"slices"
)

// A declaredType is a *types.Named or a *types.Alias.
type declaredType interface {
	types.Type
	Obj() *types.TypeName
	TypeParams() *types.TypeParamList
	TypeArgs() *types.TypeList
}

func asTypeParam(t types.Type) *types.TypeParam {
	param, _ := types.Unalias(t).(*types.TypeParam)
	return param
}

// isConstraint reports whether a type is an interface that no value can have.
func isConstraint(t types.Type) bool {
	iface, ok := t.Underlying().(*types.Interface)
	return ok && !iface.IsMethodSet()
}

// isBasic reports whether a type is a basic one of some kinds, named or not.
func isBasic(t types.Type, kinds types.BasicInfo) bool {
	basic, ok := t.Underlying().(*types.Basic)
	return ok && basic.Info()&kinds != 0
}

// namedBase returns the defined type that a type is or points to, or nil.
func namedBase(t types.Type) *types.Named {
	if pointer, ok := types.Unalias(t).(*types.Pointer); ok {
		t = pointer.Elem()
	}
	named, _ := types.Unalias(t).(*types.Named)
	return named
}

// embeddedType returns the type that names an embedded field.
func embeddedType(field *types.Var) types.Type {
	if pointer, ok := field.Type().(*types.Pointer); ok {
		return pointer.Elem()
	}
	return field.Type()
}

// typeParams returns the type parameters that a declaration brings into scope.
func typeParams(obj types.Object) []*types.TypeParam {
	switch t := obj.Type().(type) {
	case *types.Signature:
		return slices.AppendSeq(slices.Collect(t.RecvTypeParams().TypeParams()), t.TypeParams().TypeParams())
	case declaredType:
		return slices.Collect(t.TypeParams().TypeParams())
	}
	return nil
}

// inspectType calls visit for a type and, while that returns true, for the types
// that spell it. It does not look behind the name of a defined type.
func inspectType(t types.Type, visit func(types.Type) bool) {
	if !visit(t) {
		return
	}
	switch t := t.(type) {
	case *types.Alias:
		inspectType(t.Rhs(), visit)
	case *types.Named:
		for arg := range t.TypeArgs().Types() {
			inspectType(arg, visit)
		}
	case *types.Struct:
		for field := range t.Fields() {
			inspectType(field.Type(), visit)
		}
	case *types.Interface:
		for method := range t.Methods() {
			inspectType(method.Type(), visit)
		}
	case *types.Signature:
		inspectType(t.Params(), visit)
		inspectType(t.Results(), visit)
	case *types.Tuple:
		for v := range t.Variables() {
			inspectType(v.Type(), visit)
		}
	case *types.Map:
		inspectType(t.Key(), visit)
		inspectType(t.Elem(), visit)
	case interface{ Elem() types.Type }:
		inspectType(t.Elem(), visit)
	}
}
