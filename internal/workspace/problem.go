package workspace

import (
	"cmp"
	"go/parser"
	"go/token"
	"path/filepath"
	"slices"
	"strings"

	"example.com/weld/internal/workspace/samples"
)

// A Problem is a folder with a main package, usually under problems/, or one Go file.
type Problem struct {
	Workspace *Workspace
	// Name is the slash-separated path under problems/. For a package elsewhere
	// it is the path in the module, and for the module's root its folder's name.
	Name string
	// Dir has the problem's cases, settings and helpers and, unless File is set, its solution.
	Dir string
	// File is the solution, if that is one Go file taken alone. Both paths are absolute.
	File string
}

// ProblemAt returns the problem in dir, an absolute path in the workspace. The
// folder need not exist yet.
func (w *Workspace) ProblemAt(dir string) *Problem {
	if file := ownerOf(dir); file != "" {
		return w.problemInFile(file)
	}
	return &Problem{Workspace: w, Name: w.nameOf(dir), Dir: dir}
}

func (w *Workspace) nameOf(path string) string {
	name, ok := relativeTo(filepath.Join(w.Root, ProblemsDir), path)
	if !ok || name == "." {
		name, _ = relativeTo(w.Root, path)
	}
	if name == "." {
		name = filepath.Base(path)
	}
	return filepath.ToSlash(name)
}

// Path returns the solution's folder or file, for which [Resolve] returns the problem.
func (p *Problem) Path() string { return cmp.Or(p.File, p.Dir) }

// SourceFiles returns the paths of the solution's own Go files, whatever their build constraints.
func (p *Problem) SourceFiles() []string {
	if p.File != "" {
		return []string{p.File}
	}
	return goFiles(p.Dir)
}

// SamplesPath returns the path of the problem's samples.txtar, which may be missing.
func (p *Problem) SamplesPath() string { return filepath.Join(p.Dir, samples.FileName) }

// BundlePath returns where the problem's bundle is written by default.
func (p *Problem) BundlePath() string {
	name := p.Name
	if p.File != "" && !IsDir(strings.TrimSuffix(p.File, ".go")) { // the problems a.go and a/ must not share one
		name = strings.TrimSuffix(name, ".go")
	}
	return filepath.Join(p.Workspace.Root, DistDir, filepath.FromSlash(name), "main.go")
}

// ConfigPaths returns the files that the problem's settings come from, present or not.
func (p *Problem) ConfigPaths() []string {
	return append(p.ownConfigPaths(), filepath.Join(p.Workspace.Root, ConfigFile))
}

// ownConfigPaths returns the problem.toml files that apply, the one that overrides last.
// One beside a.go and b.go applies to both.
func (p *Problem) ownConfigPaths() []string {
	own := filepath.Join(p.Dir, ProblemFile)
	if p.File == "" {
		return []string{own}
	}
	return slices.Compact([]string{filepath.Join(filepath.Dir(p.File), ProblemFile), own})
}

// Exists reports whether the folder has Go files or a problem's own files.
func (p *Problem) Exists() bool { return p.File != "" || hasProblemFiles(p.Dir) || HasGoFiles(p.Dir) }

func hasProblemFiles(dir string) bool {
	return IsFile(filepath.Join(dir, ProblemFile)) || IsFile(filepath.Join(dir, samples.FileName))
}

func isMainPackage(dir string) bool {
	for _, path := range goFiles(dir) {
		file, _ := parser.ParseFile(token.NewFileSet(), path, nil, parser.PackageClauseOnly)
		if file != nil && file.Name.Name == "main" {
			return true
		}
	}
	return false
}
