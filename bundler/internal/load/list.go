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
)

// pureGoTags are those by which libraries offer Go in place of assembly.
var pureGoTags = []string{"purego", "noasm", "safe"}

// A Listing is the go command's account of some main packages of one module and
// of all that they import. It is safe for concurrent use.
type Listing struct {
	Toolchain *toolchain.Toolchain

	root     string
	tags     string
	patterns []string
	packages map[string]*listed // by import path
	matched  map[string]*listed // by pattern
	withCgo  func() (*Listing, error)
}

// listed is the part of go list's output that weld reads.
type listed struct {
	ImportPath, Name, Dir, DefaultGODEBUG         string
	Standard                                      bool
	GoFiles, CgoFiles, IgnoredGoFiles, EmbedFiles []string
	Imports, Match                                []string
	Module                                        *listedModule
	Error                                         *struct{ Pos, Err string }
}

const listedFields = "ImportPath,Name,Dir,DefaultGODEBUG,Standard,GoFiles,CgoFiles,IgnoredGoFiles,EmbedFiles,Imports,Match,Module,Error"

type listedModule struct {
	Path, Version, GoVersion, GoMod string
	Main                            bool
	Replace                         *listedModule
}

// ModuleRoot returns the directory of the go.mod that governs an absolute dir.
func ModuleRoot(dir string) (string, error) {
	if info, err := os.Stat(dir); err != nil || !info.IsDir() {
		return "", fmt.Errorf("%s is not a directory", dir)
	}
	for root := dir; ; root = filepath.Dir(root) {
		if _, err := os.Stat(filepath.Join(root, "go.mod")); err == nil {
			return root, nil
		}
		if root == filepath.Dir(root) {
			return "", fmt.Errorf("%s is in no module: there is no go.mod in it or above it; run go mod init or weld init", dir)
		}
	}
}

// List lists the packages in some directories of the module at root.
//
// It runs go list itself, beside go env: go/packages would run the two in turn,
// which alone takes most of the time that a whole bundle may.
func List(ctx context.Context, root string, dirs, tags []string) (*Listing, error) {
	l := &Listing{root: root, tags: "-tags=" + strings.Join(slices.Concat(pureGoTags, tags), ",")}
	for _, dir := range dirs {
		l.patterns = append(l.patterns, l.pattern(dir))
	}
	var finding sync.WaitGroup
	var findErr error
	finding.Go(func() { l.Toolchain, findErr = toolchain.Find(ctx, root) })
	err := l.run(ctx)
	if finding.Wait(); findErr != nil {
		return nil, findErr
	}
	l.withCgo = sync.OnceValues(func() (*Listing, error) { return l.relistWithCgo(ctx) })
	return l, err
}

func (l *Listing) pattern(dir string) string {
	if rel, err := filepath.Rel(l.root, dir); err == nil && rel != "." {
		return "./" + filepath.ToSlash(rel)
	}
	return "."
}

func (l *Listing) run(ctx context.Context, env ...string) error {
	args := append([]string{"list", "-e", "-deps", "-pgo=off", "-buildvcs=false", "-json=" + listedFields, l.tags, "--"}, l.patterns...)
	out, err := toolchain.Go(ctx, l.root, env, args...)
	if err != nil {
		return err
	}
	l.packages, l.matched = map[string]*listed{}, map[string]*listed{}
	for decoder := json.NewDecoder(bytes.NewReader(out)); decoder.More(); {
		p := new(listed)
		if err := decoder.Decode(p); err != nil {
			return fmt.Errorf("reading the output of go list: %w", err)
		}
		l.packages[p.ImportPath] = p
		for _, pattern := range p.Match {
			l.matched[pattern] = p
		}
	}
	return nil
}

// relistWithCgo returns a listing in which the packages that have no pure Go
// alternative have their cgo files, or nil if there is no such package. What is
// dead in those files then does no harm, and what is live is refused by name.
func (l *Listing) relistWithCgo(ctx context.Context) (*Listing, error) {
	cgo := *l
	if err := cgo.run(ctx, "CGO_ENABLED=1"); err != nil {
		return nil, err
	}
	differs := false
	for path, pure := range l.packages {
		p := cgo.packages[path]
		if p != nil && !p.Standard && len(p.CgoFiles) > 0 &&
			!slices.ContainsFunc(pure.GoFiles, func(name string) bool { return !slices.Contains(p.GoFiles, name) }) {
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

// reach returns the import paths of the given packages and of all they import.
func (l *Listing) reach(paths ...string) map[string]bool {
	reached := map[string]bool{}
	for queue := slices.Clone(paths); len(queue) > 0; queue = queue[1:] {
		if p := l.packages[queue[0]]; p != nil && !reached[p.ImportPath] {
			reached[p.ImportPath] = true
			queue = append(queue, p.Imports...)
		}
	}
	return reached
}
