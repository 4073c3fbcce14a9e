// Package vet warns of code that passes a problem's samples and fails on the judge.
//
// Each kind of warning is a go/analysis analyzer in a file of its own. They read the
// linked file, so they see the whole program and none of its dead code. Where one
// cannot tell whether the code is right, it says nothing.
package vet

import (
	"errors"
	"go/ast"
	"reflect"
	"slices"
	"strings"

	"golang.org/x/tools/go/analysis"

	"example.com/weld/bundler/internal/source"
	"example.com/weld/bundler/internal/target"
	"example.com/weld/bundler/internal/warning"
	"example.com/weld/internal/diag"
	"example.com/weld/internal/parallel"
)

var analyzers = []*analysis.Analyzer{scannerBuffer, unflushedOutput, privateFields, windowsSyscall, libraryCollector}

// wholeProgram is what every analyzer requires. [Start] supplies its result.
var wholeProgram = &analysis.Analyzer{
	Name: "program", Doc: "the linked file and its target", ResultType: reflect.TypeFor[*program](),
	Run: func(*analysis.Pass) (any, error) { return nil, errors.New("only vet.Start can run these analyzers") },
}

// newAnalyzer returns the analyzer for a kind of warning.
func newAnalyzer(name warning.Name, doc string, run func(*analysis.Pass, *program)) *analysis.Analyzer {
	return &analysis.Analyzer{
		Name:     strings.ReplaceAll(string(name), "-", "_"), // it must be an identifier
		Doc:      doc,
		Requires: []*analysis.Analyzer{wholeProgram},
		Run: func(pass *analysis.Pass) (any, error) {
			run(pass, pass.ResultOf[wholeProgram].(*program))
			return nil, nil
		},
	}
}

// Start runs the analyzers whose warnings are not ignored, on another core if it can.
// The caller may go on to import packages meanwhile.
func Start(f *source.File, t *target.Target, ignored []string) (wait func() []warning.Warning) {
	p := newProgram(f, t)
	wait = parallel.Go(func() []warning.Warning { return p.analyze(ignored) })
	if p.needsWindowsCheck() {
		wait() // a type checker reads the packages that an import changes
	}
	return wait
}

func (p *program) analyze(ignored []string) []warning.Warning {
	var warnings []warning.Warning
	results := map[*analysis.Analyzer]any{wholeProgram: p}
	for _, analyzer := range analyzers {
		name := strings.ReplaceAll(analyzer.Name, "_", "-")
		if slices.Contains(ignored, name) {
			continue
		}
		_, _ = analyzer.Run(&analysis.Pass{ // those of newAnalyzer return no error
			Analyzer: analyzer, Fset: p.Fset, Files: []*ast.File{p.AST},
			Pkg: p.Pkg, TypesInfo: p.Info, TypesSizes: target.Sizes, ResultOf: results,
			Report: func(d analysis.Diagnostic) {
				message := diag.New(p.Position(d.Pos), "%s", d.Message)
				warnings = append(warnings, warning.Warning{Name: warning.Name(name), Diagnostic: message})
			},
		})
	}
	return warnings
}
