// Package lower rewrites the language features that a target lacks, so that the
// program means the same to every compiler from the target up.
//
// Each feature has a file that opens with its translation, and a row in
// [rules]. Generics belong to package specialize, which runs first; the
// rewrites here also work within whatever generic code it leaves. The newer
// functions of package unsafe belong to package backport.
package lower

import (
	"go/ast"
	"go/types"
	"maps"
	"sync"

	"example.com/weld/bundler/internal/analysis"
	"example.com/weld/bundler/internal/source"
	"example.com/weld/bundler/internal/target"
)

// A stage is one walk over the file. The rules of a stage share its edits and
// the type check that follows; a later stage sees what the earlier ones wrote.
type stage int

const (
	preparing stage = iota
	rewriting       // leaves the file in the target's language
	finishing       // is for what go/types accepts, and an old compiler rejects or runs differently
)

// A rule rewrites one feature, for the targets that lack it.
type rule struct {
	feature target.Feature
	stage   stage
	// lower is offered every node, children first, and edits those that use the feature.
	lower func(*lowering, ast.Node)
}

func rules() []rule {
	return []rule{
		{target.NumberLiterals, rewriting, (*lowering).numberLiteral},
		{target.SignedShifts, rewriting, (*lowering).signedShift},
		{target.OverlappingInterfaces, rewriting, (*lowering).overlappingInterfaces},
		{target.BuiltinsWithResults, finishing, (*lowering).builtinWithResults},
		{target.SliceToArrayPointer, rewriting, (*lowering).sliceToArrayPointer},
		{target.HidingAliases, preparing, (*lowering).hidingAlias},
		{target.Any, rewriting, (*lowering).anyAlias},
		{target.NamedBytesToString, rewriting, (*lowering).namedBytesToString},
		{target.CalleeBeforeResults, preparing, (*lowering).calleeBeforeResults},
		{target.SliceToArray, rewriting, (*lowering).sliceToArray},
		{target.MinMax, preparing, (*lowering).repeatedMinMax},
		{target.MinMax, rewriting, (*lowering).minMax},
		{target.Clear, rewriting, (*lowering).clearCall},
		{target.PanicNilError, finishing, (*lowering).panicWithNil},
		{target.RuneShiftCounts, finishing, (*lowering).runeShift},
		{target.RangeOverInt, rewriting, (*lowering).rangeOverInt},
		{target.PerIterationLoopVariables, finishing, (*lowering).loopVariables},
		{target.RangeOverFunc, rewriting, (*lowering).rangeOverFunc},
		{target.RecursiveAliases, finishing, (*lowering).recursiveAliases},
		{target.NewWithValue, rewriting, (*lowering).newWithValue},
	}
}

// File rewrites what a target lacks, and nothing else.
func File(f *source.File, t *target.Target) (*source.File, error) {
	var stages [finishing + 1][]rule
	for _, rule := range rules() {
		if !t.Has(rule.feature) {
			stages[rule.stage] = append(stages[rule.stage], rule)
		}
	}
	helpers := map[string]string{}
	for i, rules := range stages {
		if len(rules) == 0 {
			continue
		}
		var l *lowering
		var err error
		f, err = f.Rewrite(func(r *source.Rewriter) error {
			if stage(i) >= rewriting {
				r.Language = t.Version
			}
			l = newLowering(r, t, maps.Clone(helpers))
			return l.walk(rules)
		})
		if err != nil {
			return nil, err
		}
		helpers = l.helpers
	}
	return f, nil
}

// A lowering is the state of one stage.
type lowering struct {
	*source.Rewriter
	info    *types.Info
	target  *target.Target
	feature target.Feature // of the current rule
	stack   []ast.Node     // the ancestors of the current node
	err     error          // the first refusal

	helpers   map[string]string // the code of each helper declared so far, to its name
	variables map[string]string // see variable
	funcLoops map[*ast.RangeStmt]*funcLoop
	results   *source.Results

	// These are worked out when first needed.
	unevaluatedExprs map[ast.Expr]bool
	scopeOwners      func() map[*types.Scope]ast.Node
	program          *analysis.Program
	floats           func() *floatFlow
	recovers         func() bool
}

func newLowering(r *source.Rewriter, t *target.Target, helpers map[string]string) *lowering {
	return &lowering{
		Rewriter: r, info: r.File.Info, target: t, helpers: helpers,
		variables:        map[string]string{},
		funcLoops:        map[*ast.RangeStmt]*funcLoop{},
		results:          r.NewResults(),
		unevaluatedExprs: map[ast.Expr]bool{},
		scopeOwners:      lazily(scopeOwners, r.File),
		program:          analysis.Of(r.File),
		floats:           lazily(newFloatFlow, r.File),
		recovers:         lazily(recoversNilPanics, r.File),
	}
}

func lazily[T any](analyze func(*source.File) T, f *source.File) func() T {
	return sync.OnceValue(func() T { return analyze(f) })
}

// walk visits children first because, of two edits of one node, the later is the outer.
func (l *lowering) walk(rules []rule) error {
	ast.Inspect(l.File.AST, func(n ast.Node) bool {
		if n != nil {
			l.stack = append(l.stack, n)
			return true
		}
		last := len(l.stack) - 1
		n, l.stack = l.stack[last], l.stack[:last]
		for _, rule := range rules {
			l.feature = rule.feature
			rule.lower(l, n)
		}
		return true
	})
	return l.err
}

// refuse refuses a use of the feature of the current rule, which it calls by the given name.
func (l *lowering) refuse(at ast.Node, feature, reason string) {
	if l.err == nil {
		l.err = l.File.Errorf(at, "%s; %s", l.target.Needs(l.feature.Named(feature)), reason)
	}
}

// variable returns a name for a new local variable. Each base gives one name for
// the whole file, so it suits variables that may hide one another.
func (l *lowering) variable(base string) string {
	if l.variables[base] == "" {
		l.variables[base] = l.Fresh(base)
	}
	return l.variables[base]
}
