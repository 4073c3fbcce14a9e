// Package evalorder makes a statement read its variables when today's compiler would.
//
// Go orders the calls in a statement, but not the reads between them. Every compiler
// makes some operations first, from left to right: see [orderer.isEarly]. The other
// operands are read when the operation or the statement that uses them runs, so
// after the calls to their right. Old compilers disagree on which operands those are,
// and so do the helpers that package lower calls: see hazard.go.
//
// Where such an operand reads what a call to its right may write, the early
// operations move into statements of their own. What is left has no calls, so its
// order cannot matter:
//
//	var from, to = pos, skip()        value := skip()
//	                                  var from, to = pos, value
//
// What cannot be rewritten gets a warning. All other code stays as it is.
package evalorder

import (
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"slices"

	"example.com/weld/bundler/internal/analysis"
	"example.com/weld/bundler/internal/source"
	"example.com/weld/bundler/internal/target"
	"example.com/weld/bundler/internal/typeinfo"
	"example.com/weld/bundler/internal/warning"
	"example.com/weld/internal/diag"
)

// File fixes the order of evaluation wherever the target's could show.
func File(f *source.File, t *target.Target) (*source.File, []warning.Warning, error) {
	if t.Current() {
		return f, nil, nil
	}
	return order(f, t)
}

// Unsettled warns of the operands whose time of reading depends on what today's
// compiler inlines. Any speed-up may change that, even for the same compiler.
func Unsettled(f *source.File, t *target.Target) ([]warning.Warning, error) {
	today := *t
	today.Version = t.Local
	_, warnings, err := order(f, &today)
	return warnings, err
}

func order(f *source.File, t *target.Target) (*source.File, []warning.Warning, error) {
	var o *orderer
	f, err := f.Rewrite(func(r *source.Rewriter) error {
		o = &orderer{
			Rewriter: r, info: r.File.Info, target: t, program: analysis.Of(r.File),
			writes: map[ast.Expr]*analysis.Writes{}, hasCall: map[ast.Expr]bool{},
		}
		for _, decl := range r.File.AST.Decls {
			// The standard library is written for any order.
			if pkg := r.File.Origin(decl.End() - 1).Package(); pkg == nil || pkg.Main || !t.Standard(pkg.Path) {
				ast.PreorderStack(decl, nil, o.visit)
			}
		}
		return nil
	})
	return f, o.warnings, err
}

type orderer struct {
	*source.Rewriter
	info     *types.Info
	target   *target.Target
	program  *analysis.Program
	stack    []ast.Node // the ancestors of the current statement
	writes   map[ast.Expr]*analysis.Writes
	hasCall  map[ast.Expr]bool
	warnings []warning.Warning
}

// A region is a statement, an early operation, or an expression that is evaluated
// alone. It runs its early operands in order, and then reads the others.
type region struct {
	node     ast.Node
	operands []operand
	// statement is where declarations can go that run just before the region, or nil.
	statement ast.Node
}

func (o *orderer) visit(n ast.Node, stack []ast.Node) bool {
	o.stack = stack
	switch n := n.(type) {
	case *ast.AssignStmt:
		o.assignment(n)
	case *ast.ValueSpec:
		o.valueSpec(n)
	case *ast.ReturnStmt:
		o.statement(n, o.assigned(n.Results, o.enclosingResults()))
	case *ast.SendStmt:
		if o.isSelectCase(n) {
			o.alone(n.Chan, n.Value)
		} else {
			o.statement(n, []operand{{expr: n.Chan}, {expr: n.Value, to: elementType(o.typeOf(n.Chan))}})
		}
	case *ast.ExprStmt:
		o.statement(n, []operand{{expr: n.X}})
	case *ast.DeferStmt:
		o.delayedCall(n, n.Call)
	case *ast.GoStmt:
		o.delayedCall(n, n.Call)
	case *ast.IncDecStmt:
		o.statement(n, []operand{{expr: n.X, assigned: true}})
	case *ast.IfStmt:
		o.alone(n.Cond)
	case *ast.ForStmt:
		o.alone(n.Cond)
	case *ast.RangeStmt:
		o.alone(n.X)
	case *ast.SwitchStmt:
		o.alone(n.Tag)
	case *ast.CaseClause:
		o.alone(n.List...)
	case ast.Expr:
		return o.info.Types[n].Value == nil // it may hold function literals
	}
	return true
}

func (o *orderer) assignment(n *ast.AssignStmt) {
	var operands []operand
	var targets []types.Type
	for _, e := range n.Lhs {
		operands, targets = append(operands, operand{expr: e, assigned: true}), append(targets, o.typeOf(e))
	}
	values := o.assigned(n.Rhs, targets)
	switch {
	case o.isSelectCase(n):
		o.alone(n.Rhs[0])
		o.selectCase(n)
	case o.assignsInTurn(n) && o.lacks(target.TwoResultsAtOnce):
		values[0].forced = true
		r := region{n, append(operands, values...), o.inList(n)}
		o.hoist(r, o.earlyOperands(r), n.Lhs[1])
	default:
		o.warnOfMapAppend(n)
		o.statement(n, append(operands, values...))
	}
}

func (o *orderer) valueSpec(n *ast.ValueSpec) {
	if len(o.stack) == 1 { // at package level, each variable is initialised on its own
		o.alone(n.Values...)
		return
	}
	var targets []types.Type
	for _, name := range n.Names {
		targets = append(targets, o.typeOf(name))
	}
	operands := o.assigned(n.Values, targets)
	for i := range operands {
		operands[i].sequential = o.lacks(target.VarListsAtOnce)
	}
	o.order(region{n, operands, n})
}

func (o *orderer) delayedCall(statement ast.Stmt, call *ast.CallExpr) {
	operands := o.callOperands(call)
	for i := range operands {
		operands[i].sequential = o.lacks(target.DeferredOperandsAtOnce)
	}
	o.order(region{call, operands, statement})
}

func (o *orderer) statement(n ast.Stmt, operands []operand) {
	o.order(region{n, operands, o.inList(n)})
}

// alone orders expressions that are each evaluated with no other.
func (o *orderer) alone(exprs ...ast.Expr) {
	for _, e := range exprs {
		if e != nil {
			o.order(region{node: e, operands: []operand{{expr: e}}})
		}
	}
}

// order rewrites a region if it must, and then the regions inside it.
func (o *orderer) order(r region) {
	if !slices.ContainsFunc(r.operands, func(op operand) bool { return o.calls(op.expr) }) {
		return
	}
	s := scan{orderer: o}
	s.operands(r.operands)
	slices.Reverse(s.early)
	if s.conflict != nil {
		o.hoist(r, s.early, s.conflict)
		return
	}
	for i, op := range s.early {
		// If nothing runs or is read before an operand, its declarations can go before the statement.
		if i == 0 && readsNothingBefore(r, op) {
			o.orderEarly(op, r.statement)
		} else {
			o.orderEarly(op, nil)
		}
	}
}

func readsNothingBefore(r region, first operand) bool {
	for _, op := range r.operands {
		if _, isName := op.expr.(*ast.Ident); !isName || !op.assigned {
			return op.expr == first.expr
		}
	}
	return false
}

func (o *orderer) earlyOperands(r region) []operand {
	s := scan{orderer: o}
	s.operands(r.operands)
	slices.Reverse(s.early)
	return s.early
}

// orderEarly orders the operands of an early operation.
func (o *orderer) orderEarly(op operand, statement ast.Node) {
	if !o.isOperation(op.expr) { // it is early only for the way that it is used
		o.order(region{node: op.expr, operands: o.parts(op.expr)})
		return
	}
	switch e := ast.Unparen(op.expr).(type) {
	case *ast.CallExpr, *ast.SliceExpr:
		o.order(region{e, o.parts(e), statement})
	case *ast.CompositeLit:
		o.mapLiteral(e)
	default:
		for _, part := range o.parts(e) {
			o.alone(part.expr)
		}
	}
}

// inList returns a statement if it is one of a list, and nil if it is in the header of another.
func (o *orderer) inList(n ast.Stmt) ast.Node {
	if source.InStatementList(n, o.stack) {
		return n
	}
	return nil
}

func (o *orderer) isSelectCase(n ast.Stmt) bool {
	clause, ok := o.stack[len(o.stack)-1].(*ast.CommClause)
	return ok && clause.Comm == n
}

func (o *orderer) enclosingResults() []types.Type {
	for _, n := range slices.Backward(o.stack) {
		switch n := n.(type) {
		case *ast.FuncLit:
			return typesOf(o.typeOf(n).(*types.Signature).Results())
		case *ast.FuncDecl:
			return typesOf(o.typeOf(n.Name).(*types.Signature).Results())
		}
	}
	return nil
}

func typesOf(tuple *types.Tuple) (list []types.Type) {
	for v := range tuple.Variables() {
		list = append(list, v.Type())
	}
	return list
}

func (o *orderer) typeOf(e ast.Expr) types.Type { return typeinfo.TypeOf(o.info, e) }

// lacks reports whether the target lacks something that the local toolchain has.
func (o *orderer) lacks(f target.Feature) bool { return !o.target.Has(f) && f.In(o.target.Local) }

func (o *orderer) warn(at token.Pos) {
	const format = "a later call in this statement may change this operand, and %s may read it at another time " +
		"than %s; make the call in a statement of its own"
	reader, usual := fmt.Sprint("Go ", o.target.Version), fmt.Sprint("Go ", o.target.Local)
	if o.target.Current() {
		reader, usual = "the optimised bundle", "your program"
	}
	message := diag.New(o.File.Position(at), format, reader, usual)
	o.warnings = append(o.warnings, warning.Warning{Name: warning.EvaluationOrder, Diagnostic: message})
}
