package vet

import (
	"errors"
	"go/ast"
	"go/build"
	"go/parser"
	"go/token"
	"go/types"
	"path/filepath"

	"golang.org/x/tools/go/analysis"

	"example.com/weld/bundler/internal/source"
	"example.com/weld/bundler/internal/target"
	"example.com/weld/bundler/internal/warning"
)

var windowsSyscall = newAnalyzer(warning.WindowsSyscall,
	"report uses of package syscall that fail on Windows, for a judge that may run it", checkWindows)

const windowsAdvice = "the judge may run Windows, where %s; use package os, such as os.Stdin.Read"

func (p *program) needsWindowsCheck() bool {
	return p.target.Windows && p.imported("syscall", "Errno") != nil
}

// checkWindows type-checks the program again, with package syscall as Windows has it.
func checkWindows(pass *analysis.Pass, p *program) {
	if !p.needsWindowsCheck() {
		return
	}
	syscall, err := loadWindowsSyscall(p.target.Root())
	if err != nil {
		return // a GOROOT without its sources
	}
	info := source.NewInfo(0)
	config := types.Config{
		Importer: replacing{p.Importer, syscall},
		Sizes:    target.Sizes,
		Error: func(err error) {
			if e, _ := errors.AsType[types.Error](err); !e.Soft && e.Msg[0] != '\t' {
				pass.Reportf(e.Pos, windowsAdvice, "this does not compile ("+e.Msg+")")
			}
		},
	}
	_, _ = config.Check("main", p.Fset, pass.Files, info) // config.Error has seen every error
	handle := syscall.Scope().Lookup("Handle")
	for call := range source.All[*ast.CallExpr](p.File) {
		if len(call.Args) == 0 || handle == nil || info.Types[call.Fun].IsType() {
			continue
		}
		if file := info.Types[call.Args[0]]; file.Value != nil && file.Type == handle.Type() {
			pass.Reportf(call.Args[0].Pos(), windowsAdvice, file.Value.String()+" is not a file's handle")
		}
	}
}

// loadWindowsSyscall reads the declarations of package syscall from source. That is quick,
// while its export data would take a build of the runtime for Windows.
func loadWindowsSyscall(goroot string) (*types.Package, error) {
	windows := build.Context{GOOS: "windows", GOARCH: "amd64", Compiler: "gc", ReleaseTags: build.Default.ReleaseTags}
	found, err := windows.ImportDir(filepath.Join(goroot, "src", "syscall"), 0)
	if err != nil {
		return nil, err
	}
	fset := token.NewFileSet()
	var files []*ast.File
	for _, name := range found.GoFiles {
		file, err := parser.ParseFile(fset, filepath.Join(found.Dir, name), nil, parser.SkipObjectResolution)
		if err != nil {
			return nil, err
		}
		files = append(files, file)
	}
	// With no importer, a type from another package is invalid, and go/types accepts any use of it.
	config := types.Config{IgnoreFuncBodies: true, Sizes: target.Sizes, Error: func(error) {}}
	pkg, _ := config.Check("syscall", fset, files, nil)
	return pkg, nil
}

// replacing is an importer with one package replaced.
type replacing struct {
	types.Importer
	pkg *types.Package
}

func (r replacing) Import(path string) (*types.Package, error) {
	if path == r.pkg.Path() {
		return r.pkg, nil
	}
	return r.Importer.Import(path)
}
