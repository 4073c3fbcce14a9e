package lower

// A defer in the body of a range over a function belongs to the enclosing
// function, not to the literal that the body becomes. So the outermost loop defers
// a list, which keeps its calls in order with the function's other ones, and the
// body evaluates each call's operands and adds to that list:
//
//	defer file.Write(data)        {
//	                                  callee, arg := file.Write, data
//	                                  deferred.add(func(rest func()) {
//	                                      defer callee(arg)
//	                                      rest()
//	                                  })
//	                              }
//
// recover works only in a function that a defer statement calls directly, while
// a panic unwinds that statement's frame. So the list takes over the panic, nests
// a frame for each call, and panics again from the innermost.

import (
	"go/ast"
	"go/token"
	"go/types"
	"strings"

	"example.com/weld/bundler/internal/source"
)

const deferList = `// Self holds the calls that the body of a range over a function has deferred.
type Self []func(rest func())

func (d *Self) add(call func(rest func())) { *d = append(*d, call) }

func (d *Self) run() {
	if len(*d) > 0 {
		d.nest(recover())
	}
}

func (d Self) nest(panicking interface{}) {
	if len(d) > 0 {
		d[0](func() { d[1:].nest(panicking) })
	} else if panicking != nil {
		panic(panicking)
	}
}`

func (l *lowering) deferPrologue() string {
	list := l.variable("deferred")
	return "var " + list + " " + l.declare("deferList", deferList) + "\ndefer " + list + ".run()"
}

func (l *lowering) deferFromLoop(stmt *ast.DeferStmt) {
	loop := l.innermostLoop(l.stack)
	if loop == nil {
		return
	}
	for loop.outer != nil {
		loop = loop.outer
	}
	loop.defers = true

	var saved operands
	callee := source.Copy(stmt.Call.Fun)
	if !l.isFixedFunction(stmt.Call.Fun) {
		callee = saved.save(callee, l.variable("callee"))
	}
	var args []source.Part
	for i, arg := range stmt.Call.Args {
		args = append(args, l.saveArgument(&saved, arg, i))
	}
	list := source.Join(args, ", ")
	if stmt.Call.Ellipsis.IsValid() {
		list = source.Parts{list, source.Lit("...")}
	}
	rest := l.variable("rest")
	add := source.Format(l.variable("deferred")+".add(func("+rest+" func()) {\ndefer %s(%s)\n"+rest+"()\n})", callee, list)
	if saved != nil {
		add = source.Format("{\n%s%s\n}", saved.declarations(), add)
	}
	l.Replace(stmt, add)
}

// isFixedFunction reports whether a callee is the same whenever it is evaluated.
// Some of these, such as built-in and generic functions, are not values at all.
func (l *lowering) isFixedFunction(callee ast.Expr) bool {
	switch e := ast.Unparen(callee).(type) {
	case *ast.FuncLit:
		return true
	case *ast.IndexExpr:
		callee = e.X
	case *ast.IndexListExpr:
		callee = e.X
	}
	switch l.named(callee).(type) {
	case *types.Func, *types.Builtin:
		return true
	}
	return false
}

func (l *lowering) saveArgument(saved *operands, arg ast.Expr, index int) source.Part {
	tv, value := l.info.Types[arg], source.Copy(arg)
	if tv.Value != nil || tv.IsNil() || l.isFixedFunction(arg) {
		return value
	}
	count := 1
	if results, ok := tv.Type.(*types.Tuple); ok {
		count = results.Len()
	} else if mayBeUntyped(arg) {
		value = convert(l.Type(tv.Type, arg.Pos()), arg)
	}
	names := make([]string, count)
	for i := range names {
		names[i] = l.variable(numbered("arg", index+i+1))
	}
	return saved.save(value, names...)
}

// mayBeUntyped reports whether an expression that is not constant may take its
// type from its context, as comparisons and shifts do.
func mayBeUntyped(e ast.Expr) bool {
	switch e := ast.Unparen(e).(type) {
	case *ast.UnaryExpr:
		return e.Op != token.AND && e.Op != token.ARROW
	case *ast.BinaryExpr:
		return true
	}
	return false
}

// operands are the parts of a deferred call that are evaluated at once.
type operands []savedOperand

type savedOperand struct {
	names []string
	value source.Part
}

// save adds a value, and returns what stands for it from then on.
func (o *operands) save(value source.Part, names ...string) source.Part {
	*o = append(*o, savedOperand{names, value})
	return source.Lit(strings.Join(names, ", "))
}

// declarations evaluates the operands in one statement, as the call would have,
// unless one of them has several values.
func (o operands) declarations() source.Part {
	if last := len(o) - 1; last > 0 && len(o[last].names) > 1 {
		return source.Parts{o[:last].declarations(), o[last:].declarations()}
	}
	var names []string
	var values []source.Part
	for _, operand := range o {
		names, values = append(names, operand.names...), append(values, operand.value)
	}
	return source.Format("%s := %s\n", source.Lit(strings.Join(names, ", ")), source.Join(values, ", "))
}
