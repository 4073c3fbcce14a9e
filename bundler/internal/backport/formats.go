package backport

import (
	"go/ast"
	"go/types"
	"slices"

	"golang.org/x/tools/go/types/typeutil"

	"example.com/weld/bundler/internal/backport/polyfill"
	"example.com/weld/bundler/internal/target"
	"example.com/weld/bundler/internal/typeinfo"
)

// Some verbs print differently on old libraries. Polyfills give %#b and %O for integers and
// lists of them. The rest is refused where the type of an operand shows that it matters.
// Any function that ends in (string, ...any) counts as Printf, since solutions wrap that.

// A printCall is a call of a function like Printf.
type printCall struct {
	*ast.CallExpr
	format   ast.Expr
	operands []ast.Expr
}

func (p *plan) planFormats(s *survey) {
	if !p.differs(target.SignificantDigits) { // the last of these changes
		return
	}
	if p.differs(target.BasePrefixVerbs) && s.printsBasePrefix() {
		for _, name := range []string{"Errorf", "Fprintf", "Printf", "Sprintf"} {
			p.fix(function("fmt", name), target.BasePrefixVerbs)
		}
	}
	calls, written := s.printCalls(), map[ast.Expr]bool{}
	for _, call := range calls {
		written[call.format] = true
	}
	var stored [][]polyfill.FmtVerb // the formats that may reach a call through a variable
	for _, e := range s.strings {
		if verbs := polyfill.FmtVerbs(s.text(e)); !written[e] && slices.ContainsFunc(verbs, mayHaveChanged) {
			stored = append(stored, verbs)
		}
	}
	for _, call := range calls {
		formats := stored
		if s.isText(call.format) {
			formats = [][]polyfill.FmtVerb{polyfill.FmtVerbs(s.text(call.format))}
		}
		p.refuseOperands(s, call, formats)
	}
}

func hasBasePrefix(v polyfill.FmtVerb) bool { return v.Letter == 'O' || v.Letter == 'b' && v.Sharp }

func mayHaveChanged(v polyfill.FmtVerb) bool {
	return v.Sharp || v.Letter == 'O' || v.Letter == 'x' || v.Letter == 'X'
}

func (s *survey) printsBasePrefix() bool {
	formats := slices.Concat(s.textsFor("fmt.Printf", 0), s.textsFor("fmt.Sprintf", 0), s.textsFor("fmt.Errorf", 0),
		s.textsFor("fmt.Fprintf", 1), s.textsFor("fmt.Appendf", 1))
	return slices.ContainsFunc(formats, func(format ast.Expr) bool {
		return slices.ContainsFunc(polyfill.FmtVerbs(s.text(format)), hasBasePrefix)
	})
}

func (s *survey) printCalls() (calls []printCall) {
	for _, call := range s.calls {
		sig, ok := typeinfo.TypeOf(s.Info, call.Fun).Underlying().(*types.Signature)
		if !ok || call.Ellipsis.IsValid() {
			continue
		}
		if i := typeinfo.FormatIndex(sig); i >= 0 && i+1 < len(call.Args) {
			calls = append(calls, printCall{call, call.Args[i], call.Args[i+1:]})
		}
	}
	return calls
}

// refuseOperands refuses the first operand of a call that one of some formats would print differently.
func (p *plan) refuseOperands(s *survey, call printCall, formats [][]polyfill.FmtVerb) {
	for _, verbs := range formats {
		for _, verb := range verbs {
			if verb.Operand >= len(call.operands) || !mayHaveChanged(verb) {
				continue
			}
			operand := call.operands[verb.Operand]
			feature, advice := newerFormat(verb, s.Info.TypeOf(operand))
			if hasBasePrefix(verb) && s.bypassesPolyfill(call, verbs, verb) {
				feature, advice = target.BasePrefixVerbs, writePrefix
			}
			if p.differs(feature) {
				p.refuse(s.File, operand, p.target.Needs(feature)+"; "+advice)
				return
			}
		}
	}
}

const writePrefix = "write the prefix out, as in 0b%b"

// bypassesPolyfill reports whether a call is of another package than fmt, or gives a verb's
// operand to a second verb that would notice how the polyfill wraps it.
func (s *survey) bypassesPolyfill(call printCall, verbs []polyfill.FmtVerb, verb polyfill.FmtVerb) bool {
	if fn := typeutil.StaticCallee(s.Info, call.CallExpr); fn != nil && fn.Pkg() != s.Pkg && fn.Pkg().Path() != "fmt" {
		return true
	}
	isInteger := typeinfo.IsBasic(s.Info.TypeOf(call.operands[verb.Operand]), types.IsInteger)
	return slices.ContainsFunc(verbs, func(other polyfill.FmtVerb) bool {
		notices := !isInteger || other.Letter == 'T' || other.Letter == '*'
		return other.Operand == verb.Operand && !hasBasePrefix(other) && notices
	})
}

// newerFormat returns the change that affects how a verb prints an operand of some type,
// or the zero Feature if there is none or a polyfill makes up for it.
func newerFormat(verb polyfill.FmtVerb, operand types.Type) (feature target.Feature, advice string) {
	isFloat := func(t types.Type) bool { return typeinfo.IsBasic(t, types.IsFloat|types.IsComplex) }
	switch letter := verb.Letter; {
	case hasBasePrefix(verb):
		isInteger := func(t types.Type) bool {
			return typeinfo.IsBasic(t, types.IsInteger) || isNamed(t, "math/big.Int")
		}
		element := innermostElement(operand)
		if !typeinfo.IsBasic(element, types.IsInteger) && prints(element, isInteger) {
			return target.BasePrefixVerbs, writePrefix
		}
	case letter == 'x' || letter == 'X':
		isHexFloat := func(t types.Type) bool { return isFloat(t) || isNamed(t, "math/big.Float") }
		if prints(operand, isHexFloat, "String", "Error") {
			return target.HexFloatFormat, "print math.Float64bits of it"
		}
	case letter == 'g' || letter == 'G':
		if prints(operand, isFloat) {
			return target.SignificantDigits, "use %e or %f"
		}
	case letter == 'v':
		if prints(operand, func(t types.Type) bool { return isNamed(t, "time.Time") }, "GoString") {
			return target.TimeGoString, "use %v"
		}
	}
	return target.Feature{}, ""
}

func innermostElement(t types.Type) types.Type {
	for seen := map[types.Type]bool{}; !seen[t]; {
		seen[t] = true
		switch list := t.Underlying().(type) {
		case *types.Slice:
			t = list.Elem()
		case *types.Array:
			t = list.Elem()
		}
	}
	return t
}

func isNamed(t types.Type, name string) bool {
	named := typeinfo.NamedBase(t)
	return named != nil && types.TypeString(named, nil) == name
}

// prints reports whether fmt comes to a value of a matching type when it prints an operand. It does not
// look into the program's types that have Format or one of the given methods, which print themselves.
func prints(operand types.Type, matches func(types.Type) bool, methods ...string) bool {
	methods = append(methods, "Format")
	seen := map[types.Type]bool{}
	var visit func(t types.Type) bool
	visit = func(t types.Type) bool {
		if seen[t] {
			return false
		}
		seen[t] = true
		if slices.ContainsFunc(methods, func(name string) bool { return hasOwnMethod(t, name) }) {
			return false
		}
		switch parts := t.Underlying().(type) {
		case *types.Slice:
			return visit(parts.Elem())
		case *types.Map:
			return visit(parts.Key()) || visit(parts.Elem())
		case *types.Pointer: // only the operand itself is followed
			_, basic := parts.Elem().Underlying().(*types.Basic)
			return matches(t) || t == operand && !basic && visit(parts.Elem())
		}
		return matches(t) || slices.ContainsFunc(typeinfo.Components(t), visit)
	}
	return visit(operand)
}

func hasOwnMethod(t types.Type, name string) bool {
	found, _, _ := types.LookupFieldOrMethod(t, false, nil, name)
	return typeinfo.IsMethod(found) && found.Pkg() != nil && found.Pkg().Path() == "main"
}
