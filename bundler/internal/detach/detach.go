// Package detach turns an embedded field into an ordinary one, for when the field
// must keep its name and its type cannot. Selectors spell out their paths, and
// promoted methods are written by hand:
//
//	type family struct{ *tree.Graph }     type family struct{ Graph *TreeGraph }
//	f.Root                                f.Graph.Root
//	                                      func (x family) Top() int { return x.Graph.Top() }
package detach

import (
	"go/ast"
	"go/types"
	"slices"

	"example.com/weld/bundler/internal/shake"
	"example.com/weld/bundler/internal/source"
)

type detacher struct {
	*source.Rewriter
	names map[*types.Var]string // of the detached fields
	live  *shake.Live
}

// A Namer returns the name that an embedded field must have, or "" to leave the
// field alone. It is given the name of the field's type, as the struct spells it.
type Namer func(f *source.File, field *ast.Ident) string

// Fields detaches the fields that nameOf names.
func Fields(f *source.File, nameOf Namer) (*source.File, error) {
	after, err := f.Rewrite(func(r *source.Rewriter) error {
		d := detacher{r, map[*types.Var]string{}, shake.Of(r.File)}
		d.nameFields(nameOf)
		for n := range ast.Preorder(r.File.AST) {
			switch n := n.(type) {
			case *ast.Ident:
				if field, ok := r.File.Info.Uses[n].(*types.Var); ok && d.names[field.Origin()] != "" {
					r.Replace(n, source.Lit(d.names[field.Origin()]))
				}
			case *ast.SelectorExpr:
				if sel := r.File.Info.Selections[n]; sel != nil && sel.Kind() != types.MethodExpr && d.affects(sel.Recv()) {
					r.After(n.X, source.Lit(d.path(sel)))
				}
			}
		}
		for _, decl := range r.File.AST.Decls {
			if err := d.forward(decl); err != nil {
				return err
			}
		}
		return d.refuseLocalTypes()
	})
	if err != nil {
		return nil, err
	}
	return after, compareMethodSets(f, after)
}

func (d detacher) nameFields(nameOf Namer) {
	for n := range ast.Preorder(d.File.AST) {
		if s, ok := n.(*ast.StructType); ok {
			for _, field := range s.Fields.List {
				if field.Names == nil {
					d.nameField(field, nameOf)
				}
			}
		}
	}
}

func (d detacher) nameField(field *ast.Field, nameOf Namer) {
	for part := range ast.Preorder(field.Type) {
		id, _ := part.(*ast.Ident)
		if v, ok := d.File.Info.Defs[id].(*types.Var); ok {
			if d.names[v] = nameOf(d.File, id); d.names[v] != "" {
				d.Before(field, source.Lit(d.names[v]+" "))
			}
			return
		}
	}
}

// affects reports whether a type embeds a detached field, at any depth.
func (d detacher) affects(t types.Type) bool {
	if pointer, ok := t.Underlying().(*types.Pointer); ok {
		t = pointer.Elem()
	}
	return slices.ContainsFunc(source.Members(t), func(member types.Object) bool {
		field, ok := member.(*types.Var)
		return ok && d.names[field.Origin()] != ""
	})
}

// path spells the embedded fields that a selector goes through, as ".A.B".
func (d detacher) path(sel *types.Selection) (path string) {
	for _, field := range source.ImplicitFields(sel) {
		if field.Pkg() != d.File.Pkg {
			break
		}
		if name := d.names[field]; name != "" {
			path += "." + name
		} else {
			path += "." + field.Name()
		}
	}
	return path
}
