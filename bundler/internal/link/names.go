package link

// A declaration keeps its name unless something of higher priority has it, a local
// would shadow a use that has lost its qualifier, or qualify.go finds it unclear.
// The priorities, highest first:
//
//  1. main, init, and the predeclared names in use; then those that LeetCode's own code uses
//  2. types whose names the program's output can show
//  3. the main package's declarations
//  4. imports
//  5. the other packages' declarations, the user's before third parties'

import (
	"go/token"
	"go/types"
	"maps"
	"path"
	"slices"
	"strings"
	"unicode"

	"example.com/weld/bundler/internal/source"
	"example.com/weld/bundler/internal/typeinfo"
	"example.com/weld/internal/leetcode"
)

// A naming is what has been decided about names.
type naming struct {
	taken map[string]bool
	// renamed is keyed by declaration, since instances and type switches copy objects.
	renamed map[token.Pos]string
	// members are the new names of unexported members, which are renamed a package at a time.
	members map[memberKey]string
	// mergedInto gives, for an alias that is dropped, the declaration with the same name and type.
	mergedInto map[types.Object]types.Object
	// collidingFields are the names of unexported fields that one struct has from several packages.
	collidingFields map[string]bool
	// lentNames maps the names that fields have only until literals are nested to their own; see promoted.go.
	lentNames map[string]string
	// hiding are the embedded fields that keep a method out of a method set.
	hiding map[*types.Var]bool
}

func newNaming() naming {
	return naming{
		taken:           map[string]bool{"main": true, "init": true},
		renamed:         map[token.Pos]string{},
		members:         map[memberKey]string{},
		mergedInto:      map[types.Object]types.Object{},
		collidingFields: map[string]bool{},
		lentNames:       map[string]string{},
		hiding:          map[*types.Var]bool{},
	}
}

// nameOf returns what the bundle calls a declaration of an inlined package.
func (n *naming) nameOf(obj types.Object) string {
	obj = n.resolve(obj)
	if name, ok := n.renamed[obj.Pos()]; ok {
		return name
	}
	if len(n.members) > 0 {
		if name, ok := n.members[keyOf(obj)]; ok {
			return name
		}
	}
	return obj.Name()
}

func (n *naming) resolve(obj types.Object) types.Object {
	for n.mergedInto[obj] != nil {
		obj = n.mergedInto[obj]
	}
	return obj
}

func (l *linker) nameDeclarations() {
	maps.Copy(l.taken, l.predeclared)
	l.mergeAliases()

	unclear := l.qualifyForReaders()
	named := map[types.Object]bool{l.prog.Packages[0].Types.Scope().Lookup("main"): l.prog.Entry == nil}
	name := func(objects []types.Object, visible bool) {
		for _, obj := range objects {
			if !named[obj] && typeinfo.IsPackageLevel(obj) && l.inlined(obj.Pkg()) && l.mergedInto[obj] == nil {
				named[obj] = true
				l.nameDeclaration(obj, visible, unclear[obj])
			}
		}
	}
	if entry := l.prog.Entry; entry != nil {
		name([]types.Object{entry.Function}, true)
		for _, supplied := range entry.Supplied {
			name([]types.Object{supplied}, true)
		}
		for _, reserved := range leetcode.Reserved {
			l.taken[reserved] = true
		}
	}
	inMain, inLibraries := l.liveDeclarations()
	name(l.typesWithVisibleNames(), true)
	name(inMain, false)
	for _, imp := range l.imports {
		l.nameImport(imp)
	}
	name(inLibraries, false)
}

// liveDeclarations returns the live objects that need a name, in order of declaration.
func (l *linker) liveDeclarations() (inMain, inLibraries []types.Object) {
	for _, d := range l.live.Declared() {
		for _, obj := range d.Objects {
			switch {
			case !l.live.Has(obj) || obj.Name() == "_" || obj.Name() == "init":
			case l.rank[obj.Pkg()] == 0:
				inMain = append(inMain, obj)
			default:
				inLibraries = append(inLibraries, obj)
			}
		}
	}
	return inMain, inLibraries
}

// nameDeclaration gives a declaration its own name, or a qualified one. If the
// program can see the name, the locals that would shadow it are renamed instead.
func (l *linker) nameDeclaration(obj types.Object, visible, unclear bool) {
	name := obj.Name()
	if l.taken[name] || !visible && (unclear || isShadowed(name, l.sites[obj])) {
		l.renamed[obj.Pos()] = l.fresh(qualified(obj))
		return
	}
	l.taken[name] = true
	for _, at := range l.sites[obj] {
		for _, local := range at.locals[name] {
			if at.shadowingLocal(name) != nil && l.renamed[local.Pos()] == "" {
				l.renamed[local.Pos()] = l.fresh(name)
			}
		}
	}
}

func isShadowed(name string, sites []site) bool {
	return slices.ContainsFunc(sites, func(at site) bool { return at.shadowingLocal(name) != nil })
}

func (l *linker) nameImport(imp *imported) {
	imp.name = imp.pkg.Name()
	for spelling := range imp.spellings {
		if len(imp.spellings) == 1 && spelling != "" {
			imp.name = spelling
		}
	}
	if l.taken[imp.name] || isShadowed(imp.name, imp.sites) {
		prefix := strings.Map(letterOrNothing, path.Base(path.Dir(imp.pkg.Path())))
		if prefix == "" || prefix == imp.pkg.Name() {
			prefix = "std"
		}
		imp.name = l.fresh(prefix + imp.pkg.Name())
	}
	l.taken[imp.name] = true
}

func letterOrNothing(r rune) rune {
	if unicode.IsLetter(r) {
		return r
	}
	return -1
}

// mergeAliases lets one declaration serve for the aliases with its name and
// type, as in "type Point = geo.Point". Fields that embed them then keep one name.
func (l *linker) mergeAliases() {
	first := map[string][]*types.TypeName{}
	for _, name := range l.aliases {
		alias, ok := name.Type().(*types.Alias)
		done := l.mergedInto[name] != nil || slices.Contains(first[name.Name()], name)
		if !ok || alias.TypeParams().Len() > 0 || done {
			continue
		}
		target := l.sameNamedTarget(alias)
		// Only with a plain type is it certain that neither alias refers to the other.
		if target == nil && typeinfo.IsPackageLevel(name) && isPlain(alias.Rhs()) {
			peers := first[name.Name()]
			sameType := func(peer *types.TypeName) bool { return types.Identical(peer.Type(), alias) }
			if i := slices.IndexFunc(peers, sameType); i >= 0 {
				target = peers[i]
			} else {
				first[name.Name()] = append(peers, name)
			}
		}
		if target != nil {
			l.mergedInto[name] = target
		}
	}
	for _, name := range l.aliases {
		if target := l.resolve(name); target != name {
			l.sites[target], l.sites[name] = append(l.sites[target], l.sites[name]...), nil
		}
	}
}

// sameNamedTarget returns the package-level type that an alias stands for, if it has the alias's name.
func (l *linker) sameNamedTarget(alias *types.Alias) *types.TypeName {
	for t := alias.Rhs(); ; {
		named, ok := t.(interface {
			Obj() *types.TypeName
			TypeArgs() *types.TypeList
		})
		if !ok || named.TypeArgs().Len() > 0 {
			return nil
		}
		obj := named.Obj()
		if obj.Name() == alias.Obj().Name() && l.inlined(obj.Pkg()) && typeinfo.IsPackageLevel(obj) {
			return obj
		}
		next, ok := t.(*types.Alias)
		if !ok {
			return nil
		}
		t = next.Rhs()
	}
}

// fresh returns base, or base with a number, such that nothing else has the name.
func (l *linker) fresh(base string) string {
	name := source.FreeName(base, func(name string) bool { return l.identifiers[name] || l.taken[name] })
	l.taken[name] = true
	return name
}
