package source

import (
	"cmp"
	"go/ast"
	"go/token"
	"go/types"
	"reflect"
	"slices"
	"sync"

	"example.com/weld/internal/diag"
	"example.com/weld/internal/gobuild"
)

// A File is a whole program in one type-checked file.
//
// It is today's Go whatever the target, so each iteration of a loop has its own
// variables. It may have unused imports and any layout: printing tidies both.
type File struct {
	Text     Text
	Fset     *token.FileSet
	AST      *ast.File
	Pkg      *types.Package
	Info     *types.Info
	Importer types.Importer
	// InitCycle reports whether a variable's initialiser refers back to it. A pass
	// may cause that by making an indirect call direct; package initorder ends it.
	InitCycle bool

	language gobuild.Version // that it was checked in
	nodes    func() []ast.Node
	derived  sync.Map // for each type T, a func() T
}

// Derived returns the T that belongs to a file, and computes it only the first time. Passes
// that change nothing hand on the same file, and so share their indexes.
func Derived[T any](f *File, compute func() T) T {
	get, ok := f.derived.Load(reflect.TypeFor[T]())
	if !ok {
		get, _ = f.derived.LoadOrStore(reflect.TypeFor[T](), sync.OnceValue(compute))
	}
	return get.(func() T)()
}

// Nodes returns the file's nodes in preorder. The caller must not change them.
func (f *File) Nodes() []ast.Node { return f.nodes() }

// Offset returns the index in the file's text of a position.
func (f *File) Offset(pos token.Pos) int { return int(pos - f.AST.FileStart) }

// Origin returns where the code at a position came from.
func (f *File) Origin(pos token.Pos) Origin { return f.Text.Origin(f.Offset(pos)) }

// Position returns the place in the user's source of the code at a position.
func (f *File) Position(pos token.Pos) token.Position { return f.Origin(pos).Position() }

// Source returns a node's text, with no edit applied.
func (f *File) Source(n ast.Node) string {
	return string(f.Text.bytes[f.Offset(n.Pos()):f.Offset(n.End())])
}

// Errorf refuses the program at a node.
func (f *File) Errorf(at ast.Node, format string, args ...any) error {
	return diag.Errorf(f.Position(at.Pos()), format, args...)
}

// NewEditor returns an editor for the file's text. Most passes want
// [File.Rewrite]; this is for making several different copies of one node.
func (f *File) NewEditor() *Editor { return NewEditor(f.Text, f.AST.FileStart) }

// Lookup returns what a name means at a position, or at the top level if the
// position is [token.NoPos]. It returns nil for an undeclared name.
func (f *File) Lookup(name string, at token.Pos) types.Object {
	scope := f.Info.Scopes[f.AST]
	if inner := scope.Innermost(at); inner != nil {
		scope = inner
	}
	_, obj := scope.LookupParent(name, at)
	return obj
}

// NamesTypeOrPackage reports whether a name means a type or an import at a position.
func (f *File) NamesTypeOrPackage(name string, at token.Pos) bool {
	switch f.Lookup(name, at).(type) {
	case *types.TypeName, *types.PkgName:
		return true
	}
	return false
}

// IsForeign reports whether a field or method is unexported in another package.
func (f *File) IsForeign(member types.Object) bool {
	return !member.Exported() && member.Pkg() != f.Pkg
}

// Imported returns a package that the program imports, or nil.
func (f *File) Imported(path string) *types.Package {
	for _, pkg := range f.Pkg.Imports() {
		if pkg.Path() == path {
			return pkg
		}
	}
	return nil
}

// NeededImports returns the imports that the file's code refers to, and the blank imports
// of other packages, sorted by path. The caller must not change them.
func (f *File) NeededImports() []*ast.ImportSpec { return Derived(f, f.findNeededImports) }

func (f *File) findNeededImports() []*ast.ImportSpec {
	used, present := map[*types.PkgName]bool{}, map[*types.Package]bool{}
	for _, obj := range f.Info.Uses {
		if name, ok := obj.(*types.PkgName); ok {
			used[name], present[name.Imported()] = true, true
		}
	}
	specs := slices.SortedStableFunc(slices.Values(f.AST.Imports), func(a, b *ast.ImportSpec) int {
		x, y := f.Info.PkgNameOf(a), f.Info.PkgNameOf(b)
		return cmp.Or(cmp.Compare(x.Imported().Path(), y.Imported().Path()), cmp.Compare(x.Name(), y.Name()))
	})
	var needed []*ast.ImportSpec
	for _, spec := range specs {
		if name := f.Info.PkgNameOf(spec); used[name] || name.Name() == "_" && !present[name.Imported()] {
			needed, present[name.Imported()] = append(needed, spec), true
		}
	}
	return needed
}

// SplitImports returns the last import declaration, or else the package's name, and the declarations after it.
func (f *File) SplitImports() (last ast.Node, rest []ast.Decl) {
	last = f.AST.Name
	for i, decl := range f.AST.Decls {
		if group, ok := decl.(*ast.GenDecl); !ok || group.Tok != token.IMPORT {
			return last, f.AST.Decls[i:]
		}
		last = decl
	}
	return last, nil
}
