package vet

import (
	"go/ast"
	"go/types"
	"slices"
	"sync"

	"golang.org/x/tools/go/ast/edge"
	"golang.org/x/tools/go/ast/inspector"
	"golang.org/x/tools/go/types/typeutil"

	"example.com/weld/bundler/internal/analysis"
	"example.com/weld/bundler/internal/source"
	"example.com/weld/bundler/internal/target"
	"example.com/weld/bundler/internal/typeinfo"
)

// A program answers the questions that several analyzers ask. It indexes nothing until then.
type program struct {
	*source.File
	target *target.Target
	flow   func() *analysis.Flow
}

func newProgram(f *source.File, t *target.Target) *program {
	nothingHidden := func(types.Object) bool { return false }
	return &program{
		File: f, target: t,
		flow: sync.OnceValue(func() *analysis.Flow { return analysis.NewFlow(f, nothingHidden) }),
	}
}

func (p *program) uses() *analysis.Uses { return analysis.UsesOf(p.File) }

// imported returns a declaration of a standard package, or nil if the program does not import the package.
func (p *program) imported(path, name string) types.Object {
	if pkg := p.Imported(path); pkg != nil {
		return pkg.Scope().Lookup(name)
	}
	return nil
}

// calls returns the calls of a function, a method or a variable, which may be nil.
func (p *program) calls(callee types.Object) (calls []inspector.Cursor) {
	if callee == nil {
		return nil // without building the index of uses
	}
	for _, use := range p.uses().Naming(callee) {
		if use.ParentEdgeKind() == edge.CallExpr_Fun {
			calls = append(calls, use.Parent())
		}
	}
	return calls
}

// callee returns what a call names, or nil.
func (p *program) callee(call *ast.CallExpr) types.Object { return typeutil.Callee(p.Info, call) }

// callers returns the calls of a declared function, or of a literal or the variable that it is assigned to.
func (p *program) callers(function inspector.Cursor) []inspector.Cursor {
	if decl, ok := function.Node().(*ast.FuncDecl); ok {
		return p.calls(p.Info.Defs[decl.Name])
	}
	if function.ParentEdgeKind() == edge.CallExpr_Fun {
		return []inspector.Cursor{function.Parent()}
	}
	return p.calls(p.assignee(function))
}

// assignee returns the variable or field that an expression is assigned to, or nil.
func (p *program) assignee(value inspector.Cursor) types.Object {
	var name *ast.Ident
	switch kind, i := value.ParentEdge(); kind {
	case edge.AssignStmt_Rhs:
		name = typeinfo.NameIn(value.Parent().Node().(*ast.AssignStmt).Lhs[i])
	case edge.ValueSpec_Values:
		name = value.Parent().Node().(*ast.ValueSpec).Names[i]
	}
	return p.Info.ObjectOf(name)
}

// origins returns the expressions that may have given e its value, and whether those are all.
func (p *program) origins(e ast.Expr) (exprs []ast.Expr, all bool) {
	v := analysis.Variable(p.Info, e)
	if v == nil {
		return []ast.Expr{ast.Unparen(e)}, true
	}
	origins := p.flow().Origins(v)
	return origins.Exprs, !origins.Unknown.IsValid()
}

// mayBeOn reports whether a use of a method, such as x.Flush, may be on the value that
// one call made. made has all the calls that make a value of that type.
func (p *program) mayBeOn(use inspector.Cursor, call ast.Node, made []inspector.Cursor) bool {
	selector, ok := use.Node().(*ast.SelectorExpr)
	if !ok || len(made) == 1 {
		return true
	}
	origins, all := p.origins(selector.X)
	return !all || len(origins) == 0 || slices.ContainsFunc(origins, func(origin ast.Expr) bool {
		return origin == call || !slices.ContainsFunc(made, func(c inspector.Cursor) bool { return c.Node() == origin })
	})
}

// method returns a method of a type, or of a pointer to it, or nil.
func method(t types.Type, name string) *types.Func {
	found, _, _ := types.LookupFieldOrMethod(t, true, nil, name)
	fn, _ := found.(*types.Func)
	return fn
}

// enclosingFunction returns the innermost declaration or literal of a function around c.
func enclosingFunction(c inspector.Cursor) (inspector.Cursor, bool) {
	for function := range c.Enclosing((*ast.FuncDecl)(nil), (*ast.FuncLit)(nil)) {
		return function, true
	}
	return c, false
}

func bodyOf(function ast.Node) *ast.BlockStmt {
	if decl, ok := function.(*ast.FuncDecl); ok {
		return decl.Body
	}
	return function.(*ast.FuncLit).Body
}
