package backport

import (
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"

	"example.com/weld/bundler/internal/source"
	"example.com/weld/bundler/internal/target"
	"example.com/weld/bundler/internal/typeinfo"
)

// A survey lists a program's uses of the standard library, with the calls and constants that may reach them.
type survey struct {
	*source.File
	uses     []use
	usesOf   map[string][]use    // by the symbol's name
	abstract []*ast.SelectorExpr // the uses of methods of the program's interfaces and constraints
	calls    []*ast.CallExpr
	strings  []ast.Expr // the constant strings that are written out, without their parts
}

// A use is where the program names a standard symbol.
type use struct {
	symbol
	file *source.File
	name *ast.SelectorExpr
	call *ast.CallExpr // of the symbol, or nil
}

func newSurvey(f *source.File, t *target.Target) *survey {
	s := &survey{File: f, usesOf: map[string][]use{}}
	symbols := map[types.Object]symbol{}
	for _, n := range f.Nodes() {
		switch n := n.(type) {
		case *ast.CallExpr:
			s.calls = append(s.calls, n)
		case *ast.BasicLit:
			if n.Kind == token.STRING {
				s.noteString(n)
			}
		case *ast.BinaryExpr:
			if n.Op == token.ADD {
				s.noteString(n)
			}
		case *ast.SelectorExpr:
			obj := f.Info.Uses[n.Sel]
			if fn, ok := obj.(*types.Func); ok && fn.Pkg() == f.Pkg && typeinfo.IsInterfaceMethod(fn) {
				s.abstract = append(s.abstract, n)
			}
			if obj == nil || obj.Pkg() == nil || obj.Pkg() == f.Pkg {
				continue
			}
			if _, known := symbols[obj]; !known && t.Standard(obj.Pkg().Path()) {
				symbols[obj], _ = target.SymbolOf(obj)
			}
			if symbols[obj] != (symbol{}) {
				s.noteUse(use{symbol: symbols[obj], file: f, name: n})
			}
		}
	}
	return s
}

func (s *survey) noteUse(u use) {
	// The walk comes to a callee right after its call.
	if n := len(s.calls); n > 0 {
		callee := s.calls[n-1].Fun
		if index, ok := callee.(*ast.IndexExpr); ok {
			callee = index.X
		}
		if callee == u.name {
			u.call = s.calls[n-1]
		}
	}
	name := u.String()
	s.uses, s.usesOf[name] = append(s.uses, u), append(s.usesOf[name], u)
}

func (s *survey) noteString(e ast.Expr) {
	// Unlike Pos, End does not walk down a long sum.
	if n := len(s.strings); (n == 0 || e.End() > s.strings[n-1].End()) && s.isText(e) {
		s.strings = append(s.strings, e)
	}
}

func (s *survey) isText(e ast.Expr) bool {
	value := s.Info.Types[e].Value
	return value != nil && value.Kind() == constant.String
}

// text returns the value of a constant string.
func (s *survey) text(e ast.Expr) string { return constant.StringVal(s.Info.Types[e].Value) }

// names reports whether the program uses one of some symbols.
func (s *survey) names(symbols ...string) bool {
	for _, name := range symbols {
		if s.usesOf[name] != nil {
			return true
		}
	}
	return false
}

// textsFor returns the constant strings that may be a function's ith argument.
// If one call's is not constant, that is all of the program's.
func (s *survey) textsFor(function string, i int) (texts []ast.Expr) {
	for _, u := range s.usesOf[function] {
		if !s.isText(u.argument(i)) {
			return s.strings
		}
		texts = append(texts, u.argument(i))
	}
	return texts
}

// node returns where a use is reported.
func (u use) node() ast.Node {
	if u.Type != "" {
		return u.name.Sel
	}
	return u.name
}

// isPlainCall reports whether the use is f(a, b) or x.f(a, b), with an expression for each argument.
func (u use) isPlainCall() bool {
	selection := u.file.Info.Selections[u.name]
	if u.call == nil || selection != nil && selection.Kind() != types.MethodVal {
		return false
	}
	if len(u.call.Args) != 1 {
		return true
	}
	_, several := u.file.Info.TypeOf(u.call.Args[0]).(*types.Tuple)
	return !several
}

// argument returns the ith argument, or nil if that is not written at the use.
func (u use) argument(i int) ast.Expr {
	if !u.isPlainCall() {
		return nil
	}
	return u.call.Args[i]
}

// number returns the ith argument if that is a constant integer, or else 0.
func (u use) number(i int) int64 {
	n, _ := typeinfo.ConstantInt(u.file.Info, u.argument(i))
	return n
}
