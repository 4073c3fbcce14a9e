// Package workspace finds a user's module and its problems, and works out each
// problem's settings from flags, problem.toml, weld.toml and the judge's profile.
// Any Go module is a workspace: every file that this package reads is optional.
package workspace

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"golang.org/x/mod/modfile"

	"example.com/weld/internal/workspace/profile"
)

// The names of what weld looks for in a workspace.
const (
	ConfigFile  = "weld.toml"
	ProblemFile = "problem.toml"
	ProblemsDir = "problems"
	DistDir     = "dist"
)

// ErrNoModule is wrapped by the error for a directory outside any Go module.
var ErrNoModule = errors.New("not in a Go module")

// A Workspace is a Go module and its weld.toml.
type Workspace struct {
	Root   string        // absolute; holds go.mod, unless the problem is one file in no module
	Judges profile.Table // the built-in profiles, as weld.toml changes them

	defaults layer // from weld.toml
}

// Find opens the workspace that contains dir.
func Find(dir string) (*Workspace, error) {
	root, err := findRoot(dir)
	if err != nil {
		return nil, err
	}
	return open(root)
}

func open(root string) (*Workspace, error) {
	w := &Workspace{Root: root, Judges: profile.Builtin()}
	if err := w.readConfig(); err != nil {
		return nil, err
	}
	return w, nil
}

func findRoot(dir string) (string, error) {
	dir, err := filepath.Abs(dir)
	if err != nil {
		return "", err
	}
	for root := dir; ; root = filepath.Dir(root) {
		if IsFile(filepath.Join(root, "go.mod")) {
			return root, nil
		}
		if root == filepath.Dir(root) {
			return "", noModuleError(dir)
		}
	}
}

func noModuleError(dir string) error {
	const advice = "run `weld init DIR` or `go mod init NAME`"
	return fmt.Errorf("%w: there is no go.mod in %s or above it; %s", ErrNoModule, dir, advice)
}

// Module returns the module's path and the version on its go line, which may
// be empty.
func (w *Workspace) Module() (path, goVersion string, err error) {
	name := filepath.Join(w.Root, "go.mod")
	data, err := os.ReadFile(name)
	if errors.Is(err, fs.ErrNotExist) {
		return "", "", noModuleError(w.Root)
	} else if err != nil {
		return "", "", err
	}
	file, err := modfile.ParseLax(name, data, nil)
	if err != nil {
		return "", "", err
	}
	if file.Module == nil {
		return "", "", fmt.Errorf("%s has no module line", name)
	}
	if file.Go != nil {
		goVersion = file.Go.Version
	}
	return file.Module.Mod.Path, goVersion, nil
}

// Problems returns the problems under problems/, sorted by name.
func (w *Workspace) Problems() ([]*Problem, error) {
	dir := filepath.Join(w.Root, ProblemsDir)
	if !IsDir(dir) {
		return nil, nil
	}
	return w.problemsBelow(dir, false)
}

// problemsBelow lists the problems in dir's files and subfolders. Within a problem,
// a main package is a helper such as gen/ unless it has a problem's own files.
func (w *Workspace) problemsBelow(dir string, withinProblem bool) ([]*Problem, error) {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return nil, err
	}
	var problems []*Problem
	var files []string
	if !withinProblem {
		files = programFiles(dir)
	}
	for _, entry := range entries {
		sub := filepath.Join(dir, entry.Name())
		if slices.Contains(files, sub) || isGoFile(sub) && IsDir(fileDir(sub)) {
			problems = append(problems, w.problemInFile(sub))
		}
		linked := entry.Type()&fs.ModeSymlink != 0
		if !entry.IsDir() && !linked || goIgnores(entry.Name()) || IsFile(filepath.Join(sub, "go.mod")) {
			continue
		}
		if ownerOf(sub) != "" {
			continue // it was listed with its file
		}
		found := (hasProblemFiles(sub) || !withinProblem && isMainPackage(sub)) && !holdsFileProblems(sub)
		if found {
			problems = append(problems, w.ProblemAt(sub))
		}
		if linked {
			continue // following a link could loop
		}
		nested, err := w.problemsBelow(sub, withinProblem || found)
		if err != nil {
			return nil, err
		}
		problems = append(problems, nested...)
	}
	return problems, nil
}

// ProblemNamed returns the problem with a name such as "abc096/a", which need not exist.
func (w *Workspace) ProblemNamed(name string) *Problem {
	return w.ProblemAt(filepath.Join(w.Root, ProblemsDir, filepath.FromSlash(name)))
}
