package detach

import (
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"example.com/weld/bundler/internal/source"
)

// forward declares the methods that the types of a declaration used to have by promotion.
func (d detacher) forward(decl ast.Decl) error {
	group, ok := decl.(*ast.GenDecl)
	if !ok || group.Tok != token.TYPE {
		return nil
	}
	var methods source.Parts
	for _, spec := range group.Specs {
		named, ok := d.File.Info.Defs[spec.(*ast.TypeSpec).Name].Type().(*types.Named)
		if !ok || !d.affects(named) {
			continue
		}
		ofValue := types.NewMethodSet(named)
		for sel := range types.NewMethodSet(types.NewPointer(named)).Methods() {
			method := sel.Obj().(*types.Func)
			sealed := !method.Exported() && method.Pkg() != d.File.Pkg
			switch {
			case len(sel.Index()) == 1:
			case sealed && d.live.Demanded(method) || d.recovers(method) || d.hides(named, method):
				return d.File.Errorf(spec, "type %s "+advice, named.Obj().Name(), method.Name())
			case !sealed:
				methods = append(methods, source.Lit(d.forwarder(named, sel, ofValue.Lookup(method.Pkg(), method.Name()) != nil)))
			}
		}
	}
	if methods != nil {
		d.After(source.Span{From: decl.Pos(), To: d.EndOfLine(decl.End())}, methods)
	}
	return nil
}

func (d detacher) forwarder(named *types.Named, sel *types.Selection, onValue bool) string {
	speller := source.Speller{Rewriter: d.Rewriter, Blame: named.Obj().Pos()}
	typeParams := map[types.Type]string{}
	var list []string
	for param := range named.TypeParams().TypeParams() {
		typeParams[param] = d.Fresh("T")
		list = append(list, typeParams[param])
	}
	speller.Substitute = func(t types.Type) (string, bool) { return typeParams[t], typeParams[t] != "" }
	receiver := named.Obj().Name()
	if list != nil {
		receiver += "[" + strings.Join(list, ", ") + "]"
	}
	if !onValue {
		receiver = "*" + receiver
	}

	sig := sel.Type().(*types.Signature)
	var params, args []string
	for i := range sig.Params().Len() {
		name, t := fmt.Sprint("a", i), sig.Params().At(i).Type()
		if sig.Variadic() && i == sig.Params().Len()-1 {
			params, args = append(params, name+" ..."+speller.Type(t.(*types.Slice).Elem())), append(args, name+"...")
		} else {
			params, args = append(params, name+" "+speller.Type(t)), append(args, name)
		}
	}
	results := strings.TrimPrefix(speller.Signature(types.NewSignatureType(nil, nil, nil, nil, sig.Results(), false)), "()")
	call := "x" + d.path(sel) + "." + sel.Obj().Name() + "(" + strings.Join(args, ", ") + ")"
	if results != "" {
		call = "return " + call
	}
	return fmt.Sprintf("\n\nfunc (x %s) %s(%s)%s { %s }\n", receiver, sel.Obj().Name(), strings.Join(params, ", "), results, call)
}

// hides reports whether a detached field of a type gets back a name that a promoted method has.
func (d detacher) hides(t types.Type, method *types.Func) bool {
	return slices.ContainsFunc(source.Members(t), func(member types.Object) bool {
		field, ok := member.(*types.Var)
		return ok && d.names[field.Origin()] == method.Name()
	})
}

// recovers reports whether a method calls recover itself, which works only if no
// forwarder stands between it and a defer statement.
func (d detacher) recovers(method *types.Func) (found bool) {
	for _, decl := range d.File.AST.Decls {
		if fn, ok := decl.(*ast.FuncDecl); ok && d.File.Info.Defs[fn.Name] == method.Origin() {
			ast.Inspect(fn, func(n ast.Node) bool {
				id, _ := n.(*ast.Ident)
				found = found || d.File.Info.Uses[id] == types.Universe.Lookup("recover")
				_, nested := n.(*ast.FuncLit)
				return !nested
			})
		}
	}
	return found
}
