package scaffold

// This file keeps a plan from breaking the workspace. It type-checks the workspace
// as it is, and again with the changes laid over it, before anything is written.

import (
	"cmp"
	"context"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/tools/go/packages"

	"example.com/weld/internal/diag"
	"example.com/weld/internal/workspace"
)

// maxReasons is how many compile errors are kept for a folder that is held back.
const maxReasons = 3

// joinsExistingCode reports whether the workspace has Go files in a folder of weld's library.
func (p *Plan) joinsExistingCode() bool {
	for name := range p.library {
		if workspace.HasGoFiles(p.abs(path.Dir(name))) {
			return true
		}
	}
	return false
}

// holdBackWhatBreaks drops changes, a folder at a time, until those left cause no new compile error.
func (p *Plan) holdBackWhatBreaks(ctx context.Context) error {
	var before map[string]bool
	for slices.ContainsFunc(p.Changes, func(c Change) bool { return path.Ext(c.name) == ".go" }) {
		after, err := p.typeCheck(ctx, p.Changes)
		if err == nil && len(after) > 0 && before == nil {
			before, err = p.presentErrors(ctx)
		}
		if err != nil {
			return fmt.Errorf("cannot check that the workspace would still compile: %w", err)
		}
		if !p.holdBackCauses(after, before) {
			break
		}
	}
	p.holdBackTemplates()
	return nil
}

// presentErrors returns the key of each error that the workspace has already.
func (p *Plan) presentErrors(ctx context.Context) (map[string]bool, error) {
	broken, err := p.typeCheck(ctx, nil)
	keys := map[string]bool{}
	for _, pkg := range broken {
		for _, d := range compileErrors(pkg) {
			keys[errorKey(d)] = true
		}
	}
	return keys, err
}

// errorKey leaves out the line, which an upgrade may move.
func errorKey(d diag.Diagnostic) string { return d.Pos.Filename + ": " + d.Message }

// holdBackCauses holds back the folders to blame for new errors, and reports whether there were any.
// A package is blamed only if its imports have no new error, as their errors may have caused its own.
func (p *Plan) holdBackCauses(broken []*packages.Package, before map[string]bool) (found bool) {
	newlyBroken := map[*packages.Package]bool{}
	changes := slices.Clone(p.Changes)
	for _, pkg := range broken {
		isOld := func(d diag.Diagnostic) bool { return before[errorKey(d)] }
		errs := slices.DeleteFunc(compileErrors(pkg), isOld)
		if len(errs) == 0 {
			continue
		}
		found, newlyBroken[pkg] = true, true
		importBroke := false
		for imported := range packages.Postorder([]*packages.Package{pkg}) {
			importBroke = importBroke || imported != pkg && newlyBroken[imported]
		}
		if !importBroke {
			for _, dir := range p.suspects(pkg, changes) {
				p.hold(dir, errs)
			}
		}
	}
	return found
}

// suspects returns the changed folders that are nearest to a package: its own, or else those of
// its imports, or else of theirs. If none has changed, they are all that have.
func (p *Plan) suspects(pkg *packages.Package, changes []Change) []string {
	var changed []string
	for _, c := range changes {
		changed = append(changed, filepath.Dir(c.Path))
	}
	seen := map[*packages.Package]bool{}
	for level := []*packages.Package{pkg}; len(level) > 0; {
		var dirs []string
		var next []*packages.Package
		for _, pkg := range level {
			if slices.Contains(changed, pkg.Dir) {
				dirs = append(dirs, pkg.Dir)
			}
			for _, imported := range pkg.Imports {
				if !seen[imported] {
					seen[imported], next = true, append(next, imported)
				}
			}
		}
		if len(dirs) > 0 {
			return dirs
		}
		level = next
	}
	return changed
}

func (p *Plan) hold(dir string, reason diag.List) {
	count := len(p.Changes)
	p.Changes = slices.DeleteFunc(p.Changes, func(c Change) bool { return filepath.Dir(c.Path) == dir })
	if len(p.Changes) < count {
		p.Held = append(p.Held, Held{dir, reason[:min(len(reason), maxReasons)]})
		slices.SortFunc(p.Held, func(a, b Held) int { return cmp.Compare(a.Dir, b.Dir) })
	}
}

// holdBackTemplates holds back the templates that import a package which stays as it is.
func (p *Plan) holdBackTemplates() {
	for _, c := range slices.Clone(p.Changes) {
		for _, dir := range p.ownImports(c.name, c.new) {
			isHeld := slices.ContainsFunc(p.Held, func(h Held) bool { return h.Dir == p.abs(dir) })
			if isHeld && strings.HasSuffix(c.name, templateSuffix) {
				p.hold(filepath.Dir(c.Path), diag.List{{Message: "it may need the new " + dir}})
			}
		}
	}
}

// typeCheck returns the workspace's packages that would have errors after some changes, imports first.
func (p *Plan) typeCheck(ctx context.Context, changes []Change) (broken []*packages.Package, err error) {
	overlay := map[string][]byte{}
	for _, c := range changes {
		if overlay[c.Path] = c.new; c.Kind == Remove {
			overlay[c.Path] = []byte("//go:build ignore\n\npackage removed\n") // an overlay cannot delete
		}
	}
	isOwn := func(path string) bool {
		rel, err := filepath.Rel(p.root, path)
		return err == nil && filepath.IsLocal(rel)
	}
	all, err := packages.Load(&packages.Config{
		Context: ctx,
		Mode:    packages.LoadImports | packages.NeedDeps | packages.NeedTypes,
		Dir:     p.root,
		Env:     append(os.Environ(), "GOPACKAGESDRIVER=off", "CGO_ENABLED=0"),
		Tests:   true,
		Overlay: overlay,
		ParseFile: func(fset *token.FileSet, name string, source []byte) (*ast.File, error) {
			file, err := parser.ParseFile(fset, name, source, parser.SkipObjectResolution)
			if err == nil && !isOwn(name) {
				dropBodies(file)
			}
			return file, err
		},
	}, "./...")
	for pkg := range packages.Postorder(all) {
		if len(pkg.Errors) > 0 && (isOwn(pkg.Dir) || strings.HasPrefix(pkg.PkgPath, p.module+"/")) {
			broken = append(broken, pkg)
		}
	}
	return broken, err
}

// dropBodies makes a dependency quick to check. The errors that this causes in it are ignored.
func dropBodies(file *ast.File) {
	for _, decl := range file.Decls {
		if fn, ok := decl.(*ast.FuncDecl); ok {
			fn.Body = nil
		}
	}
}

func compileErrors(pkg *packages.Package) (list diag.List) {
	for _, e := range pkg.TypeErrors {
		if !strings.HasPrefix(e.Msg, "\t") { // a tab continues the last error
			list = append(list, diag.New(e.Fset.Position(e.Pos), "%s", e.Msg))
		}
	}
	for _, e := range pkg.Errors {
		if e.Kind != packages.TypeError {
			list = append(list, diag.Diagnostic{Message: e.Error()})
		}
	}
	return list
}
