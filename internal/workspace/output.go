package workspace

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/version"
	"path/filepath"
	"slices"
	"strings"

	"example.com/weld/internal/text/textfile"
)

// WriteBundle writes the problem's bundle to the absolute path, unless that
// would destroy the user's work. Sources are the files it was made from.
func (p *Problem) WriteBundle(path string, bundle []byte, sources []string) error {
	if p.isSource(path, sources) {
		return fmt.Errorf("cannot write %s: it is one of the sources; choose another output with -o", path)
	}
	if err := textfile.Write(path, bundle); err != nil {
		return err
	}
	// A go.mod would remove from the module any packages that the user keeps in dist/.
	dist := filepath.Join(p.Workspace.Root, DistDir)
	inDist := func(path string) bool { _, ok := relativeTo(dist, path); return ok }
	if inDist(path) && !slices.ContainsFunc(sources, inDist) {
		return p.Workspace.makeSeparateModule(dist)
	}
	return nil
}

// JoinsPackage reports whether a Go file at path would be compiled along with
// some of the sources.
func JoinsPackage(path string, sources []string) bool {
	return isGoFile(path) && !goIgnores(filepath.Base(path)) && slices.ContainsFunc(sources, func(source string) bool {
		return isGoFile(source) && sameFile(filepath.Dir(source), filepath.Dir(path))
	})
}

// isSource reports whether path is one of the user's own files. That includes Go
// files that this bundle does not use: tests, files for other build tags, and other problems.
func (p *Problem) isSource(path string, sources []string) bool {
	if !IsFile(path) {
		return false
	}
	root := p.Workspace.Root
	own := []string{p.SamplesPath(), filepath.Join(root, "go.mod"), filepath.Join(root, "go.sum")}
	own = slices.Concat(own, sources, p.ConfigPaths())
	if slices.ContainsFunc(own, func(source string) bool { return sameFile(source, path) }) {
		return true
	}
	_, inProblems := relativeTo(filepath.Join(root, ProblemsDir), path)
	if inProblems && isGoFile(path) || JoinsPackage(path, sources) {
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.PackageClauseOnly|parser.ParseComments)
		return err == nil && !ast.IsGenerated(file)
	}
	return false
}

// makeSeparateModule makes dir a module of its own, which ./... and gopls skip.
func (w *Workspace) makeSeparateModule(dir string) error {
	path := filepath.Join(dir, "go.mod")
	if IsFile(path) {
		return nil
	}
	text := "// This file keeps the bundles out of ./... and gopls.\nmodule dist\n"
	// Old go commands cannot read a patch level.
	if _, goVersion, _ := w.Module(); version.IsValid("go" + goVersion) {
		text += "\ngo " + strings.TrimPrefix(version.Lang("go"+goVersion), "go") + "\n"
	}
	return textfile.Write(path, []byte(text))
}
