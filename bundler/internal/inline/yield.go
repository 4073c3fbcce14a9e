package inline

// In the usual statement, `if cond && !yield(x) { return }`, the loop's body simply
// takes the place of the return. Any other computes its condition in steps:
//
//	for more() && yield(x) {        for {
//		advance()                       {
//	}                                       var ok bool
//	                                        ok = more()
//	                                        if ok {
//	                                            { BODY }
//	                                            ok = true
//	                                        }
//	                                        if !ok { break }
//	                                    }
//	                                    { advance() }
//	                                }

import (
	"go/ast"
	"go/token"
	"slices"

	"example.com/weld/bundler/internal/source"
)

// replaceSites edits the last frame: its calls of yield, and its returns.
func (w *writer) replaceSites() {
	w.findJumps()
	dropped := map[ast.Node]bool{}
	for i, s := range w.loop.sites {
		if i > 0 && w.loop.sites[i-1].stmt() == s.stmt() {
			continue
		}
		if stmt, guard := w.usualForm(s); stmt != nil {
			dropped[stmt.Body] = true
			w.replaceUsual(s, stmt, guard)
		} else {
			w.replaceStatement(s)
		}
	}
	inspectOwn(w.loop.last().body, nil, func(n ast.Node, stack []ast.Node) {
		if _, ok := n.(*ast.ReturnStmt); ok && !dropped[stack[len(stack)-1]] {
			w.edits.Replace(n, source.Lit("goto "+w.label(&w.done, "done")))
		}
	})
}

// sitesIn returns the sites within a node, which may be nil.
func (w *writer) sitesIn(n ast.Node) []*site {
	outside := func(s *site) bool { return n == nil || !contains(n, s.call.Pos()) }
	return slices.DeleteFunc(slices.Clone(w.loop.sites), outside)
}

// usualForm returns a site's statement if that is `if guard && !yield(x) { return }`, or
// has a break to the same effect. The guard may be nil.
func (w *writer) usualForm(s *site) (stmt *ast.IfStmt, guard ast.Expr) {
	stmt, ok := s.stmt().(*ast.IfStmt)
	if !ok || w.mayResume(s) || stmt.Else != nil || len(stmt.Body.List) != 1 || len(w.sitesIn(stmt)) > 1 {
		return nil, nil
	}
	branch, isBranch := stmt.Body.List[0].(*ast.BranchStmt)
	if _, returns := stmt.Body.List[0].(*ast.ReturnStmt); !returns && (!isBranch || branch.Label != nil) {
		return nil, nil
	}
	test := stmt.Cond
	if and, ok := test.(*ast.BinaryExpr); ok && and.Op == token.LAND {
		guard, test = and.X, and.Y
	}
	if not, ok := test.(*ast.UnaryExpr); !ok || not.X != s.call {
		return nil, nil
	}
	return stmt, guard
}

func (w *writer) replaceUsual(s *site, stmt *ast.IfStmt, guard ast.Expr) {
	body := w.body(s, true)
	switch {
	case guard != nil:
		w.edits.Replace(source.Span{From: guard.End(), To: stmt.End()}, source.Lit(" "), block(body))
	case stmt.Init != nil:
		w.edits.Replace(stmt, block(source.Copy(stmt.Init), line(""), block(body), line("")))
	case s.loopBody() != nil && len(s.loopBody().List) == 1:
		w.edits.Replace(s.loopBody(), block(body))
	default:
		w.edits.Replace(stmt, block(body))
	}
}

func (w *writer) replaceStatement(s *site) {
	switch stmt := s.stmt().(type) {
	case *ast.ExprStmt:
		w.edits.Replace(stmt, block(w.body(s, source.InStatementList(stmt, s.path[:len(s.path)-1]))))
	case *ast.AssignStmt:
		ok, steps := w.condition(stmt.Rhs[0])
		code := source.Parts{steps, source.Copy(stmt.Lhs[0]), source.Lit(" " + stmt.Tok.String() + " " + ok)}
		if stmt.Tok == token.DEFINE {
			w.edits.Replace(stmt, code)
		} else {
			w.edits.Replace(stmt, block(code, line("")))
		}
	case *ast.IfStmt:
		w.replaceIf(stmt)
	case *ast.ForStmt:
		ok, steps := w.condition(stmt.Cond)
		test := block(steps, line("if !"+ok+" {\nbreak\n}"))
		header := source.Parts{source.Lit("for ")}
		if stmt.Init != nil || stmt.Post != nil {
			header = append(header, source.Format("%s; ; %s ", copyIfAny(stmt.Init), copyIfAny(stmt.Post)))
		}
		w.edits.Replace(stmt, header, block(test, line(""), source.Copy(stmt.Body), line("")))
	}
	// Several statements cannot stand in the header of an if statement.
	parent, ok := s.path[len(s.path)-2].(*ast.IfStmt)
	if ok && parent.Init == s.stmt() && len(w.sitesIn(parent.Cond)) == 0 {
		w.replaceIf(parent)
	}
}

func copyIfAny(stmt ast.Stmt) source.Part {
	if stmt == nil {
		return source.Lit("")
	}
	return source.Copy(stmt)
}

func (w *writer) replaceIf(stmt *ast.IfStmt) {
	var code source.Parts
	if stmt.Init != nil {
		code = append(code, source.Copy(stmt.Init), line(""))
	}
	ok, steps := w.condition(stmt.Cond)
	branches := source.Span{From: stmt.Body.Pos(), To: stmt.End()}
	w.edits.Replace(stmt, block(code, steps, source.Lit("if "+ok+" "), source.Copy(branches), line("")))
}

// condition returns a new variable, and the lines that give it the value of an expression.
func (w *writer) condition(e ast.Expr) (ok string, steps source.Part) {
	ok = w.Fresh("ok")
	return ok, source.Parts{line("var " + ok + " " + w.Type(w.info.TypeOf(e), w.loop.Pos())), w.evaluate(e, ok)}
}

func (w *writer) evaluate(e ast.Expr, ok string) source.Part {
	sites := w.sitesIn(e)
	if len(sites) == 0 {
		return source.Format(ok+" = %s\n", source.Copy(e))
	}
	switch e := ast.Unparen(e).(type) {
	case *ast.UnaryExpr:
		return source.Parts{w.evaluate(e.X, ok), line(ok + " = !" + ok)}
	case *ast.BinaryExpr:
		test := ok
		if e.Op == token.LOR {
			test = "!" + ok
		}
		return source.Format("%sif "+test+" %s\n", w.evaluate(e.X, ok), block(w.evaluate(e.Y, ok)))
	}
	result := w.exit + " == 0"
	if !w.mayResume(sites[0]) {
		result = w.Predeclared("true", w.loop.Pos())
	}
	return source.Parts{block(w.body(sites[0], false)), line(""), line(ok + " = " + result)}
}
