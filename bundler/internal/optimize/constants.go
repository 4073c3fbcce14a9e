package optimize

// The compiler divides by a constant with a multiplication, which is several times
// faster. So a divisor that always has one value is declared as a constant:
//
//	var mod = 998244353                const mod int = 998244353
//	func power(a, e, m int) int {      func power(a, e, _ int) int {
//	                                       const m int = 998244353
//
// A constant expression may not overflow, divide by zero or repeat a case. Where
// a use could do that, it is written as [1]int{mod}[0], which is not constant.

import (
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"

	"example.com/weld/bundler/internal/analysis"
	"example.com/weld/bundler/internal/source"
	"example.com/weld/bundler/internal/typeinfo"
)

var constantDivisors = rewrite{
	Kind:  Kind{Loss: "left divisors as variables", Gain: 0.2},
	steps: []func(*optimizer){(*optimizer).constantDivisors},
}

func (o *optimizer) constantDivisors() {
	values := map[*types.Var]constant.Value{}
	for _, v := range o.divisors() {
		if value := o.onlyValue(v); value != nil {
			values[v] = value
		}
	}
	if len(values) == 0 {
		return
	}
	folder := folder{o.info, map[*types.Var]constant.Value{}}
	ast.PreorderStack(o.File.AST, nil, func(n ast.Node, stack []ast.Node) bool {
		id, _ := n.(*ast.Ident)
		if v, ok := o.info.Defs[id].(*types.Var); ok && values[v] != nil && o.declareConstant(id, values[v], stack) {
			folder.values[v] = values[v]
			o.made(id, "%s is always %s, so it is a constant", id.Name, values[v])
		}
		return true
	})
	ast.PreorderStack(o.File.AST, nil, func(n ast.Node, stack []ast.Node) bool {
		id, _ := n.(*ast.Ident)
		if v, ok := o.info.Uses[id].(*types.Var); ok && folder.values[v] != nil && !folder.mayBeConstant(id, stack) {
			o.Replace(id, source.Format("[1]%s{%s}[0]", source.Lit(o.Type(v.Type(), id.Pos())), source.Copy(id)))
		}
		return true
	})
}

// divisors returns the integer variables that something is divided by, each once.
func (o *optimizer) divisors() (divisors []*types.Var) {
	seen := map[*types.Var]bool{}
	for _, n := range o.File.Nodes() {
		v := analysis.Variable(o.info, o.withoutConversions(divisorOf(n)))
		if v != nil && !seen[v] && !v.IsField() && isPlainInteger(v.Type()) {
			divisors, seen[v] = append(divisors, v), true
		}
	}
	return divisors
}

func divisorOf(n ast.Node) ast.Expr {
	switch n := n.(type) {
	case *ast.BinaryExpr:
		if n.Op == token.QUO || n.Op == token.REM {
			return n.Y
		}
	case *ast.AssignStmt:
		if n.Tok == token.QUO_ASSIGN || n.Tok == token.REM_ASSIGN {
			return n.Rhs[0]
		}
	}
	return nil
}

func (o *optimizer) withoutConversions(e ast.Expr) ast.Expr {
	if call, ok := ast.Unparen(e).(*ast.CallExpr); ok && o.info.Types[call.Fun].IsType() {
		if isPlainInteger(o.info.TypeOf(call)) {
			return o.withoutConversions(call.Args[0])
		}
	}
	return e
}

func isPlainInteger(t types.Type) bool {
	return !typeinfo.IsTypeParam(t) && typeinfo.IsBasic(t, types.IsInteger)
}

// onlyValue returns the positive value that a variable always has, or nil. If the
// variable looks like a modulus, it says why not.
func (o *optimizer) onlyValue(v *types.Var) constant.Value {
	if v.Kind() == types.LocalVar && o.program.Has(v, analysis.Written) {
		return nil // such as a loop's counter
	}
	value, conflict := o.valueOf(v, map[*types.Var]bool{})
	if value == nil || constant.Compare(value, token.LEQ, constant.MakeInt64(1)) {
		return nil
	}
	name := source.Span{From: v.Pos()}
	switch {
	case conflict.IsValid():
		o.missed(name, "%s is not a constant, as it may get another value at %s", v.Name(), o.where(conflict))
	case o.program.Has(v, analysis.Written):
		o.missed(name, "%s is not a constant, as it is assigned after its declaration", v.Name())
	default:
		return value
	}
	return nil
}

// valueOf returns a constant that a variable may hold, and where it may get another value, if it may.
func (o *optimizer) valueOf(v *types.Var, visiting map[*types.Var]bool) (value constant.Value, conflict token.Pos) {
	origins := o.flow().Origins(v)
	if conflict = origins.Unknown; origins.Zero && !conflict.IsValid() || visiting[v] {
		conflict = v.Pos()
	}
	if visiting[v] {
		return nil, conflict
	}
	visiting[v] = true
	for _, e := range origins.Exprs {
		other := o.info.Types[e].Value
		if call, ok := e.(*ast.CallExpr); ok && other == nil && o.info.Types[call.Fun].IsType() {
			other = o.convertedValue(call, visiting)
		}
		if other != nil && value == nil {
			value = constant.ToInt(other)
		} else if other == nil || !constant.Compare(value, token.EQL, other) {
			conflict = e.Pos()
		}
	}
	return value, conflict
}

// convertedValue returns the value of a conversion of a variable that has only one, or nil.
func (o *optimizer) convertedValue(conversion *ast.CallExpr, visiting map[*types.Var]bool) constant.Value {
	v := analysis.Variable(o.info, conversion.Args[0])
	if v == nil || !isPlainInteger(v.Type()) {
		return nil
	}
	value, conflict := o.valueOf(v, visiting)
	if value == nil || conflict.IsValid() || !fits(value, o.info.TypeOf(conversion)) {
		return nil
	}
	return value
}

// declareConstant turns the declaration of a name into that of a constant, and reports whether it could.
func (o *optimizer) declareConstant(name *ast.Ident, value constant.Value, stack []ast.Node) bool {
	v := o.info.Defs[name].(*types.Var)
	typ, ok := source.Speller{Rewriter: o.Rewriter, At: name.Pos()}.Try(v.Type())
	if !ok {
		return false
	}
	declaration := source.Format("const %s %s = %s", source.Lit(name.Name), source.Lit(typ), source.Lit(value.String()))
	switch alone := declaredAlone(stack); {
	case v.Kind() == types.ParamVar:
		body := functionBody(stack)
		o.Type(v.Type(), body.Lbrace) // another parameter may hide the type there
		o.Replace(name, source.Lit("_"))
		o.After(source.Span{From: body.Lbrace, To: body.Lbrace + 1}, source.Lit("\n"), declaration, source.Lit(";"))
	case alone != nil && !typeinfo.UsesAny(o.info, alone, typeinfo.IsLocalVariable): // it may be a variable's only use
		o.Replace(alone, declaration)
	case v.Kind() == types.PackageVar:
		o.Replace(name, source.Lit("_"))
		o.After(stack[1], source.Lit("\n\n"), declaration)
	default:
		o.missed(name, "%s is not a constant; declare it as one, or in a statement of its own", name.Name)
		return false
	}
	return true
}

// declaredAlone returns the declaration or statement that declares a name and nothing
// else, given the name's ancestors. It returns nil if a const could not take its place.
func declaredAlone(stack []ast.Node) ast.Node {
	switch parent := stack[len(stack)-1].(type) {
	case *ast.ValueSpec:
		if group := stack[len(stack)-2].(*ast.GenDecl); len(group.Specs) == 1 && len(parent.Names) == 1 {
			return group
		}
	case *ast.AssignStmt:
		switch stack[len(stack)-2].(type) {
		case *ast.BlockStmt, *ast.CaseClause:
			if len(parent.Lhs) == 1 {
				return parent
			}
		}
	}
	return nil
}

// functionBody returns the body of the innermost function in a stack.
func functionBody(stack []ast.Node) (body *ast.BlockStmt) {
	for _, n := range stack {
		switch n := n.(type) {
		case *ast.FuncDecl:
			body = n.Body
		case *ast.FuncLit:
			body = n.Body
		}
	}
	return body
}
