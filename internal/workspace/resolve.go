package workspace

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"example.com/weld/internal/text/spelling"
)

// Resolve returns the problem that a PROBLEM argument names for a user in the
// absolute directory cwd: a path under problems/, a folder, a Go file that stands
// alone, or any other file of a problem.
// An empty argument names the problem that cwd is in.
func Resolve(cwd, arg string) (*Problem, error) {
	p, err := locate(cwd, arg)
	if err != nil {
		return nil, err
	}
	if !p.Exists() {
		return nil, p.emptyError()
	}
	if p.File == "" && holdsFileProblems(p.Dir) {
		if files, _ := p.Workspace.problemsBelow(p.Dir, false); len(files) > 0 {
			return nil, fmt.Errorf("%s has a problem in each file; name one, such as %s", p.Dir, files[0].Name)
		}
	}
	return p, nil
}

// ResolveAll is [Resolve] for any number of arguments, where a folder of
// problems, such as a contest, stands for all of them. Each problem comes once.
func ResolveAll(cwd string, args []string) ([]*Problem, error) {
	if len(args) == 0 {
		args = []string{""}
	}
	var all []*Problem
	for _, arg := range args {
		problems, err := resolveGroup(cwd, arg)
		if err != nil {
			return nil, err
		}
		for _, p := range problems {
			if !slices.ContainsFunc(all, func(q *Problem) bool { return q.Path() == p.Path() }) {
				all = append(all, p)
			}
		}
	}
	return all, nil
}

func resolveGroup(cwd, arg string) ([]*Problem, error) {
	p, err := locate(cwd, arg)
	if err != nil {
		return nil, err
	}
	ofFiles := p.File == "" && holdsFileProblems(p.Dir)
	if p.Exists() && !ofFiles {
		return []*Problem{p}, nil
	}
	if _, ok := relativeTo(filepath.Join(p.Workspace.Root, ProblemsDir), p.Dir); ok || ofFiles {
		if problems, err := p.Workspace.problemsBelow(p.Dir, false); err != nil || len(problems) > 0 {
			return problems, err
		}
	}
	return nil, p.emptyError()
}

func locate(cwd, arg string) (*Problem, error) {
	for _, path := range candidates(cwd, arg) {
		info, err := os.Stat(path)
		if err != nil {
			continue
		}
		if owner := ownerOf(path); owner != "" {
			return locateFile(owner)
		} else if !info.IsDir() {
			return locateFile(path)
		}
		w, err := Find(path)
		if err != nil {
			return nil, err
		}
		return w.ProblemAt(w.enclosingProblem(path, arg == "")), nil
	}
	hint := ""
	if w, err := Find(cwd); err == nil {
		hint = spelling.Hint(filepath.ToSlash(arg), w.ProblemNames())
	}
	return nil, fmt.Errorf("no problem or directory named %q%s", arg, hint)
}

func locateFile(path string) (*Problem, error) {
	w, err := findForFile(path)
	switch {
	case err != nil:
		return nil, err
	case w.standsAlone(path):
		return w.problemInFile(path), nil
	}
	return w.ProblemAt(w.enclosingProblem(filepath.Dir(path), false)), nil
}

// candidates returns the paths that arg may mean, the likeliest first.
func candidates(cwd, arg string) []string {
	if filepath.IsAbs(arg) {
		return []string{filepath.Clean(arg)}
	}
	here := filepath.Join(cwd, arg)
	first, _, _ := strings.Cut(filepath.ToSlash(arg), "/")
	root, err := findRoot(cwd)
	if err != nil || first == "" || first == "." || first == ".." {
		return []string{here}
	}
	problems := filepath.Join(root, ProblemsDir)
	named := filepath.Join(problems, arg)
	if isGoFile(here) && IsFile(here) {
		return []string{here}
	}
	// Under problems/, a folder next to the user wins, unless it is no program and the name is a problem's.
	if _, inside := relativeTo(problems, cwd); inside && IsDir(here) && (!IsDir(named) || isMainPackage(here)) {
		return []string{here}
	}
	return []string{named, here}
}

// enclosingProblem returns the folder of the problem that dir is part of. A
// helper such as gen/ counts as a problem itself, unless dir is only implied by
// the current directory.
func (w *Workspace) enclosingProblem(dir string, implied bool) string {
	if hasProblemFiles(dir) {
		return dir
	}
	helper := slices.Contains(HelperNames(), filepath.Base(dir))
	if ownProgram := !implied || !helper; ownProgram && isMainPackage(dir) {
		return dir
	}
	for parent := dir; parent != w.Root; {
		if parent = filepath.Dir(parent); hasProblemFiles(parent) {
			return parent
		}
	}
	return dir
}

// ProblemNames returns the names of the problems that can be listed.
func (w *Workspace) ProblemNames() []string {
	problems, _ := w.Problems()
	names := make([]string, len(problems))
	for i, p := range problems {
		names[i] = p.Name
	}
	return names
}

func (p *Problem) emptyError() error {
	names := p.Workspace.ProblemNames()
	if len(names) == 0 {
		return fmt.Errorf("no Go files in %s", p.Dir)
	}
	i := slices.IndexFunc(names, func(name string) bool { return strings.HasPrefix(name, p.Name+"/") })
	return fmt.Errorf("no Go files in %s; name a problem, such as %s", p.Dir, names[max(i, 0)])
}
