package specialize

import (
	"cmp"
	"go/ast"
	"go/types"
	"slices"
	"strings"

	"example.com/weld/bundler/internal/shake"
	"example.com/weld/bundler/internal/source"
)

// An embedded Edge[int] is a field called Edge, and its copy one called EdgeInt.
// That is as good, unless the struct reaches an interface, where %+v or
// reflection can show the name. Then the first such instance is embedded through
// an alias, Edge. There can be only one of those, so any other becomes the
// ordinary field "Edge EdgeFloat64": selectors name it, and methods forward to it.

// A restorer gives embedded instances their field names back.
type restorer struct {
	*source.Rewriter
	info     *types.Info
	restored map[string]string // from an instance's name to the field's
	detached map[string]bool   // the instances that are no longer embedded
	blame    *ast.Ident        // one of those, where it was embedded
}

// restoreFieldNames takes a map from each embedded instance's name to its template's.
func restoreFieldNames(f *source.File, fieldNames map[string]string) (*source.File, error) {
	var last *restorer
	after, err := f.Rewrite(func(r *source.Rewriter) error {
		last = &restorer{Rewriter: r, info: r.File.Info, restored: map[string]string{}, detached: map[string]bool{}}
		last.plan(fieldNames)
		last.edit()
		if last.blame == nil {
			return nil
		}
		return cmp.Or(last.refuseReflection(), last.forwardMethods())
	})
	if err != nil || last.blame == nil {
		return after, err
	}
	return after, last.compareMethodSets(after)
}

func (r *restorer) plan(fieldNames map[string]string) {
	var fields []*ast.Ident
	taken := map[string]bool{} // the names that no alias can have
	for n := range ast.Preorder(r.File.AST) {
		id, _ := n.(*ast.Ident)
		if field, ok := r.info.Defs[id].(*types.Var); ok && field.Embedded() && fieldNames[id.Name] != "" {
			name := fieldNames[id.Name]
			fields, taken[name] = append(fields, id), taken[name] || r.File.Lookup(name, id.Pos()) != nil
		}
	}
	live := shake.Of(r.File)
	for _, id := range fields {
		if r.restored[id.Name] != "" || !live.FieldEscapes(r.info.Defs[id].(*types.Var)) {
			continue
		}
		name := fieldNames[id.Name]
		r.restored[id.Name] = name
		if taken[name] {
			r.detached[id.Name], r.blame = true, cmp.Or(r.blame, id)
		} else {
			taken[name] = true
			r.Append(source.Lit("type " + name + " = " + id.Name))
		}
	}
}

func (r *restorer) edit() {
	for n := range ast.Preorder(r.File.AST) {
		switch n := n.(type) {
		case *ast.Field:
			r.declaration(n)
		case *ast.SelectorExpr:
			r.selector(n)
		case *ast.Ident:
			if field, ok := r.info.Uses[n].(*types.Var); ok && r.nameOf(field) != n.Name {
				r.Replace(n, source.Lit(r.nameOf(field)))
			}
		}
	}
}

func (r *restorer) nameOf(field *types.Var) string {
	if name := r.restored[field.Name()]; name != "" && field.Embedded() {
		return name
	}
	return field.Name()
}

func (r *restorer) declaration(decl *ast.Field) {
	written := decl.Type
	if star, ok := written.(*ast.StarExpr); ok {
		written = star.X
	}
	id, _ := written.(*ast.Ident)
	switch field, ok := r.info.Defs[id].(*types.Var); {
	case !ok || r.restored[id.Name] == "":
	case r.detached[id.Name]:
		r.Before(decl.Type, source.Lit(r.nameOf(field)+" "))
	default:
		r.Replace(id, source.Lit(r.nameOf(field)))
	}
}

// selector writes out the fields that a selector passes through.
func (r *restorer) selector(e *ast.SelectorExpr) {
	selection := r.info.Selections[e]
	if selection != nil && selection.Kind() != types.MethodExpr && len(selection.Index()) > 1 && r.affected(selection.Recv(), nil) {
		r.Before(span(e.Sel), source.Lit(r.path(selection)))
	}
}

// path returns the embedded fields on the way to a selection, as in "Arc.Edge.".
// It stops at the fields of another package's struct, which nothing has changed.
func (r *restorer) path(selection *types.Selection) string {
	var path strings.Builder
	t, indices := selection.Recv(), selection.Index()
	for _, i := range indices[:len(indices)-1] {
		field := structOf(t).Field(i)
		if field.Pkg() != r.File.Pkg {
			break
		}
		path.WriteString(r.nameOf(field) + ".")
		t = field.Type()
	}
	return path.String()
}

// affected reports whether a type embeds a detached instance, at any depth.
func (r *restorer) affected(t types.Type, outer []*types.Struct) bool {
	fields := structOf(t)
	if fields == nil || slices.Contains(outer, fields) {
		return false
	}
	for field := range fields.Fields() {
		if field.Embedded() && (r.detached[field.Name()] || r.affected(field.Type(), append(outer, fields))) {
			return true
		}
	}
	return false
}

// structOf returns the struct that a type is or points to, or nil.
func structOf(t types.Type) *types.Struct {
	if pointer, ok := t.Underlying().(*types.Pointer); ok {
		t = pointer.Elem()
	}
	fields, _ := t.Underlying().(*types.Struct)
	return fields
}

// refuseReflection refuses a program that could tell an embedded field from another.
func (r *restorer) refuseReflection() error {
	for n := range ast.Preorder(r.File.AST) {
		id, _ := n.(*ast.Ident)
		if obj := r.info.Uses[id]; obj != nil && obj.Pkg() != nil && seesEmbedding(obj) {
			return r.refuse(r.blame, obj.Pkg().Name()+"."+obj.Name()+" could tell")
		}
	}
	return nil
}

func seesEmbedding(obj types.Object) bool {
	switch obj.Pkg().Path() {
	case "encoding/json", "encoding/json/v2", "encoding/xml", "html/template", "text/template", "log/slog":
		return true
	case "unsafe":
		return obj.Name() == "Offsetof"
	case "reflect":
		return obj.Name() == "Anonymous" || obj.Name() == "VisibleFields" || strings.HasPrefix(obj.Name(), "FieldByName")
	}
	return false
}

func (r *restorer) refuse(at ast.Node, why string) error {
	return r.File.Errorf(at, "two types named %s are embedded; without generics only one can stay embedded, and %s; give the field a name",
		r.restored[r.blame.Name], why)
}
