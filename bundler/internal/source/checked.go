package source

import (
	"go/ast"
	"go/types"
	"go/version"
)

// Language is the newest version of Go whose features weld understands.
const Language = "go1.26"

// Checked is the type-checked syntax of one package.
type Checked struct {
	Types  *types.Package
	Info   *types.Info
	Syntax []*ast.File
}

// Checked returns the file as a package.
func (f *File) Checked() *Checked { return &Checked{f.Pkg, f.Info, []*ast.File{f.AST}} }

// Understood returns a language version, or [Language] if that is older.
func Understood(goVersion string) string {
	if version.Compare(goVersion, Language) > 0 {
		return Language
	}
	return goVersion
}
