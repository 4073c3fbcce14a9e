package link

// A struct literal may name a promoted field, which another package's field could
// hide in the merged file. Unlike a selector, a key cannot spell out its path. So the
// field is merged under a name of its own, and gets the old one back once the literals are nested.

import (
	"go/ast"
	"go/types"
	"slices"

	"example.com/weld/bundler/internal/source"
	"example.com/weld/bundler/internal/typeinfo"
	"example.com/weld/bundler/internal/unembed"
)

func (l *linker) separatePromotedKeys() {
	if len(l.collidingFields) == 0 {
		return
	}
	for _, code := range l.code {
		for literal := range source.Nodes[*ast.CompositeLit](code.Node) {
			l.separateKeys(code.info, literal)
		}
	}
}

func (l *linker) separateKeys(info *types.Info, literal *ast.CompositeLit) {
	s, ok := typeinfo.CoreType(typeinfo.Deref(info.TypeOf(literal))).(*types.Struct)
	if !ok {
		return
	}
	for _, element := range literal.Elts {
		key, _ := source.KeyValue(element)
		id, _ := key.(*ast.Ident)
		if id == nil || !l.collidingFields[id.Name] {
			continue
		}
		field := info.Uses[id]
		isKey := func(direct *types.Var) bool { return direct.Pos() == field.Pos() }
		switch {
		case slices.ContainsFunc(slices.Collect(s.Fields()), isKey), l.members[keyOf(field)] != "":
		case typeinfo.IsEmbedded(field) && !l.declaresField(id.Name, false): // the types' names will differ
		case l.declaresField(id.Name, true):
			l.refuse(id.Pos(), "another package's field %s could hide this one in the bundle; "+
				"write a literal for the embedded struct", id.Name)
		default:
			l.renameMember(field)
			l.lentNames[l.members[keyOf(field)]] = id.Name
		}
	}
}

// declaresField reports whether any struct has an embedded field, or an ordinary one, with a name.
func (l *linker) declaresField(name string, embedded bool) bool {
	for _, s := range l.structs {
		for field := range s.typ.Fields() {
			if field.Name() == name && field.Embedded() == embedded {
				return true
			}
		}
	}
	return false
}

func (l *linker) nestPromotedKeys(f *source.File) (*source.File, error) {
	f, err := unembed.Literals(f)
	if err != nil {
		return nil, err
	}
	return f.Rewrite(func(r *source.Rewriter) error {
		for id := range source.All[*ast.Ident](r.File) {
			if own := l.lentNames[id.Name]; own != "" {
				r.Replace(id, source.Lit(own))
			}
		}
		return nil
	})
}
