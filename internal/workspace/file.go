package workspace

// This file is about problems that are one Go file, such as a.go beside b.go.

import (
	"go/ast"
	"go/build"
	"go/parser"
	"go/token"
	"path/filepath"
	"slices"
	"strings"

	"example.com/weld/internal/workspace/samples"
)

// fileDirSuffix makes the name of the folder for the cases, settings and helpers of a.go: a.weld.
const fileDirSuffix = ".weld"

// problemInFile returns the problem that is the Go file at an absolute path, taken alone.
func (w *Workspace) problemInFile(path string) *Problem {
	p := &Problem{Workspace: w, Name: w.nameOf(path), Dir: fileDir(path), File: path}
	// In a folder with cases, it is another solution to the same problem.
	if folder := filepath.Dir(path); !IsDir(p.Dir) && IsFile(filepath.Join(folder, samples.FileName)) {
		p.Dir = folder
	}
	return p
}

func fileDir(path string) string { return strings.TrimSuffix(path, ".go") + fileDirSuffix }

// ownerOf returns the Go file that a folder such as a.weld belongs to, or "".
func ownerOf(dir string) string {
	if stem, ok := strings.CutSuffix(dir, fileDirSuffix); ok && IsFile(stem+".go") {
		return stem + ".go"
	}
	return ""
}

// standsAlone reports whether a file is a problem by itself. Otherwise it only
// points to the problem that it is part of, as an editor's current file does.
func (w *Workspace) standsAlone(path string) bool {
	dir, files := filepath.Dir(path), goFiles(filepath.Dir(path))
	others := slices.DeleteFunc(slices.Clone(files), func(other string) bool { return sameFile(other, path) })
	isOtherProgram := func(other string) bool { return (isBuilt(other) || !isBuilt(path)) && DeclaresMain(other) }
	switch {
	case len(others) == len(files): // it is not Go, or is a test
		return false
	case IsDir(fileDir(path)), !w.isModule():
		return true
	case slices.ContainsFunc(others, isOtherProgram):
		return DeclaresMain(path)
	case filepath.Base(path) == "main.go" && len(others) == 0:
		return false
	case w.hasOnlySettings(dir) && (len(others) == 0 || holdsFileProblems(dir)):
		// The settings may be for a.go, and for a b.go that is not written yet.
	case hasProblemFiles(w.enclosingProblem(dir, false)):
		return false
	}
	return !usesAny(path, others)
}

// hasOnlySettings reports whether a folder has a problem.toml, but no cases and no helper.
func (w *Workspace) hasOnlySettings(dir string) bool {
	p := w.ProblemAt(dir)
	hasHelper := func(name string) bool { return len(p.Helpers(name)) > 0 }
	return hasProblemFiles(dir) && !IsFile(p.SamplesPath()) && !slices.ContainsFunc(HelperNames(), hasHelper)
}

// programFiles returns the files of a folder that each have a main, if there are
// several. It leaves out those that a build constraint keeps apart from the others.
func programFiles(dir string) []string {
	files := goFiles(dir)
	if len(files) < 2 {
		return nil
	}
	files = slices.DeleteFunc(files, func(path string) bool { return !isBuilt(path) || !DeclaresMain(path) })
	if len(files) < 2 {
		return nil
	}
	return files
}

// isBuilt reports whether a file's build constraints let it be part of its folder's package.
func isBuilt(path string) bool {
	built, _ := build.Default.MatchFile(filepath.Split(path))
	return built
}

// parseGo returns as much of a file as can be parsed. Its names are resolved, but only within the file.
func parseGo(path string) *ast.File {
	file, _ := parser.ParseFile(token.NewFileSet(), path, nil, 0)
	if file == nil {
		return &ast.File{Scope: ast.NewScope(nil)}
	}
	return file
}

// DeclaresMain reports whether a Go file has a func main.
func DeclaresMain(path string) bool {
	return slices.ContainsFunc(parseGo(path).Decls, func(decl ast.Decl) bool {
		fn, ok := decl.(*ast.FuncDecl)
		return ok && fn.Recv == nil && fn.Name.Name == "main"
	})
}

// usesAny reports whether a file uses a name that it does not declare and one of the others does.
// The parser's resolution is enough for that, and go/types would need the imports.
func usesAny(path string, others []string) bool {
	unresolved := parseGo(path).Unresolved
	return slices.ContainsFunc(others, func(other string) bool {
		declared := parseGo(other).Scope
		return slices.ContainsFunc(unresolved, func(id *ast.Ident) bool { return declared.Lookup(id.Name) != nil })
	})
}

func (w *Workspace) isModule() bool { return IsFile(filepath.Join(w.Root, "go.mod")) }

// findForFile is [Find], except that outside any module a Go file's folder serves
// as the workspace, since "go run a.go" works there.
func findForFile(path string) (*Workspace, error) {
	if _, err := findRoot(filepath.Dir(path)); err != nil && isGoFile(path) {
		return open(filepath.Dir(path))
	}
	return Find(filepath.Dir(path))
}

// holdsFileProblems reports whether a folder is not one problem, since its files are.
func holdsFileProblems(dir string) bool {
	if IsFile(filepath.Join(dir, samples.FileName)) {
		return false
	}
	files := goFiles(dir)
	hasOwnDir := func(path string) bool { return IsDir(fileDir(path)) }
	return slices.ContainsFunc(files, hasOwnDir) || programFiles(dir) != nil
}
