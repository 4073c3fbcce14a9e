// Package effects judges package-level initialisers: whether one may be dropped
// with its variable, and whether it matters when it runs.
//
// Anything not known to be harmless has effects. A possible panic is an effect.
package effects

import (
	"go/ast"
	"go/token"
	"go/types"

	"example.com/weld/bundler/internal/source"
)

// A level is how much an expression has to do with the rest of the program.
type level int

const (
	timeless level = iota // gives the same result whenever it runs
	reads                 // reads what may change, and changes nothing
	acts                  // may write, print, panic or never end
)

// An Analysis answers for the initialisers of some packages.
type Analysis struct {
	packages []*source.Checked
	// values are, for a variable, its initialiser; for a function with no
	// branch or assignment, all that it evaluates.
	values  map[types.Object]value
	levels  map[types.Object]level
	written map[*types.Var]bool // filled when first needed
}

type value struct {
	info  *types.Info
	exprs []ast.Expr
}

// New returns an analysis of a whole program.
func New(packages []*source.Checked) *Analysis {
	a := &Analysis{packages: packages, values: map[types.Object]value{}, levels: map[types.Object]level{}}
	for _, pkg := range packages {
		for _, init := range pkg.Info.InitOrder {
			for _, v := range init.Lhs {
				a.values[v] = value{pkg.Info, []ast.Expr{init.Rhs}}
			}
		}
		for _, file := range pkg.Syntax {
			for _, decl := range file.Decls {
				if fn, ok := decl.(*ast.FuncDecl); ok && fn.Recv == nil && fn.Body != nil {
					if exprs, ok := straightLine(fn.Body); ok {
						a.values[pkg.Info.Defs[fn.Name]] = value{pkg.Info, exprs}
					}
				}
			}
		}
	}
	return a
}

// straightLine returns all that a body evaluates, if it only declares variables and returns.
func straightLine(body *ast.BlockStmt) (exprs []ast.Expr, ok bool) {
	for _, stmt := range body.List {
		if ret, ok := stmt.(*ast.ReturnStmt); ok {
			return append(exprs, ret.Results...), true
		}
		define, ok := stmt.(*ast.AssignStmt)
		if !ok || define.Tok != token.DEFINE {
			break
		}
		exprs = append(exprs, define.Rhs...)
	}
	return nil, false
}

// Droppable reports whether nothing can tell that an initialiser did not run.
func (a *Analysis) Droppable(info *types.Info, init ast.Expr) bool {
	return judge{a, info}.expr(init) < acts
}

// Timeless reports whether an initialiser may run at any time after those of the
// variables that it names.
func (a *Analysis) Timeless(info *types.Info, init ast.Expr) bool {
	return judge{a, info}.expr(init) == timeless
}

// of returns the level of a variable's initialiser or of a function's results.
func (a *Analysis) of(obj types.Object) level {
	if known, ok := a.levels[obj]; ok {
		return known
	}
	a.levels[obj] = acts // what recursion finds
	v := a.values[obj]
	a.levels[obj] = judge{a, v.info}.all(v.exprs...)
	return a.levels[obj]
}
