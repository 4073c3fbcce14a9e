package vet

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"

	"golang.org/x/tools/go/analysis"
	"golang.org/x/tools/go/ast/edge"
	"golang.org/x/tools/go/ast/inspector"

	"example.com/weld/bundler/internal/source"
	"example.com/weld/bundler/internal/typeinfo"
	"example.com/weld/bundler/internal/warning"
)

var scannerBuffer = newAnalyzer(warning.ScannerBuffer,
	"report a bufio.Scanner with no Buffer, unless it reads only numbers or single characters", checkScanners)

func checkScanners(pass *analysis.Pass, p *program) {
	made := p.calls(p.imported("bufio", "NewScanner"))
	for _, call := range made {
		uses := func(name string) []inspector.Cursor {
			all := p.uses().Naming(method(p.imported("bufio", "Scanner").Type(), name))
			other := func(use inspector.Cursor) bool { return !p.mayBeOn(use, call.Node(), made) }
			return slices.DeleteFunc(slices.Clone(all), other)
		}
		split := p.splitFunction(uses("Split"))
		if len(uses("Buffer")) > 0 || split != "ScanLines" && split != "ScanWords" {
			continue
		}
		t := tokens{program: p, areWords: split == "ScanWords", seen: map[inspector.Cursor]bool{}}
		mayBeLong := func(use inspector.Cursor) bool { return !t.isShort(use.Parent()) }
		if !slices.ContainsFunc(slices.Concat(uses("Text"), uses("Bytes")), mayBeLong) {
			continue
		}
		unit := "line"
		if t.areWords {
			unit = "word"
		}
		pass.ReportRangef(call.Node(), "this Scanner stops at a %s of 64 KB or more; "+
			"call its Buffer(nil, 1<<30) before the first Scan", unit)
	}
}

// splitFunction returns the name in package bufio of a scanner's split function, or "" for any other.
func (p *program) splitFunction(splits []inspector.Cursor) string {
	if len(splits) == 0 {
		return "ScanLines"
	}
	if call, ok := splits[0].Parent().Node().(*ast.CallExpr); ok && len(call.Args) == 1 {
		if fn := typeinfo.Referent(p.Info, call.Args[0]); fn != nil && fn == p.imported("bufio", fn.Name()) {
			return fn.Name()
		}
	}
	return ""
}

// tokens follows a scanner's tokens to where they are used.
type tokens struct {
	*program
	areWords bool
	seen     map[inspector.Cursor]bool
}

// isShort reports whether a token is used only as a short one is: as a number, or as a keyword.
func (t tokens) isShort(value inspector.Cursor) bool {
	if t.seen[value] {
		return true
	}
	t.seen[value] = true
	parent := value.Parent()
	switch value.ParentEdgeKind() {
	case edge.ParenExpr_X, edge.SliceExpr_X:
		return t.isShort(parent)
	case edge.CallExpr_Args:
		return t.isShortArgument(parent)
	case edge.AssignStmt_Rhs, edge.ValueSpec_Values:
		v := t.assignee(value)
		return v != nil && t.allShort(t.uses().Naming(v))
	case edge.ReturnStmt_Results:
		function, _ := enclosingFunction(value)
		callers := t.callers(function)
		return len(callers) > 0 && t.allShort(callers)
	case edge.IndexExpr_X:
		_, constant := typeinfo.ConstantInt(t.Info, parent.Node().(*ast.IndexExpr).Index)
		return t.areWords && (constant || t.addsDigits(value))
	case edge.RangeStmt_X:
		return t.areWords && t.addsDigits(value)
	case edge.BinaryExpr_X, edge.BinaryExpr_Y:
		e := parent.Node().(*ast.BinaryExpr)
		return e.Op != token.ADD && (t.Info.Types[e.X].Value != nil || t.Info.Types[e.Y].Value != nil)
	case edge.AssignStmt_Lhs, edge.SwitchStmt_Tag, edge.ExprStmt_X:
		return true
	}
	return false
}

func (t tokens) allShort(values []inspector.Cursor) bool {
	return !slices.ContainsFunc(values, func(value inspector.Cursor) bool { return !t.isShort(value) })
}

func (t tokens) isShortArgument(c inspector.Cursor) bool {
	call := c.Node().(*ast.CallExpr)
	switch callee := t.callee(call).(type) {
	case nil:
		return t.Info.Types[call.Fun].IsType() && t.isShort(c)
	case *types.Builtin:
		return callee.Name() == "len" && t.addsDigits(c)
	case *types.Func:
		if callee.Pkg() == t.Pkg && len(call.Args) == 1 && callee.Signature().Params().Len() == 1 {
			return t.allShort(t.uses().Naming(callee.Signature().Params().At(0)))
		}
		return callee.Pkg() != nil && callee.Pkg().Path() == "strconv" ||
			callee == t.imported("strings", "TrimSpace") && t.isShort(c)
	}
	return false
}

// addsDigits reports whether the function around a value multiplies by ten, as one that parses a number does.
func (t tokens) addsDigits(value inspector.Cursor) bool {
	function, _ := enclosingFunction(value)
	isTen := func(e ast.Expr) bool { n, _ := typeinfo.ConstantInt(t.Info, e); return n == 10 }
	for e := range source.Nodes[*ast.BinaryExpr](function.Node()) {
		if e.Op == token.MUL && (isTen(e.X) || isTen(e.Y)) {
			return true
		}
	}
	for s := range source.Nodes[*ast.AssignStmt](function.Node()) {
		if s.Tok == token.MUL_ASSIGN && isTen(s.Rhs[0]) {
			return true
		}
	}
	return false
}
