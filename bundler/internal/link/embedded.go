package link

// An embedded field is named after its type, so renaming the type renames the
// field. Where that could show, the type has first claim to its name. If two
// such types want one name, the loser's field is displaced: see package detach.

import (
	"go/ast"
	"go/types"
	"slices"

	"example.com/weld/bundler/internal/source"
)

type embeddedField struct {
	*types.Var
	typeName types.Object
	id       *ast.Ident
	in       types.Object // the top-level declaration that holds it
}

// canForward reports whether the field's struct is a type that can declare methods.
func (f embeddedField) canForward() bool {
	s, ok := f.in.Type().Underlying().(*types.Struct)
	_, named := f.in.Type().(*types.Named)
	return ok && named && slices.Contains(slices.Collect(s.Fields()), f.Var)
}

// shows reports whether the program could tell that a field had another name.
func (l *linker) shows(field embeddedField) bool {
	return l.hiding[field.Var] || l.live.ShowsName(field.Var)
}

// mustStayEmbedded reports whether the program could tell a field from an ordinary one of its name.
func (l *linker) mustStayEmbedded(field embeddedField) bool {
	return l.hiding[field.Var] || l.live.ShowsEmbedding(field.Var)
}

// shownTypes returns the types whose names can show, those with no way round it first.
func (l *linker) shownTypes() []types.Object {
	var must, should, may []types.Object
	for _, field := range l.embedded {
		switch typ := l.resolve(field.typeName); {
		case !l.shows(field):
		case l.mustStayEmbedded(field):
			must = append(must, typ)
		case !field.canForward() && slices.ContainsFunc(source.Members(field.Type()), l.demanded):
			should = append(should, typ)
		default:
			may = append(may, typ)
		}
	}
	must = append(must, l.xmlElements()...)
	for _, list := range [][]types.Object{must, should, may} {
		slices.SortStableFunc(list, func(a, b types.Object) int { return l.rank[a.Pkg()] - l.rank[b.Pkg()] })
	}
	return slices.Concat(must, should, may)
}

func (l *linker) demanded(member types.Object) bool {
	return isMethod(member) && l.live.Demanded(member)
}

// xmlElements returns the types after which encoding/xml might name an element.
func (l *linker) xmlElements() (names []types.Object) {
	for _, t := range l.types {
		if named, ok := t.(*types.Named); ok && l.live.ShowsTypeName(named.Obj()) {
			names = append(names, named.Obj())
		}
	}
	return names
}

// nameEmbeddedFields makes fields follow their types. It returns the old names of
// those that must get them back, by the origin of the field's type.
func (l *linker) nameEmbeddedFields() (displaced map[source.Origin]string) {
	for _, typ := range l.xmlElements() {
		if l.nameOf(typ) != typ.Name() {
			l.refuse(typ.Pos(), "type %s must be renamed in the bundle, and encoding/xml may print its name; give it a name that no other package uses", typ.Name())
		}
	}
	displaced = map[source.Origin]string{}
	shown := map[string]bool{} // by type and name, so that identical structs stay so
	key := func(field embeddedField) string { return field.Name() + " " + l.nameOf(field.typeName) }
	for _, field := range l.embedded {
		shown[key(field)] = shown[key(field)] || l.shows(field)
	}
	for _, field := range l.embedded {
		name := l.nameOf(field.typeName)
		if name == field.Name() {
			continue
		}
		l.renamed[field.Pos()] = name
		switch {
		case !shown[key(field)]:
		case l.shows(field) && l.mustStayEmbedded(field):
			l.refuse(field.id.Pos(), "embedded field %s must keep its name, which the program can see, but the bundle has another %[1]s; "+
				"rename one of them, or embed it through an alias", field.Name())
		default:
			displaced[l.prog.Origin(field.id.Pos())] = field.Name()
		}
	}
	l.keepIdentical(displaced)
	return displaced
}

// keepIdentical displaces the fields of identical structs that embed one type through
// different declarations of one name, since the fields' names would now differ.
func (l *linker) keepIdentical(displaced map[source.Origin]string) {
	byShape := map[string][][]*types.Struct{}
	var shapes []string
	for _, s := range l.structs {
		shape, _ := privateShape(s.typ)
		if i := slices.IndexFunc(byShape[shape], func(same []*types.Struct) bool { return types.IdenticalIgnoreTags(s.typ, same[0]) }); i >= 0 {
			byShape[shape][i] = append(byShape[shape][i], s.typ)
		} else if slices.ContainsFunc(slices.Collect(s.typ.Fields()), (*types.Var).Embedded) {
			if byShape[shape] = append(byShape[shape], []*types.Struct{s.typ}); len(byShape[shape]) == 1 {
				shapes = append(shapes, shape)
			}
		}
	}
	for _, shape := range shapes {
		for _, same := range byShape[shape] {
			for i := range same[0].NumFields() {
				if !slices.ContainsFunc(same, func(s *types.Struct) bool { return l.nameOf(s.Field(i)) != l.nameOf(same[0].Field(i)) }) {
					continue
				}
				for _, s := range same {
					field := s.Field(i)
					if displaced[l.prog.Origin(field.Pos())] = field.Name(); l.hiding[field] || l.live.ShowsEmbedding(field) {
						l.refuse(field.Pos(), "this struct is identical to another that embeds %s through a different alias, "+
							"and the bundle cannot give both aliases that name; use one alias", field.Name())
					}
				}
			}
		}
	}
}
