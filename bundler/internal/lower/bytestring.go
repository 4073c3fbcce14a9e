package lower

// Before Go 1.18 the compiler cannot make a string from a slice of a named byte
// or rune type, although go/types accepts that for any version:
//
//	string(row)        string(toBytes(row))

import (
	"go/ast"
	"go/types"

	"example.com/weld/bundler/internal/source"
	"example.com/weld/bundler/internal/typeinfo"
)

const plainElements = `(s []T) []U {
	plain := make([]U, len(s))
	for i, element := range s {
		plain[i] = U(element)
	}
	return plain
}`

func (l *lowering) namedBytesToString(n ast.Node) {
	call, ok := n.(*ast.CallExpr)
	if !ok || !l.info.Types[call.Fun].IsType() || !typeinfo.IsBasic(l.info.TypeOf(call), types.IsString) {
		return
	}
	slice, ok := typeinfo.CoreType(l.info.TypeOf(call.Args[0])).(*types.Slice)
	if !ok {
		return
	}
	if named, ok := types.Unalias(slice.Elem()).(*types.Named); ok {
		plain := named.Underlying()
		helper := l.function("to"+source.TypeLabel(types.NewSlice(plain)), call, plainElements, named, plain)
		l.Replace(call.Args[0], convert(helper, call.Args[0]))
	}
}
