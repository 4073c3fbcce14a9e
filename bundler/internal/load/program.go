package load

import (
	"cmp"
	"go/token"
	"go/types"
	"maps"
	"slices"
	"strings"

	"golang.org/x/mod/module"

	"example.com/weld/bundler/internal/source"
	"example.com/weld/bundler/internal/toolchain"
	"example.com/weld/internal/diag"
)

// A Program is a main package and all that it imports.
type Program struct {
	// Packages are those to inline: main, the user's others, then third parties'.
	Packages []*Package
	// Kept are the paths of the packages that they import and the judge provides.
	Kept []string
	// Entry is nil unless the judge calls a function in place of main.
	Entry *Entry

	loader *Loader
}

// Program loads the main package in dir, one of the graph's directories.
// Packages under the prefixes in keep are not inlined.
func (l *Loader) Program(dir string, keep []string) (*Program, error) {
	prog, err := l.program(dir, keep)
	if err == nil || !l.ignoresFiles(dir) {
		return prog, err
	}
	// The error may be that of a package whose files were left out because they use cgo.
	if l.withCgo == nil {
		graph, listErr := l.graph.withCgo()
		if graph == nil || listErr != nil {
			return nil, err
		}
		l.withCgo = graph.NewLoader(l.ctx)
	}
	return l.withCgo.program(dir, keep)
}

func (l *Loader) program(dir string, keep []string) (*Program, error) {
	main, err := l.load(dir)
	if err != nil {
		return nil, err
	}
	clause := l.origin(main.Syntax[0].Name.Pos()).Position()
	if !main.Main {
		return nil, diag.Errorf(clause,
			"package %s is not a main package; bundle the program that imports it", main.Name)
	}
	if _, ok := main.Types.Scope().Lookup("main").(*types.Func); !ok {
		return nil, diag.Errorf(clause, "function main is undeclared in the main package")
	}
	prog := &Program{Packages: []*Package{main}, loader: l}
	return prog, prog.addImports(keep)
}

func (p *Program) addImports(keep []string) error {
	l := p.loader
	importedAt := map[string]token.Pos{}
	for i := 0; i < len(p.Packages); i++ {
		for _, file := range p.Packages[i].Syntax {
			for _, spec := range file.Imports {
				imported := l.packages[ImportPath(spec)]
				if imported == nil || importedAt[imported.Path].IsValid() {
					continue
				}
				importedAt[imported.Path] = spec.Path.Pos()
				if slices.ContainsFunc(keep, imported.matches) {
					p.Kept = append(p.Kept, imported.Path)
				} else {
					p.Packages = append(p.Packages, imported)
				}
			}
		}
	}
	rank := func(pkg *Package) int {
		if pkg.Notice == nil {
			return 0 // the user's own
		}
		return 1
	}
	slices.SortFunc(p.Packages[1:], func(a, b *Package) int {
		return cmp.Or(cmp.Compare(rank(a), rank(b)), cmp.Compare(a.Path, b.Path))
	})
	return p.checkKept(importedAt)
}

// checkKept refuses the kept imports that a bundle cannot have.
func (p *Program) checkKept(importedAt map[string]token.Pos) error {
	provided := p.loader.graph.reachable(p.Kept...)
	for _, inlined := range p.Packages {
		if provided[inlined.Path] {
			return diag.Errorf(p.Position(importedAt[inlined.Path]), "%s would exist twice, "+
				"inlined and behind an import that is kept; keep it too, with --keep-import %[1]s", inlined.Path)
		}
	}
	for _, path := range p.Kept {
		if isInternal(path) {
			return diag.Errorf(p.Position(importedAt[path]),
				"a bundle cannot import the internal package %s; keep its whole module or none of it", path)
		}
	}
	return nil
}

// matches reports whether a prefix covers the package. A later major version of a
// module is another module, which the judge need not have.
func (p *Package) matches(prefix string) bool {
	prefix = strings.TrimSuffix(strings.TrimSuffix(prefix, "..."), "/")
	if m := p.meta.Module; m != nil {
		if base, major, _ := module.SplitPathVersion(m.Path); major != "" && base == prefix {
			return false
		}
	}
	return hasPathPrefix(p.Path, prefix)
}

// sources returns the packages outside the standard library that a program has.
func (l *Loader) sources(main *metadata) []*metadata {
	var found []*metadata
	for _, path := range slices.Sorted(maps.Keys(l.graph.reachable(main.ImportPath))) {
		if p := l.graph.packages[path]; !p.Standard {
			found = append(found, p)
		}
	}
	return found
}

func (l *Loader) standardImports(sources []*metadata) []string {
	var paths []string
	for _, p := range sources {
		for _, path := range p.Imports {
			if imported := l.graph.packages[path]; imported != nil && imported.Standard && imported.Error == nil {
				paths = append(paths, path)
			}
		}
	}
	slices.Sort(paths)
	return slices.Compact(paths)
}

func (l *Loader) ignoresFiles(dir string) bool {
	main := l.graph.packageIn(dir)
	ignores := func(p *metadata) bool { return len(p.IgnoredGoFiles) > 0 }
	return main != nil && slices.ContainsFunc(l.sources(main), ignores)
}

// Indirect reports, by path, whether a package is an indirect dependency: it is
// published, only published packages import it, and none with a blank import.
func (p *Program) Indirect() map[string]bool {
	indirect := map[string]bool{}
	for _, pkg := range p.Packages {
		indirect[pkg.Path] = pkg.published()
	}
	for _, pkg := range p.Packages {
		for _, file := range pkg.Syntax {
			for _, spec := range file.Imports {
				if !pkg.published() || spec.Name != nil && spec.Name.Name == "_" {
					indirect[ImportPath(spec)] = false
				}
			}
		}
	}
	return indirect
}

// published reports whether a package is from a released module, and not from a folder of the user's.
func (p *Package) published() bool {
	m := p.meta.Module
	return m != nil && !m.Main && (m.Replace == nil || m.Replace.Version != "")
}

// Importer imports the standard library and the packages that are kept.
func (p *Program) Importer() types.Importer { return p.loader }

// Toolchain returns the toolchain that the program was loaded with.
func (p *Program) Toolchain() *toolchain.Toolchain { return p.loader.graph.Toolchain }

// Origin returns the place in the program's source of a position.
func (p *Program) Origin(pos token.Pos) source.Origin { return p.loader.origin(pos) }

// Position returns the file, line and column of a position.
func (p *Program) Position(pos token.Pos) token.Position { return p.Origin(pos).Position() }

// Imports reports whether the program imports a package, directly or not.
func (p *Program) Imports(path string) bool {
	return p.loader.graph.reachable(p.Packages[0].Path)[path]
}

// Godebug returns the value that go.mod or a //go:debug line gives a GODEBUG
// setting, or "" if it has the toolchain's default.
func (p *Program) Godebug(setting string) string {
	for pair := range strings.SplitSeq(p.Packages[0].meta.DefaultGODEBUG, ",") {
		if value, ok := strings.CutPrefix(pair, setting+"="); ok {
			return value
		}
	}
	return ""
}
