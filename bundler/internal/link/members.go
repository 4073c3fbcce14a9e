package link

// An unexported name belongs to its package, so a.size and b.size are different
// members until they are merged. Then one could hide the other, satisfy the
// other's interface, or make two struct types identical.
//
// Methods are renamed, since no output shows an unexported method's name. Fields
// show, so they keep their names: a selector spells out its path instead, and
// twin structs get a tag.

import (
	"go/ast"
	"go/types"
	"slices"
	"strconv"
	"strings"

	"example.com/weld/bundler/internal/source"
)

// A memberKey stands for all the fields, or all the methods, that have one name in one package.
type memberKey struct {
	pkg    *types.Package
	name   string
	method bool
}

func keyOf(obj types.Object) memberKey {
	if field, ok := obj.(*types.Var); ok && field.IsField() || isMethod(obj) {
		return memberKey{obj.Pkg(), obj.Name(), isMethod(obj)}
	}
	return memberKey{}
}

// A meeting is a method and a field with one name in one type's tree of embedded fields.
type meeting struct{ method, field types.Object }

func (l *linker) separateMembers() {
	shared, meetings := l.findMeetings()
	keeper := map[string]*types.Package{}
	for _, method := range l.methods {
		if types.IsInterface(method.Signature().Recv().Type()) {
			shared[method.Name()] = true
		}
		if best := keeper[method.Name()]; best == nil || l.rank[method.Pkg()] < l.rank[best] {
			keeper[method.Name()] = method.Pkg()
		}
	}
	for _, m := range slices.Backward(meetings) {
		if m.method.Id() == m.field.Id() && l.live.Demanded(m.method) { // or the field would have to follow
			keeper[m.method.Name()] = m.method.Pkg()
		}
	}
	for _, method := range l.methods {
		if shared[method.Name()] && keeper[method.Name()] != method.Pkg() {
			l.renameMember(method)
		}
	}
	for _, m := range meetings {
		if m.method.Id() != m.field.Id() {
			l.renameMember(m.method)
		}
	}
	for _, m := range meetings {
		if m.method.Id() == m.field.Id() && l.live.Demanded(m.method) {
			l.keepHiding(m)
		}
	}
	l.tagTwins()
}

func (l *linker) renameMember(method types.Object) {
	if key := keyOf(method); l.members[key] == "" {
		l.members[key] = l.fresh(qualified(method))
	}
}

// findMeetings returns the names of methods that meet another package's, and where
// methods meet fields. It notes the fields that meet another package's.
func (l *linker) findMeetings() (shared map[string]bool, meetings []meeting) {
	shared = map[string]bool{}
	for _, t := range l.types {
		met := map[string][]types.Object{}
		for _, member := range membersOf(t, map[types.Type]bool{}) {
			if !member.Exported() && !l.inlined(member.Pkg()) || member.Name() == "_" ||
				isMethod(member) && l.inlined(member.Pkg()) && !l.methodLives(member.(*types.Func)) {
				continue
			}
			for _, other := range met[member.Name()] {
				switch {
				case isMethod(member) && !isMethod(other):
					meetings = append(meetings, meeting{member, other})
				case !isMethod(member) && isMethod(other):
					meetings = append(meetings, meeting{other, member})
				case member.Id() == other.Id():
				case isMethod(member):
					shared[member.Name()] = true
				default:
					l.contested[member.Name()] = true
				}
			}
			met[member.Name()] = append(met[member.Name()], member)
		}
	}
	return shared, meetings
}

func (l *linker) methodLives(method *types.Func) bool {
	return types.IsInterface(method.Signature().Recv().Type()) || l.live.Has(method.Origin())
}

// keepHiding sees to it that a field goes on hiding a method that some interface asks for.
func (l *linker) keepHiding(m meeting) {
	field, renamed := m.field.(*types.Var).Origin(), l.members[keyOf(m.method)]
	switch {
	case renamed == "":
		l.hiding[field] = field.Embedded()
	case field.Embedded() || l.sight.fieldNames() && l.namesakeEscapes(field):
		l.refuse(field.Pos(), "field %s hides a method %[1]s, which the bundle must rename as another package has one too; rename the field", field.Name())
	default:
		l.members[keyOf(field)] = renamed
	}
}

func (l *linker) namesakeEscapes(field *types.Var) bool {
	for _, s := range l.structs {
		for other := range s.typ.Fields() {
			if other.Id() == field.Id() && (other.Embedded() || l.live.FieldEscapes(other)) {
				return true
			}
		}
	}
	return false
}

// membersOf lists the fields and methods of a type and of all that it embeds, hidden or not.
func membersOf(t types.Type, seen map[types.Type]bool) (members []types.Object) {
	t = types.Unalias(t)
	if pointer, ok := t.(*types.Pointer); ok {
		t = types.Unalias(pointer.Elem())
	}
	if named, ok := t.(*types.Named); ok {
		if t = named.Origin(); seen[t] {
			return nil
		}
		seen[t] = true
		for method := range named.Origin().Methods() {
			members = append(members, method)
		}
	}
	switch t := t.Underlying().(type) {
	case *types.Interface:
		for method := range t.Methods() {
			members = append(members, method)
		}
	case *types.Struct:
		for field := range t.Fields() {
			if members = append(members, field); field.Embedded() {
				members = append(members, membersOf(field.Type(), seen)...)
			}
		}
	}
	return members
}

// implicitFields returns the embedded fields that a selector goes through unsaid.
func implicitFields(sel *types.Selection) (fields []*types.Var) {
	t := sel.Recv()
	for _, i := range sel.Index()[:len(sel.Index())-1] {
		if pointer, ok := t.Underlying().(*types.Pointer); ok {
			t = pointer.Elem()
		}
		field := t.Underlying().(*types.Struct).Field(i)
		fields, t = append(fields, field.Origin()), field.Type()
	}
	return fields
}

// tagTwins keeps apart the unnamed structs of different packages that an interface could mix up.
func (l *linker) tagTwins() {
	type group struct {
		pkg    *types.Package
		fields string
	}
	tagged := map[group]bool{}
	escaped := map[string][]*types.Struct{}
	for _, s := range l.live.UnnamedStructs() {
		fields, pkg := privateShape(s)
		if !l.inlined(pkg) {
			continue
		}
		for _, other := range escaped[fields] {
			if _, otherPkg := privateShape(other); otherPkg != pkg && mayBeTwins(s, other) {
				loser := slices.MaxFunc([]*types.Package{pkg, otherPkg}, func(a, b *types.Package) int { return l.rank[a] - l.rank[b] })
				tagged[group{loser, fields}] = true
			}
		}
		escaped[fields] = append(escaped[fields], s)
	}
	for _, s := range l.structs {
		// Named types too, or they would no longer be assignable to the unnamed ones.
		if fields, pkg := privateShape(s.typ); tagged[group{pkg, fields}] {
			for _, field := range s.Fields.List {
				l.tag(field, "package:"+strconv.Quote(pkg.Path()))
			}
		}
	}
}

func (l *linker) tag(field *ast.Field, tag string) {
	e := l.editorAt(field.Pos())
	if field.Tag == nil {
		e.After(field, source.Lit(" "+quoteTag(tag)))
	} else {
		old, _ := strconv.Unquote(field.Tag.Value) // the parser has checked it
		e.Replace(field.Tag, source.Lit(quoteTag(strings.TrimSpace(old+" "+tag))))
	}
}

func quoteTag(tag string) string {
	if strconv.CanBackquote(tag) {
		return "`" + tag + "`"
	}
	return strconv.Quote(tag)
}

// privateShape returns a struct's field names, and their package if one is unexported.
func privateShape(s *types.Struct) (names string, pkg *types.Package) {
	for field := range s.Fields() {
		if names += field.Name() + " "; !field.Exported() {
			pkg = field.Pkg()
		}
	}
	return names, pkg
}

// mayBeTwins reports whether two structs with the same field names could be identical once merged.
func mayBeTwins(a, b *types.Struct) bool {
	plain := func(t types.Type) bool {
		_, basic := types.Unalias(t).(*types.Basic)
		named, ok := types.Unalias(t).(*types.Named)
		return basic || ok && named.TypeArgs().Len() == 0
	}
	for i := range a.NumFields() {
		if x, y := a.Field(i).Type(), b.Field(i).Type(); plain(x) && plain(y) && !types.Identical(x, y) {
			return false
		}
	}
	return true
}
