package backport

import (
	"fmt"
	"go/token"
	"go/types"
	"strings"

	"example.com/weld/bundler/internal/source"
	"example.com/weld/bundler/internal/typeinfo"
)

// A method whose polyfill is f is replaced like this, with embedded fields, & and * written out:
//
//	x.M(a)    f(x, a)
//	x.M       func(r T) func(A) R { return func(a A) R { return f(r, a) } }(x)
//	T.M       func(r T, a A) R { return f(r, a) }

func (w *writer) replaceMethod(u use) {
	selection, at := w.File.Info.Selections[u.name], u.name.Pos()
	function := source.Lit(w.spell(u.symbol, at))
	if u.isPlainCall() {
		open := source.Span{From: u.name.End(), To: u.call.Lparen + 1} // with any type arguments
		parts := source.Parts{function, source.Copy(open), receiver(selection, source.Copy(u.name.X))}
		if u.call.Rparen > open.To { // a line break before the ) needs the comma too
			parts = append(parts, source.Lit(", "))
		}
		w.Replace(source.Span{From: at, To: open.To}, parts)
		return
	}
	method := selection.Obj().(*types.Func).Signature()
	r := source.Lit(w.alternativeName("receiver"))
	params, args := w.parameters(method, at)
	results, body := w.results(method, at)
	if selection.Kind() == types.MethodExpr {
		w.Replace(u.name, source.Format("(func(%s %s, %s) %s { %s%s(%s%s) })",
			r, source.Copy(u.name.X), params, results, body, function, receiver(selection, r), args))
		return
	}
	w.Replace(u.name, source.Format("func(%s %s) func(%s) %s { return func(%s) %s { %s%s(%s%s) } }(%s)",
		r, source.Lit(w.Type(method.Recv().Type(), at)), params, results, params, results,
		body, function, r, args, receiver(selection, source.Copy(u.name.X))))
}

// receiver returns the value that a method gets when it is selected from an operand.
func receiver(selection *types.Selection, operand source.Part) source.Part {
	parts, typ := source.Parts{operand}, selection.Recv()
	for _, field := range typeinfo.ImplicitFields(selection) {
		parts, typ = append(parts, source.Lit("."+field.Name())), field.Type()
	}
	_, isPointer := typ.Underlying().(*types.Pointer)
	switch wantsPointer := typeinfo.HasPointerReceiver(selection.Obj().(*types.Func)); {
	case wantsPointer && !isPointer:
		return source.Parts{source.Lit("&"), parts}
	case isPointer && !wantsPointer:
		return source.Parts{source.Lit("*"), parts}
	}
	return parts
}

// parameters declares a method's parameters, and lists them as the arguments after a receiver.
func (w *writer) parameters(method *types.Signature, at token.Pos) (params, args source.Lit) {
	var declared []string
	for i := range method.Params().Len() {
		name := w.alternativeName(fmt.Sprint("arg", i))
		declared = append(declared, name+" "+w.Type(method.Params().At(i).Type(), at))
		args += source.Lit(", " + name)
	}
	return source.Lit(strings.Join(declared, ", ")), args
}

// results spells a method's results, and the keyword that passes them on.
func (w *writer) results(method *types.Signature, at token.Pos) (list, keyword source.Lit) {
	var spelt []string
	for result := range method.Results().Variables() {
		spelt, keyword = append(spelt, w.Type(result.Type(), at)), "return "
	}
	return source.Lit("(" + strings.Join(spelt, ", ") + ")"), keyword
}
