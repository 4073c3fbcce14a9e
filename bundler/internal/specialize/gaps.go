package specialize

import (
	"go/ast"
	"go/types"
)

// A gap is a use of generics that the target cannot compile.
type gap struct {
	template *template // specialising it closes the gap
	at       ast.Node
	feature  string
	since    string
	spreads  bool // a copy may hand the trouble on to the generic code that it uses
}

// gaps returns what the target lacks. Real compilers lack more than go/types
// rejects when it is given their version.
func (s *specializer) gaps() []gap {
	var gaps []gap
	for _, t := range s.templates {
		if feature, since := s.newestFeature(t); feature != "" {
			gaps = append(gaps, gap{template: t, at: t.pieces[0].node, feature: feature, since: since})
		}
		if len(t.outer) > 0 && s.before("go1.20") {
			gaps = append(gaps, gap{s.owners[t.outer[0]], t.pieces[0].node, "a type declared inside a generic function", "go1.20", false})
		}
	}
	if s.before("go1.20") && !s.before("go1.18") {
		gaps = append(gaps, s.earlyCompilerGaps()...)
	}
	return gaps
}

// newestFeature returns what a generic declaration uses and the target lacks, if anything.
func (s *specializer) newestFeature(t *template) (feature, since string) {
	_, alias := t.obj.Type().(*types.Alias)
	switch {
	case !t.generic:
	case s.before("go1.26") && s.constrainsItself(t):
		return "a generic type that its own constraints refer to", "go1.26"
	case s.before("go1.24") && alias:
		return "a generic alias", "go1.24"
	case s.before("go1.20") && t.local:
		return "a generic type declared inside a function", "go1.20"
	case s.before("go1.18"):
		return "generic code", "go1.18"
	}
	return "", ""
}

// constrainsItself reports whether a type's constraints lead back to it, through
// any number of type declarations.
func (s *specializer) constrainsItself(t *template) bool {
	if _, isType := t.obj.(*types.TypeName); !isType {
		return false
	}
	seen := map[types.Type]bool{}
	found := false
	var visit func(types.Type) bool
	visit = func(part types.Type) bool {
		if found || seen[part] {
			return false
		}
		seen[part] = true
		switch part := part.(type) {
		case declaredType:
			if obj := part.Obj(); obj == t.obj {
				found = true
			} else if obj.Pkg() == s.File.Pkg {
				inspectType(obj.Type().Underlying(), visit)
				for _, param := range typeParams(obj) {
					inspectType(param.Constraint(), visit)
				}
			}
		case *types.Interface:
			for embedded := range part.EmbeddedTypes() {
				inspectType(embedded, visit)
			}
		case *types.Union:
			for term := range part.Terms() {
				inspectType(term.Type(), visit)
			}
		}
		return true
	}
	for _, param := range typeParams(t.obj) {
		inspectType(param.Constraint(), visit)
	}
	return found
}
