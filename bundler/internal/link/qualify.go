package link

// Some names make sense only after their package's: segtree.New, modint.Slice. The
// bundle has no qualifiers, so it works the package's name into them.

import (
	"go/ast"
	"go/token"
	"go/types"
	"regexp"
	"slices"
	"strings"

	"example.com/weld/bundler/internal/load"
	"example.com/weld/bundler/internal/source"
)

// commonWords are used in names by packages of any subject, as Go's keywords and
// predeclared names are.
var commonWords = strings.Fields(`
	from of by with init build parse read write get default none
	array list set sets slice table tree value values bits index size count
	add sub mul div mod pow inverse sum compare equal solve run
	dynamic exact lazy`)

var wordInName = regexp.MustCompile(`\p{Lu}\P{Lu}*`)

// needsPackageName reports whether an exported name has only common words, none
// of which is its package's name. New and NewMap do; NewSieve and set.Set do not.
func needsPackageName(obj types.Object) bool {
	if !obj.Exported() {
		return false
	}
	for _, word := range wordInName.FindAllString(obj.Name(), -1) {
		word = strings.ToLower(word)
		common := slices.Contains(commonWords, word) || source.IsReserved(word)
		if !common || word == obj.Pkg().Name() {
			return false
		}
	}
	return true
}

// qualifyForReaders returns the declarations that get their package's name although they do not clash.
func (l *linker) qualifyForReaders() map[types.Object]bool {
	// The user has chosen to write these without a qualifier.
	dotImported := map[*types.Package]bool{}
	l.eachFile(func(pkg *load.Package, file *ast.File) {
		for _, spec := range file.Imports {
			if name := pkg.Info.PkgNameOf(spec); name != nil && name.Name() == "." {
				dotImported[name.Imported()] = true
			}
		}
	})
	chosen := map[types.Object]bool{}
	for _, d := range l.live.Decls {
		for _, obj := range d.Objects {
			if l.rank[obj.Pkg()] > 0 && !dotImported[obj.Pkg()] && needsPackageName(obj) {
				chosen[obj] = !l.identifiers[qualified(obj)] && !l.mayPrintName(obj)
			}
		}
	}
	// Renaming these would rename an alias or a field of the user's too.
	for _, target := range l.mergedInto {
		delete(chosen, target)
	}
	for _, field := range l.embedded {
		delete(chosen, field.typeName)
	}
	return chosen
}

// mayPrintName reports whether an object is a type whose name %T or reflection may show.
func (l *linker) mayPrintName(obj types.Object) bool {
	typ, ok := obj.(*types.TypeName)
	return ok && l.printsTypeNames && l.live.TypeEscapes(typ)
}

// qualified works a package's name into a declaration's: NewHeap, GeoPoint, ringSize,
// and Segtree for segtree.Tree. It stays exported or unexported, which encoders can
// tell of an embedded type.
func qualified(obj types.Object) string {
	pkg, name := source.Capitalize(obj.Pkg().Name()), source.Capitalize(obj.Name())
	switch {
	case !obj.Exported():
		if lower := source.Uncapitalize(pkg); !token.IsExported(lower) {
			return lower + name
		}
		return obj.Name() + pkg
	case !token.IsExported(pkg): // some letters have no case
		return name + pkg
	}
	prefix := ""
	if wordInName.FindString(name) == "New" {
		prefix, name = "New", strings.TrimPrefix(name, "New")
	}
	if strings.HasSuffix(pkg, strings.ToLower(name)) {
		return prefix + pkg
	}
	return prefix + pkg + name
}
