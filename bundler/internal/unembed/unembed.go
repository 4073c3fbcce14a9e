// Package unembed turns an embedded field into an ordinary one, for when the field
// must keep its name and its type cannot. Selectors spell out their paths, and
// forwarding methods replace the promoted ones:
//
//	type family struct{ *tree.Graph }     type family struct{ Graph *TreeGraph }
//	f.Root                                f.Graph.Root
//	                                      func (x family) Top() int { return x.Graph.Top() }
package unembed

import (
	"go/ast"
	"go/types"
	"slices"

	"example.com/weld/bundler/internal/shake"
	"example.com/weld/bundler/internal/source"
	"example.com/weld/bundler/internal/typeinfo"
)

type unembedder struct {
	*source.Rewriter
	names map[*types.Var]string // of the unembedded fields
	live  *shake.Live
}

// A Namer returns the name that an embedded field must have, or "" to leave the
// field alone. It is given the name of the field's type, as the struct spells it.
type Namer func(f *source.File, field *ast.Ident) string

// Fields unembeds the fields that nameOf names.
func Fields(f *source.File, nameOf Namer) (*source.File, error) {
	f, err := Literals(f)
	if err != nil {
		return nil, err
	}
	after, err := f.Rewrite(func(r *source.Rewriter) error {
		u := unembedder{r, map[*types.Var]string{}, shake.Of(r.File)}
		u.nameFields(nameOf)
		u.rewriteUses()
		for _, decl := range r.File.AST.Decls {
			if err := u.forward(decl); err != nil {
				return err
			}
		}
		return u.refuseLocalTypes()
	})
	if err != nil {
		return nil, err
	}
	return after, compareMethodSets(f, after)
}

func (u unembedder) nameFields(nameOf Namer) {
	for s := range source.All[*ast.StructType](u.File) {
		for _, field := range s.Fields.List {
			if field.Names == nil {
				u.nameField(field, nameOf)
			}
		}
	}
}

func (u unembedder) nameField(field *ast.Field, nameOf Namer) {
	for id := range source.Nodes[*ast.Ident](field.Type) {
		if v, ok := u.File.Info.Defs[id].(*types.Var); ok {
			if u.names[v] = nameOf(u.File, id); u.names[v] != "" {
				u.Before(field, source.Lit(u.names[v]+" "))
			}
			return
		}
	}
}

// rewriteUses renames the uses of the fields, and spells out the selectors that go through them.
func (u unembedder) rewriteUses() {
	for _, n := range u.File.Nodes() {
		switch n := n.(type) {
		case *ast.Ident:
			if field, ok := u.File.Info.Uses[n].(*types.Var); ok && u.names[field.Origin()] != "" {
				u.Replace(n, source.Lit(u.names[field.Origin()]))
			}
		case *ast.SelectorExpr:
			sel := u.File.Info.Selections[n]
			if sel != nil && sel.Kind() != types.MethodExpr && u.affects(sel.Recv()) {
				u.After(n.X, source.Lit(u.path(sel)))
			}
		}
	}
}

// affects reports whether a type embeds a unembedded field, at any depth.
func (u unembedder) affects(t types.Type) bool {
	return slices.ContainsFunc(typeinfo.Members(typeinfo.Deref(t)), func(member types.Object) bool {
		field, ok := member.(*types.Var)
		return ok && u.names[field.Origin()] != ""
	})
}

// path spells the embedded fields that a selector goes through, as ".A.B".
func (u unembedder) path(sel *types.Selection) (path string) {
	for _, field := range typeinfo.ImplicitFields(sel) {
		if field.Pkg() != u.File.Pkg {
			break
		}
		if name := u.names[field]; name != "" {
			path += "." + name
		} else {
			path += "." + field.Name()
		}
	}
	return path
}
