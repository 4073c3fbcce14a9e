package link

import (
	"go/ast"
	"go/types"
	"slices"
	"strconv"
	"strings"

	"example.com/weld/bundler/internal/source"
)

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
	for i := range a.NumFields() {
		if x, y := a.Field(i).Type(), b.Field(i).Type(); isPlain(types.Unalias(x)) && isPlain(types.Unalias(y)) && !types.Identical(x, y) {
			return false
		}
	}
	return true
}

// isPlain reports whether a type is written as a name alone, and is no alias.
func isPlain(t types.Type) bool {
	_, basic := t.(*types.Basic)
	named, ok := t.(*types.Named)
	return basic || ok && named.TypeArgs().Len() == 0
}
