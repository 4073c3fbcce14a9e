package workspace

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"slices"
)

// The names under which helpers are found in a problem's folder.
const (
	GenDir        = "gen"
	BruteDir      = "brute"
	CheckerDir    = "checker"
	InteractorDir = "interactor"
)

// HelperNames returns those four names.
func HelperNames() []string { return []string{GenDir, BruteDir, CheckerDir, InteractorDir} }

// A Helper is a program that helps to test a solution: a generator, a brute
// force, a checker or an interactor. The zero Helper is none.
type Helper struct {
	// Command is a command line, which may start with a source file or a folder
	// in place of a program. It is empty if the helper is the folder Dir itself.
	Command string
	// Dir is absolute. For a command it is what relative paths start from: the
	// folder of the file that names it, or the current directory for a flag.
	Dir string
}

// IsSet reports whether there is a helper.
func (h Helper) IsSet() bool { return h != Helper{} }

// String names the helper for a message: "gen/", "brute.py", or its command.
func (h Helper) String() string {
	if h.Command == "" {
		return filepath.Base(h.Dir) + "/"
	}
	return h.Command
}

// Words returns the words of the helper's command. The first names the program or its source.
func (h Helper) Words() ([]string, error) {
	// The whole command may be one path with blanks in it, or empty for Dir itself.
	if Exists(Abs(h.Dir, h.Command)) {
		return []string{h.Command}, nil
	}
	words, err := SplitWords(h.Command)
	switch {
	case err != nil:
		return nil, err
	case len(words) == 0:
		return nil, fmt.Errorf("%q is not a command", h.Command)
	case len(words) < 3 || words[0] != "go" || words[1] != "run":
		return words, nil
	case !Exists(Abs(h.Dir, words[2])):
		return nil, fmt.Errorf(`%q must name a folder or a Go file right after "go run"`, h.Command)
	}
	return words[2:], nil // "go run" would turn every exit status into 1, which means a wrong answer
}

// Source returns the file or Go folder that the helper is built from. The language
// is empty if the helper is a program that runs as it is.
func (h Helper) Source() (path string, language Language) {
	words, err := h.Words()
	if err != nil {
		return "", ""
	}
	path = Abs(h.Dir, words[0])
	if IsDir(path) {
		if path = mainSource(path); IsDir(path) {
			return path, Go
		}
	}
	if language = languageOf(path); language == "" {
		return "", ""
	}
	return path, language
}

// Paths returns the existing files and folders that the helper's command names.
func (h Helper) Paths() []string {
	if !h.IsSet() {
		return nil
	}
	paths, _ := h.Words() // building it reports any error
	for i, word := range paths {
		paths[i] = Abs(h.Dir, word)
	}
	source, _ := h.Source()
	return slices.DeleteFunc(append(paths, source), func(path string) bool { return !Exists(path) })
}

// mainSource returns the folder itself if it holds a Go program, and else its
// main.cpp or the like, if it has one.
func mainSource(dir string) string {
	if isMainPackage(dir) && !isSkeleton(dir) {
		return dir
	}
	for _, path := range otherSources(filepath.Join(dir, "main")) {
		if IsFile(path) {
			return path
		}
	}
	return dir
}

// otherSources returns a path with each extension except Go's.
func otherSources(stem string) []string {
	var paths []string
	for _, e := range extensions {
		if e.language != Go {
			paths = append(paths, stem+e.suffix)
		}
	}
	return paths
}

// IsSkeleton reports whether the helper is a Go folder that the user has yet to fill in.
func (h Helper) IsSkeleton() bool { return h.IsSet() && h.Command == "" && isSkeleton(h.Dir) }

// isSkeleton reports whether a folder's main.go still says that it is not written.
func isSkeleton(dir string) bool {
	text, _ := os.ReadFile(filepath.Join(dir, "main.go"))
	return bytes.Contains(text, []byte(`/main.go is not written yet"`))
}

// HelperFiles returns the paths at which a helper such as [GenDir] may be, in a language other than Go.
func (p *Problem) HelperFiles(name string) []string {
	stem := filepath.Join(p.Dir, name)
	return append(otherSources(filepath.Join(stem, "main")), otherSources(stem)...)
}

// Helpers returns the programs in the problem's folder that have a helper's name.
// Unless a setting names another, the first is used.
func (p *Problem) Helpers(name string) []Helper {
	var found []Helper
	for _, path := range p.HelperFiles(name) {
		if rel, _ := relativeTo(p.Dir, path); IsFile(path) {
			found = append(found, Helper{Command: filepath.ToSlash(rel), Dir: p.Dir})
		}
	}
	// A solver package may be called checker or interactor, and must not change the verdicts.
	dir := filepath.Join(p.Dir, name)
	isProgram := isMainPackage(dir) || (name == GenDir || name == BruteDir) && HasGoFiles(dir)
	if isProgram && (len(found) == 0 || !isSkeleton(dir)) {
		found = slices.Insert(found, 0, Helper{Dir: dir})
	}
	return found
}

// Helper returns the setting for a helper such as [GenDir].
func (s *Settings) Helper(name string) *Helper {
	return map[string]*Helper{
		GenDir: &s.Generator, BruteDir: &s.Brute, CheckerDir: &s.Checker, InteractorDir: &s.Interactor,
	}[name]
}

// findHelpers sets the helpers that are in the problem's own folder.
func (p *Problem) findHelpers(s *Settings) {
	for _, name := range HelperNames() {
		if found := p.Helpers(name); len(found) > 0 {
			*s.Helper(name) = found[0]
		}
	}
}

func helperKey(name string) key[Settings] {
	return key[Settings]{name: name, set: func(s *Settings, v value) error { *s.Helper(name) = v.helper(); return nil }}
}

// helper reads a command line, or the path of a source file or a folder.
func (v value) helper() Helper {
	if v.text == "" {
		return Helper{}
	}
	if dir := Abs(v.dir, v.text); isMainPackage(dir) {
		return Helper{Dir: dir}
	}
	return Helper{Command: v.text, Dir: v.dir}
}
