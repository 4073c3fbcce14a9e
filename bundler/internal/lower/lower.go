// Package lower rewrites the language features that a target lacks, so that the
// program means the same to every compiler from the target up.
//
// Each feature has a file that opens with its translation, and a row in
// [features]. Generics belong to package specialize, which runs first; the
// rewrites here also work within whatever generic code it leaves. The newer
// functions of package unsafe belong to package backport.
package lower

import (
	"go/ast"
	"go/types"
	"go/version"
	"maps"
	"strings"
	"sync"

	"example.com/weld/bundler/internal/loopvar"
	"example.com/weld/bundler/internal/source"
)

// A stage is one walk over the file. The features of a stage share its edits and
// the type check that follows; a later stage sees what the earlier ones wrote.
type stage int

const (
	preparing stage = iota
	rewriting
	finishing
)

// A feature is something that the language gained.
type feature struct {
	since string
	stage stage
	// lower is offered every node, children first, and edits those that use the feature.
	lower func(*lowering, ast.Node)
}

func features() []feature {
	return []feature{
		{"go1.13", rewriting, (*lowering).numberLiteral},
		{"go1.13", rewriting, (*lowering).signedShift},
		{"go1.14", rewriting, (*lowering).overlappingInterfaces},
		{"go1.14", finishing, (*lowering).printedResults},
		{"go1.17", rewriting, (*lowering).sliceToArrayPointer},
		{"go1.18", preparing, (*lowering).hidingAlias},
		{"go1.18", rewriting, (*lowering).anyAlias},
		{"go1.18", rewriting, (*lowering).namedBytesToString},
		{"go1.19", preparing, (*lowering).calleeBeforeResults},
		{"go1.20", rewriting, (*lowering).sliceToArray},
		{"go1.21", preparing, (*lowering).repeatedMinMax},
		{"go1.21", rewriting, (*lowering).minMax},
		{"go1.21", rewriting, (*lowering).clearCall},
		{"go1.21", finishing, (*lowering).panicWithNil},
		{"go1.22", finishing, (*lowering).runeShift},
		{"go1.22", rewriting, (*lowering).rangeOverInt},
		{"go1.22", finishing, (*lowering).loopVariables},
		{"go1.23", rewriting, (*lowering).rangeOverFunc},
		{"go1.23", finishing, (*lowering).recursiveAliases},
		{"go1.26", rewriting, (*lowering).newWithValue},
	}
}

// File rewrites what a target such as "go1.18" lacks, and nothing else.
func File(f *source.File, target string) (*source.File, error) {
	var lacking [finishing + 1][]feature
	for _, feature := range features() {
		if version.Compare(target, feature.since) < 0 {
			lacking[feature.stage] = append(lacking[feature.stage], feature)
		}
	}
	helpers := map[string]string{}
	for _, features := range lacking {
		if len(features) == 0 {
			continue
		}
		var l *lowering
		var err error
		f, err = f.Rewrite(func(r *source.Rewriter) error {
			l = newLowering(r, target, maps.Clone(helpers))
			return l.walk(features)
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
	info   *types.Info
	target string
	since  string     // of the feature at hand
	stack  []ast.Node // the ancestors of the node at hand
	err    error      // the first refusal

	helpers   map[string]string // the code of each helper declared so far, to its name
	variables map[string]string // see variable
	funcLoops map[*ast.RangeStmt]*funcLoop
	results   map[*ast.FuncType][]string // see resultNames

	// These are worked out when first needed.
	usage    func() *loopvar.Usage
	floats   func() *floatFlow
	recovers func() bool
}

func newLowering(r *source.Rewriter, target string, helpers map[string]string) *lowering {
	return &lowering{
		Rewriter: r, info: r.File.Info, target: target, helpers: helpers,
		variables: map[string]string{},
		funcLoops: map[*ast.RangeStmt]*funcLoop{},
		results:   map[*ast.FuncType][]string{},
		usage:     lazily(loopvar.Analyze, r.File),
		floats:    lazily(newFloatFlow, r.File),
		recovers:  lazily(recoversNilPanics, r.File),
	}
}

func lazily[T any](analyze func(*source.File) T, f *source.File) func() T {
	return sync.OnceValue(func() T { return analyze(f) })
}

// walk visits children first because, of two edits of one node, the later is the outer.
func (l *lowering) walk(features []feature) error {
	ast.Inspect(l.File.AST, func(n ast.Node) bool {
		if n != nil {
			l.stack = append(l.stack, n)
			return true
		}
		last := len(l.stack) - 1
		n, l.stack = l.stack[last], l.stack[:last]
		for _, feature := range features {
			l.since = feature.since
			feature.lower(l, n)
		}
		return true
	})
	return l.err
}

// refuse refuses a use of the feature at hand, which it calls by the given name.
func (l *lowering) refuse(at ast.Node, feature, reason string) {
	if l.err == nil {
		l.err = l.File.Errorf(at, "%s needs Go %s, and the target is Go %s; %s",
			feature, strings.TrimPrefix(l.since, "go"), strings.TrimPrefix(l.target, "go"), reason)
	}
}

// A MixedTypesError refuses an operation on a type parameter whose types would
// each need different code. Specialising the program avoids it.
type MixedTypesError struct{ error }

// Unwrap returns the diagnostic.
func (e MixedTypesError) Unwrap() error { return e.error }

func (l *lowering) refuseMixedTypes(at ast.Node, feature string) {
	if l.err == nil {
		l.refuse(at, feature, "no one replacement suits all the types that this type parameter allows; use --specialize auto to have it rewritten")
		l.err = MixedTypesError{l.err}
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
