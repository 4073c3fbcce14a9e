package inline

// The loop's body is statements, so it can replace a call of yield only where
// statements can run first: in a condition, an assignment or a statement of its
// own, under nothing but !, && and ||.

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"

	"example.com/weld/bundler/internal/analysis"
	"example.com/weld/bundler/internal/source"
)

// A site is a call of yield.
type site struct {
	call *ast.CallExpr
	path []ast.Node // from the iterator's body to the statement that makes the call
	// final says that the iterator does nothing more if the call returns false, so
	// that the loop's body can jump straight out of both.
	final bool
}

func (s *site) stmt() ast.Node { return s.path[len(s.path)-1] }

// findSites reports whether every use of yield is a call that can be replaced.
func (in *inliner) findSites(l *loop) bool {
	f := l.last()
	yield, ok := f.yield.Type().Underlying().(*types.Signature)
	if !ok || yield.Variadic() {
		return false
	}
	inspectOwn(f.body, nil, func(n ast.Node, stack []ast.Node) {
		call, ok := n.(*ast.CallExpr)
		if !ok || !in.canBind(call) {
			return
		}
		if id, ok := call.Fun.(*ast.Ident); ok && in.info.Uses[id] == f.yield {
			if s := newSite(call, stack); s != nil {
				l.sites = append(l.sites, s)
			}
		}
	})
	uses, _ := in.countUses(f.body, f.yield)
	return uses > 0 && uses == len(l.sites)
}

// newSite returns nil if statements cannot replace the call.
func newSite(call *ast.CallExpr, stack []ast.Node) *site {
	depth, value, known := climbCondition(call, stack)
	s := &site{call: call, path: slices.Clone(stack[:depth])}
	switch stmt := s.stmt().(type) {
	case *ast.IfStmt:
		s.final = known && branchEnds(stmt, value, s.path)
		return s
	case *ast.ForStmt:
		s.final = known && !value && endsAfter(s.path)
		return s
	case *ast.AssignStmt:
		id, ok := stmt.Lhs[0].(*ast.Ident)
		if !ok || len(stmt.Lhs) > 1 {
			return nil
		}
		known = known && id.Name == "_"
	case *ast.ExprStmt:
	default:
		return nil
	}
	if _, isInit := stack[depth-2].(*ast.IfStmt); isInit {
		return s
	}
	if !source.InStatementList(s.stmt(), stack[:depth-1]) {
		return nil
	}
	s.final = known && endsAfter(s.path)
	return s
}

// climbCondition returns how many of a call's ancestors lie outside the logical
// expression around it. If the call's returning false decides that expression,
// with nothing more evaluated, it also returns the value.
func climbCondition(call *ast.CallExpr, stack []ast.Node) (depth int, value, known bool) {
	known = true
	for depth = len(stack); ; depth-- {
		switch e := stack[depth-1].(type) {
		case *ast.ParenExpr:
		case *ast.UnaryExpr: // only ! applies to a bool that is no variable
			value = !value
		case *ast.BinaryExpr:
			if e.Op != token.LAND && e.Op != token.LOR {
				return depth, false, false
			}
			known = known && (call.Pos() > e.OpPos || value == (e.Op == token.LOR))
		default:
			return depth, value, known
		}
	}
}

// branchEnds reports whether the iterator ends at once if the condition of an if statement has a value.
func branchEnds(stmt *ast.IfStmt, value bool, path []ast.Node) bool {
	branch := stmt.Else
	if value {
		branch = stmt.Body
	}
	block, isBlock := branch.(*ast.BlockStmt)
	if branch == nil || isBlock && len(block.List) == 0 {
		return endsAfter(path)
	}
	return isBlock && endsAt(block.List[0], path)
}

// endsAt reports whether a statement with the given ancestors ends the iterator and does nothing else.
func endsAt(stmt ast.Stmt, ancestors []ast.Node) bool {
	if branch, ok := stmt.(*ast.BranchStmt); ok && branch.Tok == token.BREAK {
		target := slices.Index(ancestors, ast.Node(analysis.BranchTarget(branch, ancestors)))
		return endsAfter(ancestors[:target+1])
	}
	_, returns := stmt.(*ast.ReturnStmt)
	return returns
}

// endsAfter reports whether the iterator ends as soon as the last statement of a path has.
func endsAfter(path []ast.Node) bool {
	if len(path) == 1 {
		return true
	}
	stmt, ancestors := path[len(path)-1].(ast.Stmt), path[:len(path)-1]
	parent := ancestors[len(ancestors)-1]
	switch parent.(type) {
	case *ast.ForStmt, *ast.RangeStmt:
		return false
	}
	list, _ := source.Statements(parent)
	if next := slices.Index(list, stmt) + 1; next < len(list) {
		return endsAt(list[next], ancestors)
	}
	return endsAfter(ancestors)
}

// loopBody returns the body of the iterator's loop, if the site's statement is directly in one.
func (s *site) loopBody() *ast.BlockStmt {
	if len(s.path) < 3 {
		return nil
	}
	switch loop := s.path[len(s.path)-3].(type) {
	case *ast.ForStmt:
		return loop.Body
	case *ast.RangeStmt:
		return loop.Body
	}
	return nil
}
