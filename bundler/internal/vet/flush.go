package vet

import (
	"go/ast"
	"go/types"
	"slices"

	"golang.org/x/tools/go/analysis"
	"golang.org/x/tools/go/ast/inspector"

	"example.com/weld/bundler/internal/source"
	"example.com/weld/bundler/internal/typeinfo"
	"example.com/weld/bundler/internal/warning"
)

var unflushedOutput = newAnalyzer(warning.UnflushedOutput,
	"report a buffered writer that is never flushed, and an exit that skips its flush", checkWriters)

func checkWriters(pass *analysis.Pass, p *program) {
	for _, w := range p.writers() {
		flushes := w.flushes()
		for _, call := range w.made {
			flushesIt := func(use inspector.Cursor) bool { return p.mayBeOn(use, call.Node(), w.made) }
			if !slices.ContainsFunc(flushes, flushesIt) && !w.isWrapped(call) {
				pass.ReportRangef(call.Node(), "this writer is never flushed, so the end of its output is lost; "+
					"defer its Flush in main")
			}
		}
		if len(flushes) == 0 {
			continue
		}
		for _, exit := range p.calls(p.imported("os", "Exit")) {
			call := exit.Node().(*ast.CallExpr)
			// With any other status the run fails, whatever it printed.
			if status, _ := typeinfo.ConstantInt(p.Info, call.Args[0]); status == 0 && w.atCall(exit) == pending {
				pass.ReportRangef(call, "os.Exit runs no deferred call, so buffered output is lost; "+
					"call Flush before it")
			}
		}
		for _, ret := range w.earlyReturns(flushes) {
			pass.ReportRangef(ret, "this return skips the Flush below, so buffered output is lost; defer the Flush")
		}
	}
}

// A writer is a type that buffers output until its Flush method is called.
type writer struct {
	*program
	typ  *types.Named
	made []inspector.Cursor // the calls that make one

	functions map[ast.Node]state         // what a call of each leaves
	entries   map[inspector.Cursor]state // what the callers of each function leave to it
}

// writers finds the calls that wrap an io.Writer in a buffer, such as bufio.NewWriter and fastio.NewWriter.
func (p *program) writers() (writers []*writer) {
	for c := range p.uses().Root().Preorder((*ast.CallExpr)(nil)) {
		t := p.madeWriter(c.Node().(*ast.CallExpr))
		if t == nil {
			continue
		}
		i := slices.IndexFunc(writers, func(w *writer) bool { return w.typ == t })
		if i < 0 {
			i = len(writers)
			writers = append(writers, &writer{
				program: p, typ: t, functions: map[ast.Node]state{}, entries: map[inspector.Cursor]state{},
			})
		}
		writers[i].made = append(writers[i].made, c)
	}
	return writers
}

// madeWriter returns the type of writer that a call makes, or nil. Dead code has been dropped,
// and with it a Flush that nothing calls; a writer with a fixed buffer calls its own.
func (p *program) madeWriter(call *ast.CallExpr) *types.Named {
	sig, ok := p.Info.TypeOf(call.Fun).(*types.Signature)
	if !ok || sig.Results().Len() != 1 || sig.Params().Len() == 0 {
		return nil
	}
	destination, t := sig.Params().At(0).Type(), typeinfo.NamedBase(sig.Results().At(0).Type())
	if t == nil || !types.IsInterface(destination) || method(destination, "Write") == nil {
		return nil
	}
	flush := method(t, "Flush")
	// Other standard writers may be closed instead, and an embedded writer is checked as itself.
	if flush == nil || typeinfo.ReceiverType(flush) != t || flush.Pkg() != p.Pkg && flush.Pkg().Path() != "bufio" {
		return nil
	}
	return t
}

// flushes returns the uses of Flush, also through an interface. Those with which
// the writer empties a full buffer do not count.
func (w *writer) flushes() (uses []inspector.Cursor) {
	for c := range w.uses().Root().Preorder((*ast.SelectorExpr)(nil)) {
		if w.isFlush(w.Info.Uses[c.Node().(*ast.SelectorExpr).Sel]) && !w.makesRoom(c) {
			uses = append(uses, c)
		}
	}
	return uses
}

func (w *writer) isFlush(obj types.Object) bool {
	fn, ok := obj.(*types.Func)
	return ok && fn.Name() == "Flush" && (typeinfo.ReceiverType(fn) == w.typ || typeinfo.IsInterfaceMethod(fn))
}

// makesRoom reports whether a flush is in a branch or a loop of one of the writer's own methods.
func (w *writer) makesRoom(flush inspector.Cursor) bool {
	conditional := false
	for c := range flush.Enclosing((*ast.IfStmt)(nil), (*ast.ForStmt)(nil), (*ast.FuncDecl)(nil)) {
		if decl, ok := c.Node().(*ast.FuncDecl); ok {
			return conditional && typeinfo.ReceiverType(w.Info.Defs[decl.Name].(*types.Func)) == w.typ
		}
		var body ast.Node
		switch s := c.Node().(type) {
		case *ast.IfStmt:
			body = s.Body
		case *ast.ForStmt:
			body = s.Body
		}
		conditional = conditional || body.Pos() < flush.Node().Pos()
	}
	return false
}

// isWrapped reports whether a call may return a writer that another call makes: one that it is given,
// as bufio.NewWriter does, or one that it makes and returns.
func (w *writer) isWrapped(c inspector.Cursor) bool {
	call := c.Node().(*ast.CallExpr)
	if w.mayBe(call.Args[0]) {
		return true
	}
	return slices.ContainsFunc(w.made, func(other inspector.Cursor) bool {
		function, _ := enclosingFunction(other)
		return slices.Contains(w.callers(function), c)
	})
}

// mayBe reports whether an expression may be a writer of this type.
func (w *writer) mayBe(e ast.Expr) bool {
	is := func(e ast.Expr) bool { return typeinfo.NamedBase(typeinfo.TypeOf(w.Info, e)) == w.typ }
	if !types.IsInterface(typeinfo.TypeOf(w.Info, e)) {
		return is(e)
	}
	origins, _ := w.origins(e)
	return slices.ContainsFunc(origins, is)
}

// earlyReturns returns the return statements that leave output pending in a function which
// ends with a flush, and after which no other flush can come: in main, or for the program's only flush.
func (w *writer) earlyReturns(flushes []inspector.Cursor) (returns []ast.Node) {
	for _, flush := range flushes {
		function, ok := enclosingFunction(flush)
		if !ok || !w.endsWithFlush(bodyOf(function.Node())) {
			continue
		}
		decl, _ := function.Node().(*ast.FuncDecl)
		isMain := decl != nil && decl.Recv == nil && decl.Name.Name == "main"
		if !isMain && len(flushes) > 1 || w.defersFlush(bodyOf(function.Node())) {
			continue
		}
		for ret := range function.Preorder((*ast.ReturnStmt)(nil)) {
			if owner, _ := enclosingFunction(ret); owner == function && w.withinFunction(ret) == pending {
				returns = append(returns, ret.Node())
			}
		}
	}
	return returns
}

func (w *writer) endsWithFlush(body *ast.BlockStmt) bool {
	last, ok := body.List[len(body.List)-1].(*ast.ExprStmt)
	return ok && typeinfo.UsesAny(w.Info, last, w.isFlush)
}

func (w *writer) defersFlush(body *ast.BlockStmt) bool {
	for s := range source.Nodes[*ast.DeferStmt](body) {
		if w.afterCall(s.Call) == flushed {
			return true
		}
	}
	return false
}
