package load

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"example.com/weld/bundler/internal/toolchain"
	"example.com/weld/internal/cache"
	"example.com/weld/internal/gobuild"
)

// A Graph is what go list says of some main packages of one module, and of all
// that they import. It is safe for concurrent use.
type Graph struct {
	Toolchain *toolchain.Toolchain

	root     string
	tagsFlag string
	patterns []string
	standard standardLibrary
	packages map[string]*metadata // by import path
	matched  map[string]string    // the import path for each pattern
	withCgo  func() (*Graph, error)
}

// metadata is the part of go list's output for a package that weld reads.
type metadata struct {
	ImportPath, Name, Dir, DefaultGODEBUG     string
	Standard                                  bool
	GoFiles, CgoFiles, IgnoredGoFiles, SFiles []string
	EmbedPatterns, EmbedFiles                 []string
	Imports, Match                            []string
	Module                                    *moduleMetadata
	Error                                     *struct{ Pos, Err string }
}

const metadataFields = "ImportPath,Name,Dir,DefaultGODEBUG,Standard,GoFiles,CgoFiles,IgnoredGoFiles,SFiles," +
	"EmbedPatterns,EmbedFiles,Imports,Match,Module,Error"

type moduleMetadata struct {
	Path, Version, GoVersion, GoMod string
	Main                            bool
	Replace                         *moduleMetadata
}

// broken reports whether go list found a fault in the package. A cycle is left
// to the loader, which knows where the import is.
func (p *metadata) broken() bool {
	return p.Error != nil && !strings.Contains(p.Error.Err, "import cycle")
}

// paths joins the names of files to the package's directory.
func (p *metadata) paths(names ...[]string) (paths []string) {
	for _, name := range slices.Concat(names...) {
		paths = append(paths, filepath.Join(p.Dir, name))
	}
	return paths
}

// ModuleRoot returns the directory of the go.mod that governs an absolute dir.
func ModuleRoot(dir string) (string, error) {
	if info, err := os.Stat(dir); err != nil || !info.IsDir() {
		return "", fmt.Errorf("%s is not a directory", dir)
	}
	for _, goMod := range toolchain.InAndAbove(dir, "go.mod") {
		if _, err := os.Stat(goMod); err == nil {
			return filepath.Dir(goMod), nil
		}
	}
	return "", fmt.Errorf("%s is in no module: there is no go.mod in it or above it; run go mod init or weld init", dir)
}

// List returns the graph of the packages in some directories of the module at
// root, or of one Go file, which then stands for a directory wherever this package
// takes one. It runs the go command only if the cache has no graph that is up to date.
func List(ctx context.Context, root string, dirs, tags []string) (g *Graph, err error) {
	g = &Graph{root: root, tagsFlag: "-tags=" + strings.Join(gobuild.Tags(tags), ",")}
	for _, dir := range dirs {
		g.patterns = append(g.patterns, g.pattern(dir))
	}
	if g.Toolchain, err = toolchain.Find(ctx, root); err != nil {
		return nil, err
	}
	if g.standard, err = g.listStandard(ctx); err != nil {
		return nil, err
	}
	g.withCgo = sync.OnceValues(func() (*Graph, error) { return g.listWithCgo(ctx) })
	return g, g.list(ctx)
}

func (g *Graph) pattern(dir string) string {
	if rel, err := filepath.Rel(g.root, dir); err == nil && rel != "." {
		return "./" + filepath.ToSlash(rel)
	}
	return "."
}

// packageIn returns the package in one of the graph's directories, or nil.
func (g *Graph) packageIn(dir string) *metadata { return g.packages[g.matched[g.pattern(dir)]] }

// list fills in the packages, as the go command sees them with env added to its environment.
func (g *Graph) list(ctx context.Context, env ...string) error {
	headers := headerReader{standard: g.standard, imports: map[string][]string{}}
	listed, err := cache.Derived[[]*metadata]{
		Key: fmt.Sprintf("graph %s %q %q", g.tagsFlag, env, g.patterns),
		Compute: func() ([]*metadata, []string, error) {
			listed, err := g.runGoList(ctx, env)
			if err != nil {
				return nil, nil, err
			}
			return listed, g.inputs(listed), nil
		},
		Digest: headers.digest,
	}.Get(g.Toolchain.ModuleCache())
	if err != nil {
		return err
	}
	g.packages, g.matched = g.standard.packages(), map[string]string{}
	for _, p := range listed {
		headers.updateImports(p)
		g.packages[p.ImportPath] = p
		for _, pattern := range p.Match {
			g.matched[pattern] = p.ImportPath
		}
	}
	return nil
}

// runGoList returns the packages that g.standard does not describe. It does not
// use go/packages, which omits some of the fields and runs the go command twice.
func (g *Graph) runGoList(ctx context.Context, env []string) (listed []*metadata, err error) {
	args := []string{"list", "-e", "-deps", "-pgo=off", "-buildvcs=false", "-json=" + metadataFields, g.tagsFlag, "--"}
	out, err := toolchain.Go(ctx, g.root, env, append(args, g.patterns...)...)
	if err != nil {
		return nil, err
	}
	for decoder := json.NewDecoder(bytes.NewReader(out)); decoder.More(); {
		p := new(metadata)
		if err := decoder.Decode(p); err != nil {
			return nil, fmt.Errorf("reading the output of go list: %w", err)
		}
		if _, known := g.standard[p.ImportPath]; !known || p.Error != nil || p.Match != nil {
			listed = append(listed, p)
		}
	}
	return listed, nil
}

// listWithCgo returns a graph in which the packages that have no pure Go
// alternative have their cgo files, or nil if there is no such package. Unreachable
// code in those files then does no harm, and reachable code is refused by name.
func (g *Graph) listWithCgo(ctx context.Context) (*Graph, error) {
	cgo := *g
	if err := cgo.list(ctx, "CGO_ENABLED=1"); err != nil {
		return nil, err
	}
	differs := false
	for path, pure := range g.packages {
		if p := cgo.packages[path]; p != nil && onlyAddsCgo(p, pure) {
			differs = true
		} else {
			cgo.packages[path] = pure
		}
	}
	if !differs {
		return nil, nil
	}
	return &cgo, nil
}

// onlyAddsCgo reports whether enabling cgo gives a package cgo files, and takes no file away.
func onlyAddsCgo(cgo, pure *metadata) bool {
	lost := func(name string) bool { return !slices.Contains(cgo.GoFiles, name) }
	return !cgo.Standard && len(cgo.CgoFiles) > 0 && !slices.ContainsFunc(pure.GoFiles, lost)
}

// reachable returns the import paths of the given packages and of all they import.
func (g *Graph) reachable(paths ...string) map[string]bool {
	reached := map[string]bool{}
	for queue := slices.Clone(paths); len(queue) > 0; queue = queue[1:] {
		if p := g.packages[queue[0]]; p != nil && !reached[p.ImportPath] {
			reached[p.ImportPath] = true
			queue = append(queue, p.Imports...)
		}
	}
	return reached
}
