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
)

var analyzers = []*analysis.Analyzer{scannerBuffer, unflushedOutput, privateFields, windowsSyscall, libraryCollector}

// wholeProgram is what every analyzer requires. [File] supplies its result.
var wholeProgram = &analysis.Analyzer{
	Name: "program", Doc: "the linked file and its target", ResultType: reflect.TypeFor[*program](),
	Run: func(*analysis.Pass) (any, error) { return nil, errors.New("only vet.File can run these analyzers") },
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

// File runs the analyzers whose warnings are not ignored.
func File(f *source.File, t *target.Target, ignored []string) []warning.Warning {
	var warnings []warning.Warning
	results := map[*analysis.Analyzer]any{wholeProgram: newProgram(f, t)}
	for _, analyzer := range analyzers {
		name := strings.ReplaceAll(analyzer.Name, "_", "-")
		if slices.Contains(ignored, name) {
			continue
		}
		_, _ = analyzer.Run(&analysis.Pass{ // those of newAnalyzer return no error
			Analyzer: analyzer, Fset: f.Fset, Files: []*ast.File{f.AST},
			Pkg: f.Pkg, TypesInfo: f.Info, TypesSizes: target.Sizes, ResultOf: results,
			Report: func(d analysis.Diagnostic) {
				message := diag.New(f.Position(d.Pos), "%s", d.Message)
				warnings = append(warnings, warning.Warning{Name: warning.Name(name), Diagnostic: message})
			},
		})
	}
	return warnings
}
