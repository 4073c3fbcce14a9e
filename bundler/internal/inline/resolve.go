package inline

// An iterator is known if a chain of calls leads from the range clause to the
// function that calls yield. Each function in the chain is a frame, and each but
// the last ends by handing on to the next:
//
//	func Split(s string) iter.Seq[string] { return split(s, 0) }
//
//	func split(s string, skip int) iter.Seq[string] {
//		s = s[skip:]
//		return func(yield func(string) bool) { scan(s, yield) }
//	}
//
// Here the frames are Split, split, the literal and scan.

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"

	"example.com/weld/bundler/internal/analysis"
	"example.com/weld/bundler/internal/source"
	"example.com/weld/bundler/internal/typeinfo"
)

const maxFrames = 8

// A loop is a range over a function.
type loop struct {
	*ast.RangeStmt
	label    *ast.LabeledStmt // or nil
	function *ast.FuncType    // the one around it

	locals []*local // the variables through which the range clause names the first frame
	holder *local   // the one among them whose declaration calls that frame, or nil
	frames []*frame
	makers int // how many frames run before the iterator is called
	sites  []*site
}

// A frame is one function on the way from a range clause to the calls of yield.
type frame struct {
	whole     ast.Node // an *ast.FuncDecl or an *ast.FuncLit
	signature *types.Signature
	body      *ast.BlockStmt
	method    *ast.SelectorExpr // selects it, or nil
	call      *ast.CallExpr     // gives its arguments; nil for the iterator itself
	yield     *types.Var        // nil if it makes the iterator
}

// A local is a variable of a function type that has a declaration to itself.
type local struct {
	object types.Object
	stmt   ast.Stmt
	value  ast.Expr
	uses   int
}

func newLoop(stmt *ast.RangeStmt, stack []ast.Node) *loop {
	l := &loop{RangeStmt: stmt, function: source.EnclosingFunction(stack)}
	l.label, _ = stack[len(stack)-1].(*ast.LabeledStmt)
	return l
}

// copied returns all the code that inlining the loop copies or deletes.
func (l *loop) copied() []ast.Node {
	nodes := []ast.Node{source.Span{From: l.Pos() + 1, To: l.End()}}
	for _, f := range l.frames {
		nodes = append(nodes, f.body)
	}
	for _, v := range l.locals {
		nodes = append(nodes, v.stmt)
	}
	return nodes
}

// growth returns about how many bytes inlining the loop adds.
func (l *loop) growth() int {
	size := max(len(l.sites)-1, 0) * int(l.Body.End()-l.Body.Pos())
	for _, f := range l.frames {
		size += int(f.body.End() - f.body.Pos())
	}
	return size
}

func (l *loop) last() *frame { return l.frames[len(l.frames)-1] }

// storesMaker reports whether a local holds the first frame itself, rather than the result of a call of it.
func (l *loop) storesMaker() bool { return len(l.locals) > 0 && l.locals[len(l.locals)-1] != l.holder }

// noteLocal records a node that declares or uses a local.
func (in *inliner) noteLocal(n ast.Node, stack []ast.Node) {
	declare := func(name, value ast.Expr) {
		id, _ := name.(*ast.Ident)
		v := in.info.Defs[id]
		if v != nil && source.InStatementList(n, stack) && typeinfo.MayBe[*types.Signature](v.Type()) {
			in.locals[v] = &local{object: v, stmt: n.(ast.Stmt), value: value}
		}
	}
	switch n := n.(type) {
	case *ast.Ident:
		if v := in.locals[in.info.Uses[n]]; v != nil {
			v.uses++
		}
	case *ast.AssignStmt:
		if len(n.Lhs) == 1 {
			declare(n.Lhs[0], n.Rhs[0])
		}
	case *ast.DeclStmt:
		if group := n.Decl.(*ast.GenDecl); group.Tok == token.VAR && len(group.Specs) == 1 {
			if spec := group.Specs[0].(*ast.ValueSpec); len(spec.Names) == 1 && len(spec.Values) == 1 {
				declare(spec.Names[0], spec.Values[0])
			}
		}
	}
}

// resolve finds a loop's frames and sites, and reports whether it can be inlined.
func (in *inliner) resolve(l *loop) bool {
	iterator := in.follow(l, l.X)
	if _, isCall := iterator.(*ast.CallExpr); isCall && len(l.locals) > 0 {
		// Other uses would share the variables that the call makes.
		if slices.ContainsFunc(l.locals, func(v *local) bool { return v.uses > 1 }) {
			return false
		}
		l.holder = l.locals[len(l.locals)-1]
	}
	if !in.resolveIterator(l, iterator) || l.growth() > maxLoopGrowth {
		return false
	}
	// A method value that is stored has already copied its receiver.
	if len(l.locals) > 0 && l.frames[l.makers].method != nil || l.storesMaker() && l.frames[0].method != nil {
		return false
	}
	for _, f := range l.frames {
		if !in.canCopyFrame(l, f) {
			return false
		}
	}
	if !in.findSites(l) || l.growth() > maxLoopGrowth {
		return false
	}
	return !in.callsRecover(l.Body) && (len(l.sites) == 1 || !holds[*ast.TypeSpec](l.Body))
}

// follow returns the expression that gave a function its value, through locals that never change.
func (in *inliner) follow(l *loop, e ast.Expr) ast.Expr {
	for {
		e = in.unconverted(e)
		v := in.locals[typeinfo.Referent(in.info, e)]
		if v == nil || in.program.Has(v.object, analysis.Written) {
			return e
		}
		l.locals, e = append(l.locals, v), v.value
	}
}

func (in *inliner) unconverted(e ast.Expr) ast.Expr {
	if call, ok := ast.Unparen(e).(*ast.CallExpr); ok && in.info.Types[call.Fun].IsType() {
		return in.unconverted(call.Args[0])
	}
	return ast.Unparen(e)
}

// resolveIterator adds the frames that make and run the iterator that an expression gives.
func (in *inliner) resolveIterator(l *loop, e ast.Expr) bool {
	call, isCall := e.(*ast.CallExpr)
	if !isCall {
		f := in.addFrame(l, e, nil)
		return f != nil && in.resolveYield(l, f, f.signature.Params().At(0))
	}
	callee := call.Fun
	if len(l.frames) == 0 {
		callee = in.follow(l, callee)
	}
	f := in.addFrame(l, callee, call)
	if f == nil || typeinfo.Uses(in.info, f.body, f.signature.Results().At(0)) {
		return false
	}
	l.makers++
	ret, ok := lastStatement(f.body).(*ast.ReturnStmt)
	return ok && len(ret.Results) == 1 && countOwn[*ast.ReturnStmt](f.body) == 1 &&
		in.resolveIterator(l, in.unconverted(ret.Results[0]))
}

// resolveYield adds the frames to which one hands on yield, if it does nothing else with it.
func (in *inliner) resolveYield(l *loop, f *frame, yield *types.Var) bool {
	f.yield = yield
	stmt, ok := lastStatement(f.body).(*ast.ExprStmt)
	if !ok {
		return true
	}
	call, ok := stmt.X.(*ast.CallExpr)
	if !ok {
		return true
	}
	i := slices.IndexFunc(call.Args, func(arg ast.Expr) bool { return typeinfo.Referent(in.info, arg) == yield })
	if i < 0 {
		return true
	}
	if uses, _ := in.countUses(f.body, yield); uses > 1 || countOwn[*ast.ReturnStmt](f.body) > 0 {
		return false
	}
	next := in.addFrame(l, call.Fun, call)
	return next != nil && next.signature.Results().Len() == 0 && !next.signature.Variadic() &&
		in.resolveYield(l, next, next.signature.Params().At(i))
}

// addFrame adds the function that an expression stands for. It returns nil if that is not known.
func (in *inliner) addFrame(l *loop, e ast.Expr, call *ast.CallExpr) *frame {
	f := &frame{call: call}
	e = ast.Unparen(e)
	if literal, ok := e.(*ast.FuncLit); ok {
		f.whole, f.signature, f.body = literal, in.info.TypeOf(literal).(*types.Signature), literal.Body
	} else {
		fn := in.info.Uses[typeinfo.NameIn(e)]
		decl := in.functions[fn]
		if decl == nil {
			return nil
		}
		f.whole, f.signature, f.body = decl, fn.Type().(*types.Signature), decl.Body
		if f.method, _ = e.(*ast.SelectorExpr); f.method != nil && in.info.Types[f.method.X].IsType() {
			return nil
		}
	}
	generic := f.signature.TypeParams().Len()+f.signature.RecvTypeParams().Len() > 0
	repeated := slices.ContainsFunc(l.frames, func(other *frame) bool { return other.whole == f.whole })
	if generic || repeated || len(l.frames) == maxFrames || f.body.End()-f.body.Pos() > maxLoopGrowth ||
		call != nil && !in.canBind(call) {
		return nil
	}
	l.frames = append(l.frames, f)
	return f
}

// canBind reports whether each argument of a call can initialise a variable of its own.
func (in *inliner) canBind(call *ast.CallExpr) bool {
	return !slices.ContainsFunc(call.Args, func(arg ast.Expr) bool {
		_, several := in.info.TypeOf(arg).(*types.Tuple)
		if index, ok := ast.Unparen(arg).(*ast.IndexExpr); ok {
			arg = index.X
		} else if list, ok := ast.Unparen(arg).(*ast.IndexListExpr); ok {
			arg = list.X
		}
		_, mayBeInferred := in.info.Instances[typeinfo.NameIn(arg)]
		return several || mayBeInferred
	})
}

// canCopyFrame reports whether a frame's code means the same as a part of the loop's function.
// A copy of a type would be another type, and renaming one could show in the output.
func (in *inliner) canCopyFrame(l *loop, f *frame) bool {
	hiddenByType := func(obj types.Object) bool {
		return !typeinfo.IsMember(obj) && slices.ContainsFunc(l.places(), func(at token.Pos) bool {
			found, isType := in.File.Lookup(obj.Name(), at).(*types.TypeName)
			return isType && found != obj && found.Pkg() != nil && !typeinfo.IsPackageLevel(found)
		})
	}
	return countOwn[*ast.DeferStmt](f.body) == 0 && !in.callsRecover(f.body) &&
		!holds[*ast.TypeSpec](f.body) && !typeinfo.UsesAny(in.info, f.body, hiddenByType)
}

// places returns where the code of the frames will stand.
func (l *loop) places() []token.Pos {
	if l.holder != nil {
		return []token.Pos{l.Pos(), l.holder.stmt.Pos()}
	}
	return []token.Pos{l.Pos()}
}

// callsRecover reports whether code calls recover, whose result depends on the function that it is in.
func (in *inliner) callsRecover(body *ast.BlockStmt) (found bool) {
	inspectOwn(body, nil, func(n ast.Node, _ []ast.Node) {
		_, name := typeinfo.BuiltinCall(in.info, n)
		found = found || name == "recover"
	})
	return found
}

// countUses counts the mentions of a variable, and those among them that are not assignments to it.
func (in *inliner) countUses(body *ast.BlockStmt, v *types.Var) (uses, reads int) {
	ast.PreorderStack(body, nil, func(n ast.Node, stack []ast.Node) bool {
		if id, ok := n.(*ast.Ident); ok && in.info.Uses[id] == v {
			uses++
			if !isAssigned(id, stack) {
				reads++
			}
		}
		return true
	})
	return uses, reads
}

func isAssigned(id *ast.Ident, stack []ast.Node) bool {
	switch parent := stack[len(stack)-1].(type) {
	case *ast.ParenExpr:
		return isAssigned(id, stack[:len(stack)-1])
	case *ast.AssignStmt:
		return id.Pos() < parent.TokPos
	case *ast.RangeStmt:
		return id.Pos() < parent.X.Pos()
	case *ast.IncDecStmt:
		return true
	}
	return false
}

func lastStatement(block *ast.BlockStmt) ast.Stmt {
	if len(block.List) == 0 {
		return nil
	}
	return block.List[len(block.List)-1]
}

func countOwn[N ast.Node](body *ast.BlockStmt) (count int) {
	inspectOwn(body, nil, func(n ast.Node, _ []ast.Node) {
		if _, ok := n.(N); ok {
			count++
		}
	})
	return count
}

func holds[N ast.Node](root ast.Node) bool {
	for range source.Nodes[N](root) {
		return true
	}
	return false
}
