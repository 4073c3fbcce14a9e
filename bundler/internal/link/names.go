package link

// A declaration keeps its name unless something with a better claim has it, or a
// local would capture a use that has lost its qualifier. The claims, best first:
//
//  1. main, init, and the predeclared names in use
//  2. types whose names the program's output can show
//  3. the main package's declarations
//  4. imports
//  5. the other packages' declarations, the user's before third parties'

import (
	"go/token"
	"go/types"
	"path"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"example.com/weld/bundler/internal/source"
)

// A naming is what has been decided about names.
type naming struct {
	owned   map[string]bool
	renamed map[token.Pos]string          // by declaration, since instances and type switches copy objects
	members map[memberKey]string          // unexported members, which are renamed a package at a time
	same    map[types.Object]types.Object // aliases that give way to a namesake
	// contested are the names of unexported fields that meet another package's.
	contested map[string]bool
	// hiding are the embedded fields that keep a method out of a method set.
	hiding map[*types.Var]bool
}

func newNaming() naming {
	return naming{
		owned: map[string]bool{"main": true, "init": true}, renamed: map[token.Pos]string{}, members: map[memberKey]string{},
		same: map[types.Object]types.Object{}, contested: map[string]bool{}, hiding: map[*types.Var]bool{},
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
	for n.same[obj] != nil {
		obj = n.same[obj]
	}
	return obj
}

func (l *linker) nameDeclarations() {
	for name, used := range l.predeclared {
		l.owned[name] = used
	}
	l.mergeAliases()

	named := map[types.Object]bool{l.prog.Packages[0].Types.Scope().Lookup("main"): true}
	claim := func(obj types.Object, shows bool) {
		if !named[obj] && isPackageLevel(obj) && l.inlined(obj.Pkg()) && l.same[obj] == nil {
			named[obj] = true
			l.claim(obj, shows)
		}
	}
	for _, typ := range l.shownTypes() {
		claim(typ, true)
	}
	claimAll := func(main bool) {
		for _, d := range l.live.Declared() {
			for _, obj := range d.Objects {
				if l.live.Has(obj) && (l.rank[obj.Pkg()] == 0) == main && obj.Name() != "_" && obj.Name() != "init" {
					claim(obj, false)
				}
			}
		}
	}
	claimAll(true)
	for _, imp := range l.imports {
		l.nameImport(imp)
	}
	claimAll(false)
}

// claim gives a declaration its own name if it can. If the name shows, the
// locals that would capture it are renamed instead.
func (l *linker) claim(obj types.Object, shows bool) {
	name := obj.Name()
	if l.owned[name] || !shows && captured(name, l.sites[obj]) {
		l.renamed[obj.Pos()] = l.fresh(qualified(obj))
		return
	}
	l.owned[name] = true
	for _, at := range l.sites[obj] {
		for _, local := range at.locals[name] {
			if at.captor(name) != nil && l.renamed[local.Pos()] == "" {
				l.renamed[local.Pos()] = l.fresh(name)
			}
		}
	}
}

func captured(name string, sites []site) bool {
	return slices.ContainsFunc(sites, func(at site) bool { return at.captor(name) != nil })
}

func (l *linker) nameImport(imp *imported) {
	imp.name = imp.pkg.Name()
	for spelling := range imp.spellings {
		if len(imp.spellings) == 1 && spelling != "" {
			imp.name = spelling
		}
	}
	if l.owned[imp.name] || captured(imp.name, imp.sites) {
		prefix := strings.Map(letterOrNothing, path.Base(path.Dir(imp.pkg.Path())))
		if prefix == "" || prefix == imp.pkg.Name() {
			prefix = "std"
		}
		imp.name = l.fresh(prefix + imp.pkg.Name())
	}
	l.owned[imp.name] = true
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
		if !ok || alias.TypeParams().Len() > 0 || l.same[name] != nil || slices.Contains(first[name.Name()], name) {
			continue
		}
		target := l.namesake(alias)
		if target == nil && isPackageLevel(name) && isPlain(alias.Rhs()) { // nothing else can lead to the other alias
			peers := first[name.Name()]
			if i := slices.IndexFunc(peers, func(peer *types.TypeName) bool { return types.Identical(peer.Type(), alias) }); i >= 0 {
				target = peers[i]
			} else {
				first[name.Name()] = append(peers, name)
			}
		}
		if target != nil {
			l.same[name] = target
		}
	}
	for _, name := range l.aliases {
		if target := l.resolve(name); target != name {
			l.sites[target], l.sites[name] = append(l.sites[target], l.sites[name]...), nil
		}
	}
}

// namesake returns the package-level type that an alias stands for, if it has the alias's name.
func (l *linker) namesake(alias *types.Alias) *types.TypeName {
	for t := alias.Rhs(); ; {
		named, ok := t.(interface {
			Obj() *types.TypeName
			TypeArgs() *types.TypeList
		})
		if !ok || named.TypeArgs().Len() > 0 {
			return nil
		}
		if obj := named.Obj(); obj.Name() == alias.Obj().Name() && l.inlined(obj.Pkg()) && isPackageLevel(obj) {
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
	name := base
	for n := 2; l.identifiers[name] || l.owned[name] || token.IsKeyword(name) || types.Universe.Lookup(name) != nil; n++ {
		name = base + strconv.Itoa(n)
	}
	l.owned[name] = true
	return name
}

// qualified works a package's name into a declaration's: NewHeap, GeoPoint, ringSize.
// It stays exported or unexported, which encoders can tell of an embedded type.
func qualified(obj types.Object) string {
	pkg, name := source.Capitalize(obj.Pkg().Name()), source.Capitalize(obj.Name())
	switch {
	case !obj.Exported():
		if lower := uncapitalize(pkg); !token.IsExported(lower) {
			return lower + name
		}
		return obj.Name() + pkg
	case name == "New" || !token.IsExported(pkg): // some letters have no case
		return name + pkg
	}
	return pkg + name
}

func uncapitalize(name string) string {
	first, size := utf8.DecodeRuneInString(name)
	return string(unicode.ToLower(first)) + name[size:]
}
