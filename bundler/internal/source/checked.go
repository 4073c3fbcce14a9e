package source

import (
	"go/ast"
	"go/types"
)

// Checked is the type-checked syntax of one package.
type Checked struct {
	Types  *types.Package
	Info   *types.Info
	Syntax []*ast.File
}

// Imports are the imports of a package, by path. As an importer they share no state with other work.
type Imports map[string]*types.Package

// Import returns one of the packages.
func (m Imports) Import(path string) (*types.Package, error) { return m[path], nil }

// Checked returns the file as a package.
func (f *File) Checked() *Checked { return &Checked{f.Pkg, f.Info, []*ast.File{f.AST}} }
