package link

// A module's go line selects older behaviour of the runtime and library, and a
// file compiled alone has no go line. Three of those settings change what a
// solution prints; the rest are about networks, cryptography and archives.

import (
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"example.com/weld/bundler/internal/load"
	"example.com/weld/bundler/internal/source"
	"example.com/weld/bundler/internal/target"
	"example.com/weld/bundler/internal/typeinfo"
)

// godebugLines returns the directives for the settings that every compiler either
// knows, or behaves as if it had.
func (l *linker) godebugLines() (lines string) {
	if l.predeclared["recover"] && l.predeclared["panic"] && l.prog.Godebug("panicnil") == "1" {
		lines += "\n//go:debug panicnil=1\n"
	}
	usesRand := slices.ContainsFunc(l.imports, func(imp *imported) bool { return imp.pkg.Path() == "math/rand" })
	if usesRand && l.prog.Godebug("randautoseed") == "0" {
		lines += "\n//go:debug randautoseed=0\n"
	}
	return lines
}

// keepsGodebug reports whether a //go:debug line stays. An older compiler would
// reject or ignore it.
func (l *linker) keepsGodebug(directive *ast.Comment, t *target.Target) bool {
	setting, _, _ := strings.Cut(strings.TrimSpace(strings.TrimPrefix(directive.Text, "//go:debug")), "=")
	if setting == "panicnil" || setting == "randautoseed" || setting == "randseednop" {
		return false // they are kept in other ways
	}
	if !t.Current() {
		l.refuse(directive.Pos(), "a compiler for the target %s may not know the setting %s; remove the directive",
			t.Lang(), setting)
	}
	return true
}

func isRandSeed(obj types.Object) bool {
	return obj != nil && typeinfo.IsPackageLevel(obj) && obj.Pkg().Path() == "math/rand" && obj.Name() == "Seed"
}

// seedHasEffect reports whether rand.Seed works in the modular program. From Go 1.24 it does nothing.
func seedHasEffect(prog *load.Program) bool {
	return prog.Godebug("randseednop") == "0" || !target.RandSeedIgnored.In(prog.Toolchain().Language())
}

const seedFunction = `// %[1]s is rand.Seed, which from Go 1.24 does nothing unless asked to.
func %[1]s(%[2]s int64) {
%[3]s("GODEBUG", %[4]s("GODEBUG")+",randseednop=0")
%[5]s(%[2]s)
}`

// keepSeeding makes rand.Seed work on every compiler. A //go:debug line would not
// do, because Go 1.21 to 1.23 reject a setting that they do not know.
func keepSeeding(f *source.File) (*source.File, error) {
	return f.Rewrite(func(r *source.Rewriter) error {
		seed := r.Fresh("seedRand")
		for sel := range source.All[*ast.SelectorExpr](r.File) {
			if isRandSeed(r.File.Info.Uses[sel.Sel]) {
				r.Replace(sel, source.Lit(seed))
			}
		}
		arg := r.Fresh("seed")
		setenv, getenv := r.Qualified("os", "Setenv", token.NoPos), r.Qualified("os", "Getenv", token.NoPos)
		r.Declare(fmt.Sprintf(seedFunction, seed, arg, setenv, getenv, r.Qualified("math/rand", "Seed", token.NoPos)))
		return nil
	})
}
