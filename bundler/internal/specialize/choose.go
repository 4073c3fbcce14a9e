package specialize

import (
	"go/ast"
	"go/types"
	"slices"

	"golang.org/x/tools/go/types/typeutil"

	"example.com/weld/bundler/internal/inline"
	"example.com/weld/bundler/internal/source"
	"example.com/weld/bundler/internal/target"
	"example.com/weld/bundler/internal/typeinfo"
)

// plan chooses the templates to specialise, and finds their instances. It edits nothing.
func (s *specializer) plan(mode Mode) error {
	if err := s.chooseRequired(mode); err != nil {
		return err
	}
	if mode == Profitable && s.chooseProfitable() {
		obstacle := s.discover()
		if obstacle == nil {
			return nil
		}
		s.notes = nil
		s.noteGeneric("left generic code unspecialised", obstacle)
		s.dropOptional()
	}
	return s.discover()
}

// chooseRequired chooses the templates that the target cannot compile, or that the user wants gone.
func (s *specializer) chooseRequired(mode Mode) error {
	visited := map[*template]bool{}
	for _, g := range s.gaps() {
		switch {
		case mode == Never && g.template.used:
			return s.File.Errorf(g.at, "%s; use --specialize auto to have it rewritten", s.target.Needs(g.feature))
		case g.spreads:
			g.template.chooseWithRelated(visited)
		default:
			g.template.choose()
		}
	}
	if mode != Never {
		for _, call := range s.unlowerable(s.File, s.target) {
			s.around(call).choose()
		}
	}
	for _, t := range s.templates {
		if (mode == Always || !s.target.Has(target.Generics)) && (t.generic || isConstraint(t.obj.Type())) {
			t.choose()
		}
	}
	for _, t := range s.templates {
		t.required = t.chosen
	}
	return nil
}

// chooseProfitable chooses the templates that call a type parameter's methods, the functions in their
// own fields or a sort, and the iterators that could be inlined. It reports whether that added any.
func (s *specializer) chooseProfitable() bool {
	visited := map[*template]bool{}
	for expr, selection := range s.info.Selections {
		param, ok := types.Unalias(s.info.TypeOf(expr.X)).(*types.TypeParam)
		if ok && selection.Kind() != types.FieldVal {
			s.owners[param].chooseWithRelated(visited)
		}
	}
	for _, fn := range inline.Candidates(s.File, s.target) {
		if params := typeParams(fn); len(params) > 0 {
			s.owners[params[0]].chooseWithRelated(visited)
		}
	}
	for call := range source.All[*ast.CallExpr](s.File) {
		if t := s.keepsIndirect(call); t != nil {
			t.chooseWithRelated(visited)
		}
	}
	return s.hasTemplate((*template).optional)
}

// callsBack lists the standard functions whose calls of the program the optimiser makes direct.
var callsBack = []string{
	"sort.Slice", "sort.SliceStable", "sort.Sort", "sort.Stable", "slices.SortFunc", "slices.SortStableFunc",
	"container/heap.Push", "container/heap.Pop",
}

// keepsIndirect returns the generic code that keeps the optimiser from spelling a call's types, or nil.
func (s *specializer) keepsIndirect(call *ast.CallExpr) *template {
	field, _ := ast.Unparen(call.Fun).(*ast.SelectorExpr)
	if selection := s.info.Selections[field]; selection != nil && selection.Kind() == types.FieldVal {
		if named := typeinfo.NamedBase(selection.Recv()); named != nil && named.TypeArgs().Len() > 0 {
			return s.byObject[named.Obj()]
		}
	}
	if fn := typeutil.StaticCallee(s.info, call); fn != nil && slices.Contains(callsBack, fn.FullName()) {
		if t := s.around(call); t != nil && t.generic {
			return t
		}
	}
	return nil
}

// dropOptional leaves only the required templates chosen, and forgets all instances.
func (s *specializer) dropOptional() {
	s.instances, s.err = nil, nil
	clear(s.placeholders)
	for _, t := range s.templates {
		t.chosen, t.plan = t.required, plan{}
	}
}

func (t *template) optional() bool { return t.chosen && !t.required }

func (t *template) choose() {
	if !t.chosen {
		t.chosen = true
		for _, needed := range t.needs {
			needed.choose()
		}
	}
}

// chooseWithRelated also chooses the generic code that a template passes its
// type parameters on to, and the generic types that it is given.
func (t *template) chooseWithRelated(visited map[*template]bool) {
	if !visited[t] {
		visited[t] = true
		t.choose()
		for _, related := range t.related {
			related.chooseWithRelated(visited)
		}
	}
}
