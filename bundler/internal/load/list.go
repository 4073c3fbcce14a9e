package load

import (
	"bytes"
	"cmp"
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
	tags     []string
	patterns []string
	packages map[string]*listed       // by import path
	matched  map[string]*listed       // by pattern
	outline  func() (*Listing, error) // for a guess, what go list -find says
	whole    func() (*Listing, error) // what go list -deps says; the listing itself, unless it is a guess
	withCgo  func() (*Listing, error)
}

// listed is the part of go list's output that weld reads.
type listed struct {
	ImportPath, Name, Dir, DefaultGODEBUG         string
	Standard                                      bool
	GoFiles, CgoFiles, IgnoredGoFiles, EmbedFiles []string
	SFiles                                        []string
	Imports, Match                                []string
	Module                                        *listedModule
	Error                                         *struct{ Pos, Err string }
}

const listedFields = "ImportPath,Name,Dir,DefaultGODEBUG,Standard,GoFiles,CgoFiles,IgnoredGoFiles,EmbedFiles,SFiles,Imports,Match,Module,Error"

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

// List lists the packages in some directories of the module at root. The listing
// may be a guess: nothing made from it counts until [Listing.Confirm] agrees.
//
// It runs go list itself, beside go env: go/packages would run the two in turn,
// which alone takes most of the time that a whole bundle may.
func List(ctx context.Context, root string, dirs, tags []string) (*Listing, error) {
	l := &Listing{root: root, tags: slices.Concat(pureGoTags, tags)}
	for _, dir := range dirs {
		l.patterns = append(l.patterns, l.pattern(dir))
	}
	find := inBackground(func() (*toolchain.Toolchain, error) { return toolchain.Find(ctx, root) })
	l.whole = sync.OnceValues(func() (*Listing, error) {
		listErr := l.run(ctx, "-deps")
		var err error
		l.Toolchain, err = find()
		return l, cmp.Or(err, listErr)
	})
	l.withCgo = sync.OnceValues(func() (*Listing, error) {
		if _, err := l.whole(); err != nil {
			return nil, err
		}
		return l.relistWithCgo(ctx)
	})
	if guess := l.guess(ctx); guess != nil {
		if guess.Toolchain, _ = find(); guess.Toolchain != nil && guess.hasStandard() {
			return guess, nil
		}
	}
	return l.whole()
}

// inBackground starts some work, and returns a function that waits for its result.
func inBackground[T any](work func() (T, error)) func() (T, error) {
	wait := sync.OnceValues(work)
	go wait() //nolint:errcheck // those who wait get the error
	return wait
}

func (l *Listing) tagsFlag() string { return "-tags=" + strings.Join(l.tags, ",") }

func (l *Listing) pattern(dir string) string {
	if rel, err := filepath.Rel(l.root, dir); err == nil && rel != "." {
		return "./" + filepath.ToSlash(rel)
	}
	return "."
}

func (l *Listing) run(ctx context.Context, depth string, env ...string) error {
	args := append([]string{"list", "-e", depth, "-pgo=off", "-buildvcs=false", "-json=" + listedFields, l.tagsFlag(), "--"}, l.patterns...)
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
	cgo.whole = func() (*Listing, error) { return &cgo, nil }
	if err := cgo.run(ctx, "-deps", "CGO_ENABLED=1"); err != nil {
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
