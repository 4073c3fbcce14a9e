package lower

// The newer functions of package unsafe become helpers that build or take apart
// the header of a slice or a string, which every compiler lays out alike:
//
//	unsafe.String(p, n)        unsafeString(p, n)

import (
	"fmt"
	"go/ast"
	"go/types"

	"example.com/weld/bundler/internal/source"
)

const (
	addOffset = `(p unsafe.Pointer, n T) unsafe.Pointer { return unsafe.Pointer(uintptr(p) + uintptr(n)) }`
	dataOf    = `(s T) U { return *(*U)(unsafe.Pointer(&s)) }`
	// A string's header is the start of a slice's, so this makes either.
	fromData = `(p *T, n U) %[2]s {
	if p == nil && n > 0 {
		panic(runtimeError("unsafe.%[1]s: ptr is nil and len is not zero"))
	}
	if size := unsafe.Sizeof(*p); int(n) < 0 || size > 0 && uintptr(n) > -uintptr(unsafe.Pointer(p))/size {
		panic(runtimeError("unsafe.%[1]s: len out of range"))
	}
	header := struct {
		data             *T
		length, capacity int
	}{p, int(n), int(n)}
	return *(*%[2]s)(unsafe.Pointer(&header))
}`
)

func (l *lowering) unsafeAddAndSlice(n ast.Node) {
	switch call, name := l.builtinCall(n); name {
	case "Add":
		l.replaceUnsafe(call, name, addOffset, l.parameter(call, 1))
	case "Slice":
		element := l.info.TypeOf(call).(*types.Slice).Elem()
		l.replaceUnsafe(call, name, fmt.Sprintf(fromData, name, "[]T"), element, l.parameter(call, 1))
	}
}

func (l *lowering) unsafeStringAndData(n ast.Node) {
	switch call, name := l.builtinCall(n); name {
	case "String":
		l.replaceUnsafe(call, name, fmt.Sprintf(fromData, name, "string"), types.Universe.Lookup("byte").Type(), l.parameter(call, 1))
	case "StringData":
		l.replaceUnsafe(call, name, dataOf, types.Typ[types.String], l.info.TypeOf(call))
	case "SliceData":
		l.replaceUnsafe(call, name, dataOf, source.CoreType(l.parameter(call, 0)), l.info.TypeOf(call))
	}
}

func (l *lowering) replaceUnsafe(call *ast.CallExpr, name, template string, args ...types.Type) {
	l.Replace(call.Fun, source.Lit(l.function("unsafe"+name, call, template, args...)))
}
