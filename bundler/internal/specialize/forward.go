package specialize

import (
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"example.com/weld/bundler/internal/source"
)

// forwardMethods declares the methods that were promoted to the top-level types
// around a detached instance.
func (r *restorer) forwardMethods() error {
	scope := r.File.Pkg.Scope()
	for _, name := range scope.Names() {
		obj := scope.Lookup(name)
		if named, ok := obj.Type().(*types.Named); ok && named.Obj() == obj && named.TypeParams() == nil && r.affected(named, nil) {
			if err := r.forwardTo(named); err != nil {
				return err
			}
		}
	}
	return nil
}

func (r *restorer) forwardTo(named *types.Named) error {
	byValue := types.NewMethodSet(named)
	for method := range types.NewMethodSet(types.NewPointer(named)).Methods() {
		fn := method.Obj().(*types.Func)
		if len(method.Index()) == 1 || !fn.Exported() && fn.Pkg() != r.File.Pkg {
			continue
		}
		receiver := named.Obj().Name()
		if byValue.Lookup(fn.Pkg(), fn.Name()) == nil {
			receiver = "*" + receiver
		}
		if r.recovers(fn) {
			return r.refuse(r.blame, "method "+fn.Name()+" could then no longer recover from a panic")
		}
		r.Append(source.Lit(r.forwarder(receiver, r.path(method), fn, named.Obj().Pos())))
	}
	return nil
}

// recovers reports whether a method calls recover itself, which works only if
// nothing stands between it and a defer statement.
func (r *restorer) recovers(method *types.Func) (found bool) {
	for _, decl := range r.File.AST.Decls {
		if fn, ok := decl.(*ast.FuncDecl); ok && r.info.Defs[fn.Name] == method.Origin() {
			ast.Inspect(fn, func(n ast.Node) bool {
				id, _ := n.(*ast.Ident)
				found = found || r.info.Uses[id] == types.Universe.Lookup("recover")
				_, nested := n.(*ast.FuncLit)
				return !nested
			})
		}
	}
	return found
}

func (r *restorer) forwarder(receiver, path string, method *types.Func, blame token.Pos) string {
	speller, sig := source.Speller{Rewriter: r.Rewriter, Blame: blame}, method.Signature()
	var params, args []string
	for param := range sig.Params().Variables() {
		name := param.Name()
		if name == "" || name == "_" || name == "outer" || strings.HasPrefix(name, "arg") {
			name = fmt.Sprint("arg", len(args)+1)
		}
		if sig.Variadic() && len(args) == sig.Params().Len()-1 {
			params, args = append(params, name+" ..."+speller.Type(param.Type().(*types.Slice).Elem())), append(args, name+"...")
		} else {
			params, args = append(params, name+" "+speller.Type(param.Type())), append(args, name)
		}
	}
	results := strings.TrimPrefix(speller.Signature(types.NewSignatureType(nil, nil, nil, nil, sig.Results(), false)), "()")
	call := "outer." + path + method.Name() + "(" + strings.Join(args, ", ") + ")"
	if results != "" {
		call = "return " + call
	}
	return fmt.Sprintf("func (outer %s) %s(%s)%s { %s }", receiver, method.Name(), strings.Join(params, ", "), results, call)
}

// compareMethodSets refuses a program in which detaching has changed a type's
// methods: one with no name to declare them on, or with methods that were ambiguous.
func (r *restorer) compareMethodSets(after *source.File) error {
	now := structTypes(after) // what was added comes last
	for i, before := range structTypes(r.File) {
		if r.affected(before.typ, nil) && !slices.Equal(methodNames(before.typ), methodNames(now[i].typ)) {
			return r.refuse(before.at, "that would change the methods of this type")
		}
	}
	return nil
}

type writtenType struct {
	at  ast.Node
	typ types.Type
}

// structTypes returns the struct types that a file declares or spells, in order.
func structTypes(f *source.File) []writtenType {
	var found []writtenType
	var defined ast.Expr // has a name, and so is not a type by itself
	for n := range ast.Preorder(f.AST) {
		switch n := n.(type) {
		case *ast.TypeSpec:
			if t := f.Info.Defs[n.Name].Type(); !n.Assign.IsValid() && structOf(t) != nil {
				found, defined = append(found, writtenType{n, t}), n.Type
			}
		case *ast.StructType:
			if n != defined {
				found = append(found, writtenType{n, f.Info.TypeOf(n)})
			}
		}
	}
	return found
}

// methodNames lists the methods of a type, then those of a pointer to it.
func methodNames(t types.Type) []string {
	var names []string
	for _, t := range []types.Type{t, types.NewPointer(t)} {
		for method := range types.NewMethodSet(t).Methods() {
			names = append(names, method.Obj().Id())
		}
		names = append(names, "")
	}
	return names
}
