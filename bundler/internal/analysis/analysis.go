// Package analysis says what code reads, writes, calls and lets escape.
//
//   - [Program.Has] and [Program.MayChangeDuring] say what happens to a variable.
//   - [Program.Effect] says what evaluating an expression does.
//   - [Program.CallWrites] says what a call may write, and [Program.MayChange] whether an expression reads that.
//   - [IsCall] and [HasCall] say where calls are made, and [BranchTarget] where a break goes.
//
// What it cannot prove counts as the worst case: an expression that it does not
// know has side effects, and a variable whose uses it cannot see is written.
//
// It ignores the order of statements, and so does not tell dead code from live.
// Package shake finds the reachable declarations, and the types that reach an interface.
package analysis

import (
	"go/types"
	"sync"

	"example.com/weld/bundler/internal/source"
	"example.com/weld/internal/parallel"
)

// A Program answers questions about some type-checked packages. It does no work
// until it is asked, and is not safe for concurrent use.
type Program struct {
	packages    map[*types.Package]bool
	uses        func() *useIndex
	stores      func() []*storeIndex // of each package
	definitions func() map[types.Object]definition
	functions   func() *functionIndex
	effects     map[types.Object]Effect // of the definitions that have been asked about
}

// New returns the analysis of a program's packages. It takes them to hold all the
// code that can name their variables.
func New(packages ...*source.Checked) *Program {
	p := &Program{
		packages:    map[*types.Package]bool{},
		uses:        sync.OnceValue(func() *useIndex { return indexUses(packages) }),
		definitions: sync.OnceValue(func() map[types.Object]definition { return indexDefinitions(packages) }),
		stores:      sync.OnceValue(func() []*storeIndex { return indexStores(packages) }),
		effects:     map[types.Object]Effect{},
	}
	p.functions = sync.OnceValue(func() *functionIndex { return indexFunctions(packages, p.stores()) })
	for _, pkg := range packages {
		p.packages[pkg.Types] = true
	}
	return p
}

// Prepare starts to build a file's indexes in the background. A later question waits for the one that it needs.
func Prepare(f *source.File) {
	p := Of(f)
	parallel.Go(func() *functionIndex {
		p.uses()
		return p.functions()
	})
}

// Of returns the analysis of a program in one file.
func Of(f *source.File) *Program {
	return source.Derived(f, func() *Program { return New(f.Checked()) })
}
