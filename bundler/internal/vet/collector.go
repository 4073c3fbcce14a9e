package vet

import (
	"go/ast"
	"slices"

	"golang.org/x/tools/go/analysis"
	"golang.org/x/tools/go/ast/inspector"

	"example.com/weld/bundler/internal/source"
	"example.com/weld/bundler/internal/typeinfo"
	"example.com/weld/bundler/internal/warning"
)

var libraryCollector = newAnalyzer(warning.CollectorOff,
	"report a library that turns off the garbage collector when it is imported", checkCollector)

func checkCollector(pass *analysis.Pass, p *program) {
	calls := p.calls(p.imported("runtime/debug", "SetGCPercent"))
	inMain := func(c inspector.Cursor) bool { return p.packageOf(c).Main }
	// A solution that tunes the collector knows of it, and under a memory limit it still runs.
	if slices.ContainsFunc(calls, inMain) || len(p.calls(p.imported("runtime/debug", "SetMemoryLimit"))) > 0 {
		return
	}
	for _, c := range calls {
		percent, _ := typeinfo.ConstantInt(p.Info, c.Node().(*ast.CallExpr).Args[0])
		if percent < 0 && p.runsOnImport(c, map[inspector.Cursor]bool{}) && !restores(c, calls) {
			pass.ReportRangef(c.Node(), "importing %s turns off the garbage collector, so garbage counts towards "+
				"the memory limit; move this call to the solutions that need it, "+
				"or call debug.SetGCPercent(100) in main", p.packageOf(c).Path)
		}
	}
}

func (p *program) packageOf(c inspector.Cursor) *source.Package {
	if pkg := p.Origin(c.Node().End() - 1).Package(); pkg != nil {
		return pkg
	}
	return new(source.Package)
}

// restores reports whether the function that makes one of the calls makes another too.
func restores(call inspector.Cursor, calls []inspector.Cursor) bool {
	function, ok := enclosingFunction(call)
	return ok && slices.ContainsFunc(calls, func(other inspector.Cursor) bool {
		return other != call && function.Contains(other)
	})
}

// runsOnImport reports whether a library's init function or initialiser leads to a call.
func (p *program) runsOnImport(call inspector.Cursor, seen map[inspector.Cursor]bool) bool {
	if p.packageOf(call).Main || seen[call] {
		return false
	}
	seen[call] = true
	function, ok := enclosingFunction(call)
	if decl, _ := function.Node().(*ast.FuncDecl); !ok || decl != nil && source.IsInit(decl) {
		return true
	}
	return slices.ContainsFunc(p.callers(function), func(c inspector.Cursor) bool { return p.runsOnImport(c, seen) })
}
