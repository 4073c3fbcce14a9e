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
	for _, arg := range l.offsets {
		if e := arg.Node.(*ast.SelectorExpr); l.contested[e.Sel.Name] && len(arg.info.Selections[e].Index()) > 1 {
			l.refuse(e.Pos(), "another package's field %s would hide this one in the bundle; add up the offsets of the embedded fields", e.Sel.Name)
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
		for _, member := range source.Members(t) {
			l.identifiers[member.Name()] = true // a promoted method need not be spelt anywhere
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
	case field.Embedded() || l.namesakeShows(field):
		l.refuse(field.Pos(), "field %s hides a method %[1]s, which the bundle must rename as another package has one too; rename the field", field.Name())
	default:
		l.members[keyOf(field)] = renamed
	}
}

func (l *linker) namesakeShows(field *types.Var) bool {
	for _, s := range l.structs {
		for other := range s.typ.Fields() {
			if other.Id() == field.Id() && (other.Embedded() || l.live.ShowsName(other)) {
				return true
			}
		}
	}
	return false
}
