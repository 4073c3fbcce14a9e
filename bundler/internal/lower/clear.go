package lower

// clear becomes a call of a helper, so that it can still be deferred or stand in
// a loop's header. The helpers' loops are the ones that compilers recognise and
// replace with a single call of the runtime, which Go 1.18 does not do once it has inlined them.
//
//	clear(dist)        clearInts(dist)
//	clear(seen)        clearBoolMap(seen)
//
// delete cannot remove a NaN key, and for that reason compilers leave the loop as
// it is for keys that may hold one. So if any are left, the loop runs again on the
// same map, seen as one whose keys have the same layout and no floats.

import (
	"fmt"
	"go/ast"
	"go/token"
	"go/types"

	"example.com/weld/bundler/internal/source"
	"example.com/weld/bundler/internal/typeinfo"
)

const (
	clearMap = noInline + `(m T) {
	for key := range m {
		delete(m, key)
	}
}`
	clearFloatMap = `(m T) {
	for key := range m {
		delete(m, key)
	}
	if len(m) == 0 {
		return
	}
	// NaN keys are left. Unless it is inlined, this loop compiles to a call that empties the map.
	defer func(bits U) {
		for key := range bits {
			delete(bits, key)
		}
		if len(bits) > 0 {
			panic("clear cannot remove a NaN key in a build without optimisation")
		}
	}(*(*U)(unsafe.Pointer(&m)))
}`
	clearSlice = noInline + `(s []T) {
	for i := range s {
		s[i] = %s
	}
}`
)

func (l *lowering) clearCall(n ast.Node) {
	call, name := typeinfo.BuiltinCall(l.info, n)
	if name != "clear" {
		return
	}
	if l.mixedClear(call) {
		l.refuseMixedTypes(call, name)
		return
	}
	switch t := typeinfo.CoreType(l.info.TypeOf(call.Args[0])).(type) {
	case *types.Slice:
		template := fmt.Sprintf(clearSlice, source.Zero(t.Elem(), func() string { return "T" }))
		l.Replace(call.Fun, source.Lit(l.function(name+source.TypeLabel(t), call, template, t.Elem())))
	case *types.Map:
		template, bits := clearMap, t
		if l.floats().mayHoldFloat(t.Key()) {
			template, bits = clearFloatMap, types.NewMap(l.withoutFloats(t.Key()), t.Elem())
		}
		l.Replace(call.Fun, source.Lit(l.function(name+source.TypeLabel(t), call, template, t, bits)))
	}
}

// withoutFloats returns a type with the size, alignment and pointers of a key
// type, in which every value equals itself.
func (l *lowering) withoutFloats(key types.Type) types.Type {
	switch t := key.Underlying().(type) {
	case *types.Interface:
		return types.NewArray(types.Typ[types.UnsafePointer], 2)
	case *types.Pointer, *types.Chan:
		return types.Typ[types.UnsafePointer]
	case *types.Array:
		return types.NewArray(l.withoutFloats(t.Elem()), t.Len())
	case *types.Struct:
		fields := make([]*types.Var, t.NumFields())
		for i := range fields {
			name := source.Numbered("field", i+1)
			fields[i] = types.NewField(token.NoPos, l.File.Pkg, name, l.withoutFloats(t.Field(i).Type()), false)
		}
		return types.NewStruct(fields, nil)
	}
	switch key.Underlying().(*types.Basic).Kind() {
	case types.Float32:
		return types.Typ[types.Uint32]
	case types.Float64:
		return types.Typ[types.Uint64]
	case types.Complex64:
		return types.NewArray(types.Typ[types.Uint32], 2)
	case types.Complex128:
		return types.NewArray(types.Typ[types.Uint64], 2)
	default:
		return key.Underlying()
	}
}
