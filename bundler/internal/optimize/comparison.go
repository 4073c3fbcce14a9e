package optimize

import (
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"golang.org/x/tools/go/types/typeutil"

	"example.com/weld/bundler/internal/analysis"
	"example.com/weld/bundler/internal/source"
	"example.com/weld/bundler/internal/target"
	"example.com/weld/bundler/internal/typeinfo"
)

const (
	maxCopiedBytes   = 128 // of a variable that a comparison gets a copy of
	maxRegisterBytes = 32  // of a struct that the compiler keeps in registers
)

// A comparison is the function that is the last argument of a sort or a search. It becomes
// a method of a new struct, which holds the other arguments and the variables that it uses.
type comparison struct {
	*hoisting
	sorts *sortRewriter
	call  *ast.CallExpr
	// One of literal, declared and indirect is set.
	literal  *ast.FuncLit
	declared string // the name of a function
	indirect string // why the function is not known; it is then the last field

	definition *ast.AssignStmt // of the variable that holds the literal, if any
	fields     []*field        // the arguments first
	name       string          // of the struct
	receiver   string          // the struct, or a pointer to it
}

// A field holds an argument or a captured variable, or both.
type field struct {
	name, spelt string
	size        int64
	argument    ast.Expr
	variable    *types.Var
	pointer     bool // it holds the variable's address
}

// newComparison plans the rewrite of a call, given the types of the arguments before the function.
func (s *sortRewriter) newComparison(plan *hoisting, call *ast.CallExpr, arguments ...types.Type) *comparison {
	c := &comparison{hoisting: plan, sorts: s, call: call}
	for i, t := range arguments {
		c.addField([]string{"items", "target"}[i], t).argument = call.Args[i]
	}
	function := call.Args[len(arguments)]
	c.spell(c.signature())
	if c.resolve(function); c.indirect != "" {
		c.addField("function", c.signature()).argument = function
	}
	if c.literal != nil {
		for _, obj := range c.captured(c.literal) {
			c.capture(obj)
		}
	}
	return c
}

func (c *comparison) signature() *types.Signature {
	params := c.info.TypeOf(c.call.Fun).(*types.Signature).Params()
	return params.At(params.Len() - 1).Type().(*types.Signature)
}

func (c *comparison) resolve(function ast.Expr) {
	if literal, ok := ast.Unparen(function).(*ast.FuncLit); ok {
		c.literal = literal
		return
	}
	named := function
	if index, ok := ast.Unparen(function).(*ast.IndexExpr); ok && c.info.Types[index.Index].IsType() {
		named = index.X
	}
	switch obj := typeinfo.Referent(c.info, named).(type) {
	case *types.Func:
		var arguments []string
		for _, t := range typeinfo.TypeArguments(c.info, typeinfo.NameIn(named)) {
			arguments = append(arguments, c.spell(t))
		}
		if c.declared = c.Name(obj, token.NoPos); arguments != nil {
			c.declared += "[" + strings.Join(arguments, ", ") + "]"
		}
		return
	case *types.Var:
		// A literal moves as it was written, so the variables that it uses must still be declared.
		definition := c.soleUses()[obj]
		if definition != nil && !typeinfo.UsesAny(c.info, definition, c.sorts.isDeleted) {
			c.definition, c.literal = definition, definition.Rhs[0].(*ast.FuncLit)
			return
		}
	}
	c.indirect = "the function is not known there; write it in the call"
}

// indexSoleUses finds the variables that are declared as f := func…, and used just once.
func (o *optimizer) indexSoleUses() map[*types.Var]*ast.AssignStmt {
	definitions, used := map[*types.Var]*ast.AssignStmt{}, map[*types.Var]bool{}
	for _, n := range o.File.Nodes() {
		switch n := n.(type) {
		case *ast.AssignStmt:
			if _, isLiteral := n.Rhs[0].(*ast.FuncLit); isLiteral && n.Tok == token.DEFINE && len(n.Lhs) == 1 {
				definitions[o.info.Defs[n.Lhs[0].(*ast.Ident)].(*types.Var)] = n
			}
		case *ast.Ident:
			if v, ok := o.info.Uses[n].(*types.Var); ok && definitions[v] != nil {
				if used[v] {
					delete(definitions, v)
				}
				used[v] = true
			}
		}
	}
	return definitions
}

func (c *comparison) addField(name string, t types.Type) *field {
	f := &field{name: c.fieldName(name), spelt: c.spell(t)}
	if c.obstacle == "" { // a type parameter has no size
		f.size = target.Sizes.Sizeof(t)
	}
	c.fields = append(c.fields, f)
	return f
}

// fieldName returns a name that no field and no method has.
func (c *comparison) fieldName(base string) string {
	return source.FreeName(base, func(name string) bool {
		return slices.Contains([]string{"s", "Len", "Less", "Swap", "compare", "compareAt", "test"}, name) ||
			slices.ContainsFunc(c.fields, func(f *field) bool { return f.name == name })
	})
}

func (c *comparison) capture(obj types.Object) {
	v, ok := obj.(*types.Var)
	if !ok {
		c.add(obj)
		return
	}
	stable, first := c.isStable(v), c.fields[0]
	if stable && typeinfo.Referent(c.info, first.argument) == v && first.spelt == c.spell(v.Type()) {
		first.name, first.variable = c.fieldName(v.Name()), v
		return
	}
	f := c.addField(v.Name(), v.Type())
	if f.variable, f.pointer = v, !stable || f.size > maxCopiedBytes; f.pointer {
		f.spelt, f.size = "*"+f.spelt, target.Sizes.Sizeof(types.NewPointer(v.Type()))
	}
}

// isStable reports whether a copy of a variable, made before the call's arguments, serves until the call ends.
func (c *comparison) isStable(v *types.Var) bool {
	if !c.program.Has(v, analysis.Written) {
		return true
	}
	if c.program.HasWithin(v, analysis.Addressed, c.literal) {
		return false // a copy would have another address
	}
	if slices.ContainsFunc(c.call.Args, func(arg ast.Expr) bool { return analysis.HasCall(c.info, arg) }) {
		return false
	}
	for id := range source.Nodes[*ast.Ident](c.literal) {
		if c.info.Uses[id] == v {
			return !c.program.MayChange(c.program.CallWrites(c.info, c.call), c.info, id)
		}
	}
	return false
}

// declare declares the struct, and the comparison as its method of some name.
func (c *comparison) declare(method string) {
	c.hoist()
	base, size := "value", int64(0)
	if id := typeinfo.NameIn(ast.Unparen(c.call.Args[0])); id != nil {
		base = source.Uncapitalize(id.Name)
	}
	var fields strings.Builder
	for _, f := range c.fields {
		fmt.Fprintf(&fields, "%s %s\n", f.name, f.spelt)
		size += f.size
	}
	c.name = c.Fresh(base + "Order")
	if c.receiver = c.name; size > maxRegisterBytes {
		c.receiver = "*" + c.name
	}
	c.Append(source.Lit(fmt.Sprintf("type %s struct {\n%s}", c.name, &fields)))
	if c.literal != nil {
		c.moveLiteral(method)
	} else {
		c.forward(method)
	}
}

func (c *comparison) moveLiteral(method string) {
	self := source.FreeName("s", func(name string) bool { return source.Mentions(c.literal, name) })
	e := c.File.NewEditor()
	for id := range source.Nodes[*ast.Ident](c.literal) {
		used := c.info.Uses[id]
		i := slices.IndexFunc(c.fields, func(f *field) bool { return f.variable != nil && f.variable == used })
		switch {
		case i < 0:
		case c.fields[i].pointer:
			e.Replace(id, source.Lit("(*"+self+"."+c.fields[i].name+")"))
		default:
			e.Replace(id, source.Lit(self+"."+c.fields[i].name))
		}
	}
	c.sorts.shortenCompares(e, c.literal)
	rest := source.Span{From: c.literal.Type.Params.Pos(), To: c.literal.End()}
	c.Append(source.Lit("func ("+self+" "+c.receiver+") "+method), e.Render(source.Copy(rest)))
	if c.definition != nil {
		c.Replace(c.definition)
		c.sorts.deleted[c.info.Defs[c.definition.Lhs[0].(*ast.Ident)]] = true
	}
}

func (s *sortRewriter) isDeleted(obj types.Object) bool { return s.deleted[obj] }

// shortenCompares replaces cmp.Compare of integers, whose tests for NaN keep a comparison from being inlined.
func (s *sortRewriter) shortenCompares(e *source.Editor, within ast.Node) {
	for call := range source.Nodes[*ast.CallExpr](within) {
		if callee := typeutil.StaticCallee(s.info, call); callee == nil || s.standardName(callee) != "cmp.Compare" {
			continue
		}
		operand := s.info.TypeOf(call.Fun).(*types.Signature).Params().At(0).Type()
		if _, plain := operand.(*types.Basic); plain && typeinfo.IsBasic(operand, types.IsInteger) {
			e.Replace(call.Fun, source.Lit(s.helperFor("compare", operand)))
		}
	}
}

// forward declares a method that calls a function of two arguments, or the one of sort.Search.
func (c *comparison) forward(method string) {
	sig := c.signature()
	free := func(base string) string {
		return source.FreeName(base, func(name string) bool {
			return c.File.Lookup(name, token.NoPos) != nil || c.hoisted[name] != nil
		})
	}
	self, callee := free("s"), c.declared
	if callee == "" {
		callee = self + "." + c.fields[len(c.fields)-1].name
	}
	var params, args []string
	for i := range sig.Params().Len() {
		args = append(args, free([]string{"a", "b"}[i]))
		params = append(params, args[i]+" "+c.spell(sig.Params().At(i).Type()))
	}
	c.Append(source.Lit(fmt.Sprintf("func (%s %s) %s(%s) %s { return %s(%s) }", self, c.receiver, method,
		strings.Join(params, ", "), c.spell(sig.Results().At(0).Type()), callee, strings.Join(args, ", "))))
}

// method declares a method on the receiver s. Its format takes the names of the fields that hold arguments.
func (c *comparison) method(format string) {
	var names []any
	for _, f := range c.fields {
		names = append(names, f.name)
	}
	c.Declare("func (s " + c.receiver + ") " + fmt.Sprintf(format, names...))
}

// replaceCall declares a function that fills in the struct and runs some code on it, and calls that instead.
// The arguments stay those of a call, so that they are evaluated as they were.
func (c *comparison) replaceCall(verb, results string, body func(value string) string) {
	var params, values []string
	var args []source.Part
	for _, f := range c.fields {
		param := source.FreeName(f.name, func(name string) bool {
			return c.File.Lookup(name, token.NoPos) != nil || slices.Contains(values, name)
		})
		params, values = append(params, param+" "+f.spelt), append(values, param)
		switch {
		case f.argument != nil:
			args = append(args, source.Copy(f.argument))
		case f.pointer:
			args = append(args, source.Lit("&"+c.Name(f.variable, c.call.Pos())))
		default:
			args = append(args, source.Lit(c.Name(f.variable, c.call.Pos())))
		}
	}
	name := c.Fresh(verb + "By" + source.Capitalize(c.name))
	value := strings.Replace(c.receiver, "*", "&", 1) + "{" + strings.Join(values, ", ") + "}"
	code := make(source.Parts, 1)
	c.Append(code) // before what the body copies
	code[0] = source.Lit(fmt.Sprintf("func %s(%s) %s { %s }", name, strings.Join(params, ", "), results, body(value)))
	c.Replace(c.call, source.Lit(name+"("), source.Join(args, ", "), source.Lit(")"))
}
