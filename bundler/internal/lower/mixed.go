package lower

// A type parameter may allow types that would each need a different replacement,
// as clear does for a slice and a map. Such code must be specialised first.

import (
	"go/ast"
	"go/types"
	"slices"

	"example.com/weld/bundler/internal/source"
	"example.com/weld/bundler/internal/target"
	"example.com/weld/bundler/internal/typeinfo"
)

// MixedOperations returns the operations that [File] would refuse for that reason.
func MixedOperations(f *source.File, t *target.Target) (calls []ast.Node) {
	l := &lowering{info: f.Info, floats: lazily(newFloatFlow, f)}
	for _, n := range f.Nodes() {
		if !t.Has(target.Clear) && l.mixedClear(n) ||
			!t.Has(target.SliceToArray) && mixedConversion[*types.Array](l, n) ||
			!t.Has(target.SliceToArrayPointer) && mixedConversion[*types.Pointer](l, n) {
			calls = append(calls, n)
		}
	}
	return calls
}

func (l *lowering) mixedClear(n ast.Node) bool {
	call, name := typeinfo.BuiltinCall(l.info, n)
	if name != "clear" {
		return false
	}
	t := typeinfo.CoreType(l.info.TypeOf(call.Args[0]))
	m, isMap := t.(*types.Map)
	return t == nil || isMap && l.floats().mayHoldFloat(m.Key()) && holdsTypeParam(m.Key())
}

// holdsTypeParam reports whether a type's layout depends on a type parameter.
func holdsTypeParam(t types.Type) bool {
	return typeinfo.IsTypeParam(t) || slices.ContainsFunc(typeinfo.Components(t), holdsTypeParam)
}

func mixedConversion[To types.Type](l *lowering, n ast.Node) bool {
	call := sliceConversion[To](l, n)
	if call == nil {
		return false
	}
	return typeinfo.CoreType(l.info.TypeOf(call.Args[0])) == nil || typeinfo.ArrayOf(l.info.TypeOf(call)) == nil
}

func (l *lowering) refuseMixedTypes(at ast.Node, feature string) {
	l.refuse(at, feature, "no one replacement suits all the types that this type parameter allows; "+
		"use --specialize auto to have it rewritten")
}
