package load

// go list -deps takes longer than the rest of a bundle, and for most programs its
// answer is plain to see. So the work starts on a guess. Meanwhile go list is asked
// the cheaper question of where those packages are and which files they have, and
// the work counts only if it agrees.

import (
	"context"
	"go/build"
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"

	"golang.org/x/mod/modfile"
)

// guess lists a program that uses only its own module and the standard library,
// without the imports of the standard library. It returns nil for any other.
func (l *Listing) guess(ctx context.Context) *Listing {
	goMod := filepath.Join(l.root, "go.mod")
	data, err := os.ReadFile(goMod)
	if err != nil {
		return nil
	}
	file, err := modfile.ParseLax(goMod, data, nil)
	if err != nil || file.Module == nil || file.Go == nil || len(l.patterns) != 1 {
		return nil
	}
	module := &listedModule{Path: file.Module.Mod.Path, GoVersion: file.Go.Version, GoMod: goMod, Main: true}
	main := module.Path + strings.TrimPrefix(l.patterns[0], ".")

	g := *l
	if g.packages = l.guessPackages(module, main); g.packages == nil {
		return nil
	}
	g.matched = map[string]*listed{l.patterns[0]: g.packages[main]}
	outline := &Listing{root: l.root, tags: l.tags, patterns: slices.Concat(l.patterns, slices.Sorted(maps.Keys(g.packages)))}
	g.outline = inBackground(func() (*Listing, error) { return outline, outline.run(ctx, "-find") })
	return &g
}

func (l *Listing) guessPackages(module *listedModule, main string) map[string]*listed {
	machine := build.Context{GOOS: "linux", GOARCH: "amd64", Compiler: "gc", BuildTags: l.tags, ReleaseTags: build.Default.ReleaseTags}
	packages := map[string]*listed{}
	for queue := []string{main}; len(queue) > 0; queue = queue[1:] {
		path := queue[0]
		switch folder, own := strings.CutPrefix(path+"/", module.Path+"/"); {
		case packages[path] != nil:
		case strings.Contains(path, "...") || slices.Contains([]string{"all", "cmd", "std", "tool", "work"}, path):
			return nil // go list would take it for a pattern
		case own:
			p, err := machine.ImportDir(filepath.Join(l.root, folder), 0)
			if err != nil || len(p.EmbedPatterns)+len(p.SFiles) > 0 ||
				slices.ContainsFunc(p.Imports, func(imported string) bool { return mayBeForbidden(path, imported) }) {
				return nil
			}
			packages[path] = &listed{
				ImportPath: path, Name: p.Name, Dir: p.Dir, Module: module,
				GoFiles: p.GoFiles, IgnoredGoFiles: p.IgnoredGoFiles, Imports: p.Imports,
			}
			queue = append(queue, p.Imports...)
		case strings.Contains(path, "."):
			return nil
		default:
			packages[path] = &listed{ImportPath: path, Standard: true}
		}
	}
	return packages
}

// mayBeForbidden reports whether only go list -deps can say if an import is allowed.
func mayBeForbidden(importer, imported string) bool {
	internal := strings.LastIndex("/"+imported+"/", "/internal/")
	return internal == 0 || internal > 0 && !strings.HasPrefix(importer+"/", imported[:internal]) ||
		strings.Contains("/"+imported+"/", "/vendor/")
}

// hasStandard reports whether the packages that a guess calls standard are in GOROOT.
func (l *Listing) hasStandard() bool {
	for path, p := range l.packages {
		if p.Standard {
			if _, err := os.Stat(filepath.Join(l.Toolchain.Root, "src", path)); err != nil {
				return false
			}
		}
	}
	return true
}

// Confirm reports whether the go command agrees with the listing, and returns its own if not.
func (l *Listing) Confirm() (better *Listing, agrees bool, err error) {
	if l.outline == nil || l.agrees() {
		return l, true, nil
	}
	better, err = l.whole()
	return better, false, err
}

func (l *Listing) agrees() bool {
	outline, err := l.outline()
	if err != nil {
		return false
	}
	for path, guessed := range l.packages {
		if p := outline.packages[path]; p == nil || !reflect.DeepEqual(guessed.essence(), p.essence()) {
			return false
		}
	}
	main := outline.matched[l.patterns[0]]
	return main != nil && main.ImportPath == l.matched[l.patterns[0]].ImportPath
}

// essence returns what a guess must get right. The imports follow from the files.
func (p *listed) essence() listed {
	if p.Standard {
		return listed{Standard: true, Error: p.Error}
	}
	essence := *p
	essence.DefaultGODEBUG, essence.Match, essence.Imports = "", nil, nil
	return essence
}

// godebug returns the main package's default GODEBUG, which a guess does not have.
func (l *Listing) godebug(main string) string {
	// If they disagree, the work is thrown away and any answer will do.
	if l.outline != nil && l.agrees() {
		l, _ = l.outline()
	}
	return l.packages[main].DefaultGODEBUG
}
