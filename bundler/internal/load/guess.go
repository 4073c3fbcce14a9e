package load

// go list takes longer than the rest of a bundle, and for most programs its answer
// is plain to see. So the work starts on a guess while go list runs, and counts
// only if the answer turns out to be the same.

import (
	"go/build"
	"os"
	"path/filepath"
	"reflect"
	"strings"

	"golang.org/x/mod/modfile"
)

// guess lists a program that uses only its own module and the standard library,
// without the imports of the standard library. It returns nil for any other.
func (l *Listing) guess() *Listing {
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
	machine := build.Context{GOOS: "linux", GOARCH: "amd64", Compiler: "gc", BuildTags: l.tags, ReleaseTags: build.Default.ReleaseTags}

	g := &Listing{root: l.root, tags: l.tags, patterns: l.patterns, packages: map[string]*listed{}, answer: l.answer, withCgo: l.withCgo}
	main := module.Path + strings.TrimPrefix(l.patterns[0], ".")
	for queue := []string{main}; len(queue) > 0; queue = queue[1:] {
		path := queue[0]
		switch folder, own := strings.CutPrefix(path+"/", module.Path+"/"); {
		case g.packages[path] != nil:
		case own:
			p, err := machine.ImportDir(filepath.Join(l.root, folder), 0)
			if err != nil || len(p.EmbedPatterns)+len(p.SFiles) > 0 {
				return nil
			}
			g.packages[path] = &listed{
				ImportPath: path, Name: p.Name, Dir: p.Dir, Module: module,
				GoFiles: p.GoFiles, IgnoredGoFiles: p.IgnoredGoFiles, Imports: p.Imports,
			}
			queue = append(queue, p.Imports...)
		case strings.Contains(path, "."):
			return nil
		default:
			g.packages[path] = &listed{ImportPath: path, Standard: true}
		}
	}
	g.matched = map[string]*listed{l.patterns[0]: g.packages[main]}
	return g
}

// Confirm waits for go list, and returns its listing and whether that agrees with l.
func (l *Listing) Confirm() (answer *Listing, agrees bool, err error) {
	if answer, err = l.answer(); err != nil || answer == l {
		return answer, err == nil, err
	}
	for path, guessed := range l.packages {
		if p := answer.packages[path]; p == nil || !reflect.DeepEqual(guessed.essence(), p.essence()) {
			return answer, false, nil
		}
	}
	main := answer.matched[l.patterns[0]]
	return answer, main != nil && main.ImportPath == l.matched[l.patterns[0]].ImportPath, nil
}

// essence returns what a bundle takes from a guess. The rest it asks of [Listing.whole].
func (p *listed) essence() listed {
	if p.Standard {
		return listed{Standard: true, Error: p.Error}
	}
	essence := *p
	essence.DefaultGODEBUG, essence.Match = "", nil
	for _, list := range []*[]string{&essence.Imports, &essence.IgnoredGoFiles} {
		if len(*list) == 0 {
			*list = nil
		}
	}
	return essence
}

// whole returns the listing with what a guess leaves out. If go list fails, the
// work on the guess is thrown away, so then anything will do.
func (l *Listing) whole() *Listing {
	if answer, agrees, _ := l.Confirm(); agrees {
		return answer
	}
	return l
}
