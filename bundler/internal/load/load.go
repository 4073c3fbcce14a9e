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
)

// A Package is a package outside the standard library.
type Package struct {
	source.Package
	source.Checked
	Inputs []*source.Input // one for each file of Syntax
	// AssemblyData names the variables that its assembly files define.
	AssemblyData []string

	meta     *metadata
	imports  []*Package
	resolved bool // its imports have been loaded
	checked  sync.WaitGroup
	err      error
}

// A Loader loads the programs of a graph, each package once. It is for one goroutine.
type Loader struct {
	ctx      context.Context
	graph    *Graph
	fset     *token.FileSet
	std      *toolchain.Importer
	packages map[string]*Package
	inputs   map[*token.File]*source.Input
	notices  map[string]*source.Notice // by directory
	stack    []string                  // the packages being loaded, importers first
	pending  []*Package                // those to type-check, each after its imports
	withCgo  *Loader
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
	if p := l.packages[path]; p != nil && p.Types != nil {
		return p.Types, p.err
	}
	return l.std.Import(path)
}

// load parses a package and its imports, and leaves them to [Loader.checkPending]. at is
// the import that asks for it.
func (l *Loader) load(meta *metadata, at token.Position) (*Package, error) {
	if i := slices.Index(l.stack, meta.ImportPath); i >= 0 {
		cycle := strings.Join(l.stack[i:], " imports ")
		return nil, diag.Errorf(at, "import cycle: %s imports %s", cycle, meta.ImportPath)
	}
	// A cycle is left to the test above, which knows where the import is.
	if meta.Error != nil && !strings.Contains(meta.Error.Err, "import cycle") {
		return nil, l.goListError(meta, at)
	}
	if meta.Standard {
		if _, err := l.std.Import(meta.ImportPath); err != nil {
			return nil, diag.Errorf(at, "%v", err)
		}
		return nil, nil
	}
	p := l.parsed(meta)
	if p.err == nil && !p.resolved {
		l.stack = append(l.stack, p.Path)
		p.resolved, p.err = true, l.resolve(p)
		l.stack = l.stack[:len(l.stack)-1]
	}
	return p, p.err
}

// parsed returns a package whose files have been parsed, unless it has an error.
func (l *Loader) parsed(meta *metadata) *Package {
	p := l.packages[meta.ImportPath]
	if p == nil {
		p = &Package{meta: meta}
		p.Path, p.Name, p.Main = meta.ImportPath, meta.Name, meta.Name == "main"
		p.err = l.parse(p)
		l.packages[p.Path] = p
	}
	return p
}

// resolve loads what a parsed package needs before it can be type-checked.
func (l *Loader) resolve(p *Package) error {
	for _, file := range p.Syntax {
		for _, spec := range file.Imports {
			if err := l.loadImport(p, spec); err != nil {
				return err
			}
		}
	}
	var err error
	if p.Notice, err = l.notice(p.meta); err != nil {
		return err
	}
	if p.AssemblyData, err = assemblyData(p.meta); err != nil {
		return err
	}
	l.pending = append(l.pending, p)
	return nil
}

func (l *Loader) loadImport(p *Package, spec *ast.ImportSpec) error {
	path, at := ImportPath(spec), l.origin(spec.Path.Pos()).Position()
	meta := l.graph.packages[path]
	switch {
	case path == "C":
		return nil
	case meta == nil:
		return diag.Errorf(at, "cannot find package %q", path)
	case meta.Name == "main" && !slices.Contains(l.stack, path):
		return diag.Errorf(at, "%q is a program, not a package that can be imported", path)
	}
	imported, err := l.load(meta, at)
	if imported != nil {
		p.imports = append(p.imports, imported)
	}
	return err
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
	file := l.fset.File(pos)
	if input := l.inputs[file]; input != nil {
		return source.Origin{Input: input, Offset: file.Offset(pos)}
	}
	return source.Origin{}
}
