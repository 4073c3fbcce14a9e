package lower

// clear becomes a call of a helper, so that it can still be deferred or stand in
// a loop's header. The helpers' loops are the ones that compilers recognise and
// replace with a single call of the runtime.
//
//	clear(dist)        clearIntSlice(dist)
//	clear(seen)        clearBoolMap(seen)
//
// Only clear can remove a NaN key, so a map that may hold one is refused.

import (
	"fmt"
	"go/ast"
	"go/types"

	"example.com/weld/bundler/internal/source"
)

const (
	clearMap = `(m T) {
	for key := range m {
		delete(m, key)
	}
}`
	clearSlice = `(s []T) {
	for i := range s {
		s[i] = %s
	}
}`
)

func (l *lowering) clearCall(n ast.Node) {
	call, name := l.builtinCall(n)
	if name != "clear" {
		return
	}
	switch t := source.CoreType(l.info.TypeOf(call.Args[0])).(type) {
	case *types.Slice:
		l.Replace(call.Fun, source.Lit(l.function(name+title(t), call, fmt.Sprintf(clearSlice, zero(t.Elem())), t.Elem())))
	case *types.Map:
		if l.floats().mayHoldFloat(t.Key()) {
			l.refuse(call, name, "nothing else removes a NaN, which this map's keys could hold; make a new map, or delete the keys in a loop")
		}
		l.Replace(call.Fun, source.Lit(l.function(name+title(t), call, clearMap, t)))
	default:
		l.refuseMixedTypes(call, name)
	}
}

// zero returns the zero value of a type, for a template that calls the type T.
func zero(t types.Type) string {
	switch {
	case isTypeParam(t):
		return "*new(T)"
	case is(t, types.IsNumeric):
		return "0"
	case is(t, types.IsString):
		return `""`
	case is(t, types.IsBoolean):
		return "false"
	case mayBe[*types.Struct](t), mayBe[*types.Array](t):
		return "T{}"
	}
	return "nil"
}
