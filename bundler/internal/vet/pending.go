package vet

// This file says whether a writer may hold output at some place, by reading the
// statements before that place backwards until one writes or flushes.

import (
	"go/ast"
	"go/types"
	"slices"

	"golang.org/x/tools/go/ast/inspector"

	"example.com/weld/bundler/internal/source"
	"example.com/weld/bundler/internal/typeinfo"
)

// A state is what some code leaves in a writer's buffer.
type state int

const (
	unchanged state = iota
	flushed
	pending // on some path
)

// atCall returns the state when a call is made, after its arguments.
func (w *writer) atCall(c inspector.Cursor) state {
	for _, arg := range slices.Backward(c.Node().(*ast.CallExpr).Args) {
		if s := w.afterCalls(arg); s != unchanged {
			return s
		}
	}
	if s := w.withinFunction(c); s != unchanged {
		return s
	}
	function, ok := enclosingFunction(c)
	s, known := w.entries[function]
	if !ok || known {
		return s
	}
	w.entries[function] = unchanged // for a call of itself
	for _, caller := range w.callers(function) {
		s = max(s, w.atCall(caller))
	}
	w.entries[function] = s
	return s
}

// withinFunction returns what the statements of its function leave before a node.
func (w *writer) withinFunction(c inspector.Cursor) state {
	for c := range c.Enclosing() {
		var s state
		switch n := c.Node().(type) {
		case *ast.FuncDecl, *ast.FuncLit, *ast.File:
			return unchanged
		case *ast.ForStmt, *ast.RangeStmt:
			s = w.after(n.(ast.Stmt)) // an earlier iteration
		}
		if list, ok := source.Statements(c.Parent().Node()); ok && s == unchanged {
			if stmt, ok := c.Node().(ast.Stmt); ok {
				s = w.afterList(list[:max(slices.Index(list, stmt), 0)])
			}
		}
		if s != unchanged {
			return s
		}
	}
	return unchanged
}

func (w *writer) afterList(list []ast.Stmt) state {
	for _, stmt := range slices.Backward(list) {
		if s := w.after(stmt); s != unchanged {
			return s
		}
	}
	return unchanged
}

// afterBranch returns what a list of statements that may not run leaves to those after it.
func (w *writer) afterBranch(list []ast.Stmt) state {
	if len(list) == 0 || w.leaves(list[len(list)-1]) || w.afterList(list) != pending {
		return unchanged
	}
	return pending
}

// leaves reports whether a statement returns, panics or exits.
func (w *writer) leaves(stmt ast.Stmt) bool {
	if s, ok := stmt.(*ast.ExprStmt); ok {
		call, _ := s.X.(*ast.CallExpr)
		if call == nil || w.callee(call) == nil {
			return false
		}
		return w.callee(call) == types.Universe.Lookup("panic") || w.callee(call) == w.imported("os", "Exit")
	}
	_, returns := stmt.(*ast.ReturnStmt)
	return returns
}

func (w *writer) after(stmt ast.Stmt) state {
	switch stmt := stmt.(type) {
	case *ast.DeferStmt, *ast.GoStmt:
		return unchanged
	case *ast.BlockStmt:
		return w.afterList(stmt.List)
	case *ast.LabeledStmt:
		return w.after(stmt.Stmt)
	}
	s := w.afterCalls(stmt)
	ast.Inspect(stmt, func(n ast.Node) bool {
		list, isBranch := source.Statements(n)
		s = max(s, w.afterBranch(list))
		_, isLiteral := n.(*ast.FuncLit)
		return !isBranch && !isLiteral
	})
	return s
}

// afterCalls returns what the last call that matters leaves, of those in a node and outside its blocks.
func (w *writer) afterCalls(n ast.Node) (s state) {
	end := n.Pos()
	ast.Inspect(n, func(n ast.Node) bool {
		if call, ok := n.(*ast.CallExpr); ok && call.End() > end {
			if after := w.afterCall(call); after != unchanged {
				s, end = after, call.End()
			}
		}
		_, isBlock := n.(*ast.BlockStmt)
		return !isBlock
	})
	return s
}

func (w *writer) afterCall(call *ast.CallExpr) state {
	callee := w.callee(call)
	if w.isFlush(callee) {
		return flushed
	}
	s := unchanged
	for _, function := range w.targets(call) {
		s = max(s, w.afterFunction(function))
	}
	fn, ok := callee.(*types.Func)
	if s != unchanged || !ok {
		return s
	}
	if typeinfo.ReceiverType(fn) == w.typ || fn.Pkg() != w.Pkg && len(call.Args) > 0 && w.mayBe(call.Args[0]) {
		return pending
	}
	return unchanged
}

// targets returns the declaration or the literals that a call may run, if they are in the program.
func (w *writer) targets(call *ast.CallExpr) (functions []ast.Node) {
	if fn, ok := w.callee(call).(*types.Func); ok {
		if fn.Pkg() == w.Pkg && !typeinfo.IsInterfaceMethod(fn) {
			name, _ := w.uses().Root().FindByPos(fn.Pos(), fn.Pos()+1)
			functions = append(functions, name.Parent().Node())
		}
		return functions
	}
	origins, _ := w.origins(call.Fun)
	for _, origin := range origins {
		if literal, ok := origin.(*ast.FuncLit); ok {
			functions = append(functions, literal)
		}
	}
	return functions
}

func (w *writer) afterFunction(function ast.Node) state {
	s, known := w.functions[function]
	if known {
		return s
	}
	w.functions[function] = unchanged // for a call of itself
	if body := bodyOf(function); w.defersFlush(body) {
		s = flushed
	} else {
		s = w.afterList(body.List)
	}
	w.functions[function] = s
	return s
}
