package lower

// Before Go 1.21, recover cannot tell panic(nil) from no panic. In a program that
// recovers, a value that may be nil is replaced as today's runtime would:
//
//	panic(err)        panic(nonNil(err))

import (
	"go/ast"
	"go/types"
	"go/version"

	"example.com/weld/bundler/internal/source"
)

const nilPanic = `type Self struct{}

func (*Self) Error() string { return "panic called with nil argument" }
func (*Self) RuntimeError() {}`

func (l *lowering) panicWithNil(n ast.Node) {
	call, name := l.builtinCall(n)
	if name != "panic" {
		return
	}
	value := l.info.Types[call.Args[0]]
	if (value.IsNil() || types.IsInterface(value.Type)) && l.recovers() {
		template := "(v interface{}) interface{} {\nif v == nil {\nreturn new(" + l.declare("panicNilError", nilPanic) + ")\n}\nreturn v\n}"
		l.Replace(call.Args[0], convert(l.function("nonNil", call, template), call.Args[0]))
	}
}

// recoversNilPanics reports whether a program calls recover, and expects what Go
// 1.21 does. The language version of the main package decides that for all of it.
func recoversNilPanics(f *source.File) bool {
	if main := f.Pkg.Scope().Lookup("main"); main != nil {
		if input := f.Origin(main.Pos()).Input; input != nil && version.IsValid(input.GoVersion) && version.Compare(input.GoVersion, "go1.21") < 0 {
			return false
		}
	}
	builtin := types.Universe.Lookup("recover")
	for _, obj := range f.Info.Uses {
		if obj == builtin {
			return true
		}
	}
	return false
}
