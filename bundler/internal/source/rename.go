package source

import (
	"go/ast"
	"go/token"
	"go/types"
	"maps"
	"slices"

	"example.com/weld/bundler/internal/typeinfo"
)

// rename plans a new name for a declaration that hides one which new code needs.
func (r *Rewriter) rename(obj types.Object) {
	if _, isType := obj.(*types.TypeName); isType && !r.hiding[obj] {
		// Renaming an embedded type would rename its field too.
		for id := range All[*ast.Ident](r.File) {
			if r.File.Info.Uses[id] == obj && typeinfo.IsEmbedded(r.File.Info.Defs[id]) {
				r.fail(r.File.Errorf(id,
					"embedded type %s hides another %[1]s that the bundle needs; rename the type", id.Name))
				return
			}
		}
	}
	r.hiding[obj] = true
}

// renameAll gives each of some declarations a fresh name.
func (f *File) renameAll(objects map[types.Object]bool) (*File, error) {
	r := f.newRewriter()
	// Keyed by position, as a type switch declares one variable for each clause.
	names := map[token.Pos]string{}
	byPosition := func(a, b types.Object) int { return int(a.Pos() - b.Pos()) }
	for _, obj := range slices.SortedFunc(maps.Keys(objects), byPosition) {
		if names[obj.Pos()] == "" {
			names[obj.Pos()] = r.Fresh(obj.Name())
		}
	}
	for _, spec := range f.AST.Imports {
		if name := names[spec.Pos()]; name != "" && spec.Name == nil {
			r.Before(spec, Lit(name+" "))
		}
	}
	for id := range All[*ast.Ident](f) {
		declared := id.Pos()
		if used := f.Info.Uses[id]; used != nil && used.Pkg() == f.Pkg {
			declared = used.Pos()
		}
		if names[declared] != "" {
			r.Replace(id, Lit(names[declared]))
		}
	}
	return r.apply()
}
