// Package load finds the packages of a program, with the files that the judge's
// system would choose, and type-checks them: the standard library from export
// data, and everything else from source. The package graph and the export data
// come from the go command, and are cached.
package load

import (
	"context"
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"example.com/weld/bundler/internal/source"
	"example.com/weld/bundler/internal/toolchain"
	"example.com/weld/internal/diag"
	"example.com/weld/internal/parallel"
)

// A Package is a package outside the standard library.
type Package struct {
	source.Package
	source.Checked
	Inputs []*source.Input // one for each file of Syntax
	// AssemblyData names the variables that its assembly files define.
	AssemblyData []string

	meta     *metadata
	cycles   map[string]string        // for each import that closes a cycle, its description
	standard chan map[string]imported // delivers its standard imports
	wait     func() error             // returns when the package is loaded
}

// An imported is the outcome of an import.
type imported struct {
	types *types.Package
	err   error
}

// A Loader loads the programs of a graph, each package once. Its caller must be one goroutine.
type Loader struct {
	ctx      context.Context
	graph    *Graph
	fset     *token.FileSet
	std      *toolchain.Importer
	packages map[string]*Package
	solution *metadata // of a LeetCode solution's package, or nil
	withCgo  *Loader

	mu      sync.Mutex // guards these while packages load
	inputs  map[*token.File]*source.Input
	notices map[string]*source.Notice // by directory
}

// NewLoader returns a loader with nothing loaded.
func (g *Graph) NewLoader(ctx context.Context) *Loader {
	fset := token.NewFileSet()
	return &Loader{
		ctx:      ctx,
		graph:    g,
		fset:     fset,
		std:      g.Toolchain.NewImporter(ctx, fset),
		packages: map[string]*Package{},
		inputs:   map[*token.File]*source.Input{},
		notices:  map[string]*source.Notice{},
	}
}

// Import returns a standard package, or one that has been loaded.
func (l *Loader) Import(path string) (*types.Package, error) {
	if p := l.packages[path]; p != nil {
		err := p.wait()
		return p.Types, err
	}
	return l.std.Import(path)
}

// load loads the package in one of the graph's directories. It and the packages
// that it imports load in parallel, and each waits for its own imports.
func (l *Loader) load(dir string) (*Package, error) {
	meta := l.graph.packageIn(dir)
	switch {
	case meta == nil:
		return nil, fmt.Errorf("%s holds no Go package", dir)
	case meta.broken():
		return nil, l.goListError(meta, token.Position{})
	case meta.Standard:
		return nil, fmt.Errorf("%s is part of the standard library", meta.Dir)
	}
	standard := l.standardImports(l.sources(meta))
	if err := l.std.Fetch(standard); err != nil {
		return nil, err
	}
	added := l.add(meta, nil)
	for _, p := range added {
		p.wait = parallel.Go(func() error { return l.build(p) })
	}
	for _, p := range added {
		p.standard <- l.importStandard(p, standard)
	}
	for _, p := range added {
		_ = p.wait() // its importers report its error, but may have stopped at another
	}
	root := l.packages[meta.ImportPath]
	return root, root.wait()
}

// add adds a package and its imports to the loader. It returns those that are new, each after its imports.
func (l *Loader) add(meta *metadata, importers []string) (added []*Package) {
	if meta == nil || meta.Standard || meta.broken() || l.packages[meta.ImportPath] != nil {
		return nil
	}
	p := &Package{meta: meta, cycles: map[string]string{}, standard: make(chan map[string]imported, 1)}
	p.Path, p.Name, p.Main = meta.ImportPath, meta.Name, meta.Name == "main"
	l.packages[p.Path], importers = p, append(importers, p.Path)
	for _, path := range meta.Imports {
		if i := slices.Index(importers, path); i >= 0 {
			p.cycles[path] = strings.Join(importers[i:], " imports ") + " imports " + path
		}
		added = append(added, l.add(l.graph.packages[path], importers)...)
	}
	return append(added, p)
}

// importStandard imports those of the program's standard imports that a package depends on, even
// indirectly. An import changes its package, so it must come before any type check that may read that.
func (l *Loader) importStandard(p *Package, standard []string) map[string]imported {
	reachable, imports := l.graph.reachable(p.Path), map[string]imported{}
	for _, path := range standard {
		if reachable[path] {
			pkg, err := l.std.Import(path)
			imports[path] = imported{pkg, err}
		}
	}
	return imports
}

// build parses and type-checks a package.
func (l *Loader) build(p *Package) (err error) {
	if err := l.parse(p); err != nil {
		return err
	}
	standard, imports := <-p.standard, source.Imports{}
	for _, file := range p.Syntax {
		for _, spec := range file.Imports {
			if imports[ImportPath(spec)], err = l.awaitImport(p, spec, standard); err != nil {
				return err
			}
		}
	}
	if p.Notice, err = l.notice(p.meta); err != nil {
		return err
	}
	if p.AssemblyData, err = assemblyData(p.meta); err != nil {
		return err
	}
	return l.check(p, imports)
}

// awaitImport returns one of a package's imports, when that is loaded.
func (l *Loader) awaitImport(p *Package, spec *ast.ImportSpec, standard map[string]imported) (*types.Package, error) {
	path, at := ImportPath(spec), l.origin(spec.Path.Pos()).Position()
	switch meta := l.graph.packages[path]; {
	case path == "C":
		return nil, nil
	case p.cycles[path] != "":
		return nil, diag.Errorf(at, "import cycle: %s", p.cycles[path])
	case meta == nil:
		return nil, diag.Errorf(at, "cannot find package %q", path)
	case meta.Name == "main":
		return nil, diag.Errorf(at, "%q is a program, not a package that can be imported", path)
	case meta.broken():
		return nil, l.goListError(meta, at)
	case !slices.Contains(p.meta.Imports, path):
		return nil, diag.Errorf(at, "the file changed while weld was reading it; try again")
	case !meta.Standard:
		return l.Import(path)
	case standard[path].err != nil:
		return nil, diag.Errorf(at, "%v", standard[path].err)
	}
	return standard[path].types, nil
}

// ImportPath returns the path that an import names.
func ImportPath(spec *ast.ImportSpec) string {
	path, _ := strconv.Unquote(spec.Path.Value) // the parser has checked it
	return path
}

// goListError reports what the go command found wrong with a package.
func (l *Loader) goListError(meta *metadata, at token.Position) error {
	if m := regexp.MustCompile(`^(.+?):(\d+)(?::(\d+))?$`).FindStringSubmatch(meta.Error.Pos); m != nil {
		at = token.Position{Filename: m[1]}
		if !filepath.IsAbs(at.Filename) {
			at.Filename = filepath.Join(l.graph.root, at.Filename)
		}
		_, _ = fmt.Sscan(m[2]+" "+m[3], &at.Line, &at.Column) // the column may be absent
	}
	return diag.Errorf(at, "%s", meta.Error.Err)
}

func (l *Loader) origin(pos token.Pos) source.Origin {
	l.mu.Lock()
	defer l.mu.Unlock()
	file := l.fset.File(pos)
	if input := l.inputs[file]; input != nil {
		return source.Origin{Input: input, Offset: file.Offset(pos)}
	}
	return source.Origin{}
}
