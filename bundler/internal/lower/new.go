package lower

// A parameter is a new variable that holds a copy of its argument:
//
//	new(x + 1)        newInt(x + 1)
//
//	                  func newInt(v int) *int { return &v }

import (
	"go/ast"

	"example.com/weld/bundler/internal/source"
	"example.com/weld/bundler/internal/typeinfo"
)

func (l *lowering) newWithValue(n ast.Node) {
	if call, name := typeinfo.BuiltinCall(l.info, n); name == "new" && !l.info.Types[call.Args[0]].IsType() {
		t := l.info.TypeOf(call.Args[0])
		l.Replace(call.Fun, source.Lit(l.function("new"+source.TypeLabel(t), call, "(v T) *T { return &v }", t)))
	}
}
