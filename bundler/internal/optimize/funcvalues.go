package optimize

// The compiler cannot inline a call through a field or a variable. Where all the
// functions that it may hold are known and small, the call goes through a helper
// that names them, and that the compiler inlines:
//
//	New(func(a, b int) int {           New(opFunc)
//		return a + b                   callOp(t.op, x, y)
//	})
//	t.op(x, y)                         func opFunc(a, b int) int { return a + b }
//	                                   func callOp(f func(int, int) int, a, b int) int {
//	                                       if f == nil { panic as a nil call does }
//	                                       return opFunc(a, b)
//	                                   }
//
// With several functions the helper compares f with each. Go has no == for
// functions, but the value of a declared function is one fixed pointer.

import (
	"cmp"
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"example.com/weld/bundler/internal/analysis"
	"example.com/weld/bundler/internal/source"
	"example.com/weld/bundler/internal/typeinfo"
)

var directCalls = rewrite{
	Kind:  Kind{Loss: "left calls of function values indirect", Gain: 0.3},
	steps: []func(*optimizer){(*optimizer).directCalls},
}

// Past these the helper would not be inlined, and would cost as much as the call that it replaces.
const (
	maxCallees     = 3
	maxCalleeNodes = 120 // of all the callees together
)

// A devirtualizer rewrites the calls through function values.
type devirtualizer struct {
	*optimizer
	bodies  map[*types.Func]*ast.BlockStmt
	helpers map[*types.Var]string   // "" for a variable whose calls stay
	moved   map[*ast.FuncLit]string // to the top level, under this name
}

func (o *optimizer) directCalls() {
	d := &devirtualizer{optimizer: o, helpers: map[*types.Var]string{}, moved: map[*ast.FuncLit]string{}}
	for call := range o.plainCalls {
		if d.isCandidate(call) {
			d.rewrite(call, analysis.Variable(o.info, call.Fun))
		}
	}
}

// isCandidate reports whether a call is through a field or a package's variable.
// The compiler follows local variables itself, and a parameter is seldom worth it.
func (d *devirtualizer) isCandidate(call *ast.CallExpr) bool {
	v := analysis.Variable(d.info, call.Fun)
	if v == nil || v.Pkg() != d.File.Pkg || !v.IsField() && v.Kind() != types.PackageVar {
		return false
	}
	sig, ok := d.info.TypeOf(call.Fun).Underlying().(*types.Signature)
	return ok && !sig.Variadic() && len(call.Args) == sig.Params().Len()
}

func (d *devirtualizer) rewrite(call *ast.CallExpr, v *types.Var) {
	helper, decided := d.helpers[v]
	if !decided {
		helper = d.declareHelper(v)
		d.helpers[v] = helper
	}
	if helper == "" {
		return
	}
	separator := ", "
	if call.Rparen == call.Lparen+1 { // a line break before the ) needs the comma too
		separator = ""
	}
	opening := source.Span{From: call.Pos(), To: call.Lparen + 1}
	d.Replace(opening, source.Lit(helper+"("), source.Copy(call.Fun), source.Lit(separator))
}

// declareHelper returns the name of the helper for calls through a variable, or "" if they must stay.
func (d *devirtualizer) declareHelper(v *types.Var) string {
	at := source.Span{From: v.Pos()}
	sig, _ := v.Type().Underlying().(*types.Signature)
	speller := source.Speller{Rewriter: d.Rewriter}
	if _, ok := speller.Try(v.Type().Underlying()); sig == nil || !ok {
		d.missed(at, "calls of %s stay indirect, as its type is generic or is declared in a function", v.Name())
		return ""
	}
	plan := &hoisting{optimizer: d.optimizer}
	callees, obstacle := d.callees(v, plan)
	if obstacle = cmp.Or(obstacle, plan.obstacle); obstacle != "" {
		d.missed(at, "calls of %s stay indirect, as %s", v.Name(), obstacle)
		return ""
	}
	plan.hoist()
	var names []string
	for _, callee := range callees {
		names = append(names, d.nameOf(callee, v.Name()))
	}
	helper := d.Fresh("call" + source.Capitalize(v.Name()))
	d.Append(source.Lit(d.helperCode(helper, sig, names)))
	d.made(at, "calls of %s are direct", v.Name())
	return helper
}

// callees returns the functions that a variable may hold, each once, or why they cannot be called directly.
func (d *devirtualizer) callees(v *types.Var, plan *hoisting) (callees []ast.Expr, obstacle string) {
	origins := d.flow().Origins(v)
	if origins.Unknown.IsValid() {
		return nil, "it may get an unknown function at " + d.where(origins.Unknown)
	}
	nodes := 0
	for _, e := range origins.Exprs {
		fn := typeinfo.Referent(d.info, e)
		same := func(c ast.Expr) bool { return typeinfo.Referent(d.info, c) == fn }
		if fn != nil && slices.ContainsFunc(callees, same) {
			continue
		}
		body, obstacle := d.bodyOf(e, plan)
		if obstacle != "" {
			return nil, fmt.Sprintf("the function at %s %s", d.where(e.Pos()), obstacle)
		}
		if !types.Identical(d.info.TypeOf(e), v.Type().Underlying()) {
			return nil, "generic code may give it the function at " + d.where(e.Pos())
		}
		for range ast.Preorder(body) {
			nodes++
		}
		callees = append(callees, e)
	}
	switch {
	case len(callees) == 0:
		return nil, "it is always nil"
	case len(callees) > maxCallees:
		return nil, fmt.Sprintf("it may hold more than %d functions", maxCallees)
	case nodes > maxCalleeNodes:
		return nil, "what it calls is too large to gain from inlining"
	}
	return callees, ""
}

// bodyOf returns the body of a declared function or a literal, or why it cannot be called by a name.
func (d *devirtualizer) bodyOf(e ast.Expr, plan *hoisting) (body *ast.BlockStmt, obstacle string) {
	if literal, ok := e.(*ast.FuncLit); ok {
		for _, obj := range d.captured(literal) {
			if _, isVariable := obj.(*types.Var); isVariable {
				return nil, fmt.Sprintf("uses the local %s; declare that at the top level", obj.Name())
			}
			plan.add(obj)
		}
		return literal.Body, ""
	}
	if d.bodies == nil {
		d.bodies = map[*types.Func]*ast.BlockStmt{}
		for _, decl := range d.File.AST.Decls {
			if fn, ok := decl.(*ast.FuncDecl); ok && fn.Recv == nil && fn.Type.TypeParams == nil {
				d.bodies[d.info.Defs[fn.Name].(*types.Func)] = fn.Body
			}
		}
	}
	fn, _ := typeinfo.Referent(d.info, e).(*types.Func)
	if d.bodies[fn] == nil {
		return nil, "is neither a literal nor a plain function of the program"
	}
	return d.bodies[fn], ""
}

// nameOf returns the name of a callee. It moves a literal to the top level.
func (d *devirtualizer) nameOf(callee ast.Expr, base string) string {
	literal, ok := callee.(*ast.FuncLit)
	if !ok {
		return typeinfo.Referent(d.info, callee).Name()
	}
	if d.moved[literal] == "" {
		d.moved[literal] = d.Fresh(source.Uncapitalize(base) + "Func")
		d.Replace(literal, source.Lit(d.moved[literal]))
		rest := source.Span{From: literal.Type.Params.Pos(), To: literal.End()}
		d.Append(source.Lit("func "+d.moved[literal]), source.Copy(rest))
	}
	return d.moved[literal]
}

// helperCode returns a function that calls whichever of the callees it is given.
func (d *devirtualizer) helperCode(name string, sig *types.Signature, callees []string) string {
	speller := source.Speller{Rewriter: d.Rewriter}
	var args []string
	local := func(base string) string {
		return source.FreeName(base, func(name string) bool {
			return d.File.Lookup(name, token.NoPos) != nil || slices.Contains(args, name)
		})
	}
	f := local("f")
	params := []string{f + " " + speller.Type(sig)}
	for i := range sig.Params().Len() {
		args = append(args, local("x"))
		params = append(params, args[i]+" "+speller.Type(sig.Params().At(i).Type()))
	}
	results := speller.Signature(types.NewSignatureType(nil, nil, nil, nil, sig.Results(), false))[len("()"):]
	call := func(callee string) string {
		if results == "" {
			return callee + "(" + strings.Join(args, ", ") + ")\nreturn\n"
		}
		return "return " + callee + "(" + strings.Join(args, ", ") + ")\n"
	}

	var code strings.Builder
	fmt.Fprintf(&code, "func %s(%s)%s {\n", name, strings.Join(params, ", "), results)
	last := len(callees) - 1
	for _, callee := range callees[:last] {
		value := d.Fresh(callee + "Value")
		d.Append(source.Lit("var " + value + " = " + callee))
		fmt.Fprintf(&code, "if *(*%[1]s)(%[1]s(&%[2]s)) == *(*%[1]s)(%[1]s(&%[3]s)) {\n%[4]s}\n",
			d.Qualified("unsafe", "Pointer", token.NoPos), f, value, call(callee))
	}
	null, integer := d.Predeclared("nil", token.NoPos), d.Predeclared("int", token.NoPos)
	fmt.Fprintf(&code, "if %s == %s {\n_ = *(*%s)(%[2]s)\n}\n", f, null, integer)
	return code.String() + strings.TrimSuffix(call(callees[last]), "return\n") + "}"
}
