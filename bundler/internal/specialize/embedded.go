package specialize

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"

	"example.com/weld/bundler/internal/shake"
	"example.com/weld/bundler/internal/source"
	"example.com/weld/bundler/internal/typeinfo"
	"example.com/weld/bundler/internal/unembed"
)

// An embedded Edge[int] is a field called Edge, and its copy one called EdgeInt.
// That is as good, unless the program can tell, as through %+v or reflection. Then
// one such instance is embedded through an alias, Edge. There can be only
// one of those, so any other is detached, as the field "Edge EdgeFloat64".

// A renaming maps the names of embedded instances to those of their templates.
type renaming map[string]string

// restoreFieldNames gives fields their templates' names back, where the program could tell.
func restoreFieldNames(f *source.File, fieldNames renaming) (*source.File, error) {
	var detached renaming
	f, err := f.Rewrite(func(r *source.Rewriter) (err error) {
		var aliased renaming
		aliased, detached, err = planFieldNames(r, fieldNames)
		for id := range source.All[*ast.Ident](r.File) {
			if aliased[id.Name] != "" && typeinfo.IsEmbedded(r.File.Info.ObjectOf(id)) {
				r.Replace(id, source.Lit(aliased[id.Name]))
			}
		}
		return err
	})
	if err != nil || len(detached) == 0 {
		return f, err
	}
	return unembed.Fields(f, func(_ *source.File, field *ast.Ident) string { return detached[field.Name] })
}

// planFieldNames declares the aliases, and returns the parts of fieldNames to alias and to detach.
func planFieldNames(r *source.Rewriter, fieldNames renaming) (aliased, detached renaming, err error) {
	live := shake.Of(r.File)
	var first, rest []*types.Var // the fields whose names show
	taken := map[string]bool{}   // the names that no alias can have
	ast.PreorderStack(r.File.AST, nil, func(n ast.Node, stack []ast.Node) bool {
		id, _ := n.(*ast.Ident)
		if field := r.File.Info.Defs[id]; typeinfo.IsEmbedded(field) && fieldNames[id.Name] != "" {
			name := fieldNames[id.Name]
			taken[name] = taken[name] || r.File.Lookup(name, id.Pos()) != nil
			switch {
			case !nameMatters(live, field.(*types.Var), name):
			case inDefinedStruct(stack):
				rest = append(rest, field.(*types.Var))
			default: // a struct with no name cannot have methods that forward
				first = append(first, field.(*types.Var))
			}
		}
		return true
	})
	aliased, detached = renaming{}, renaming{}
	for _, field := range slices.Concat(first, rest) {
		switch instance, name := field.Name(), fieldNames[field.Name()]; {
		case aliased[instance] != "":
		case !taken[name]:
			aliased[instance], taken[name] = name, true
			r.Append(source.Lit("type " + name + " = " + instance))
		case live.ShowsEmbedding(field):
			return nil, nil, r.File.Errorf(source.Span{From: field.Pos()}, "two types named %s are embedded; "+
				"without generics only one can stay embedded, and the program could tell; give the field a name", name)
		default:
			detached[instance] = name
		}
	}
	return aliased, detached, nil
}

// nameMatters reports whether the program could tell that a field has lost a name:
// it may print the name, or look for a method that the name would hide.
func nameMatters(live *shake.Live, field *types.Var, name string) bool {
	named := types.NewField(token.NoPos, field.Pkg(), name, nil, true)
	return live.ShowsName(field) || live.FieldEscapes(field) && live.Demanded(named)
}

// inDefinedStruct reports whether the innermost struct around a node defines a type.
func inDefinedStruct(stack []ast.Node) bool {
	for i, n := range slices.Backward(stack) {
		if _, ok := n.(*ast.StructType); ok {
			spec, ok := stack[i-1].(*ast.TypeSpec)
			return ok && !spec.Assign.IsValid()
		}
	}
	return false
}
