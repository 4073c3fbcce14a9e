package link

// A field that must keep its name when its type cannot becomes an ordinary field.
// Selectors spell out their paths, and promoted methods are written by hand:
//
//	type family struct{ *tree.Graph }     type family struct{ Graph *TreeGraph }
//	f.Root                                f.Graph.Root
//	                                      func (x family) Top() int { return x.Graph.Top() }

import (
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"example.com/weld/bundler/internal/shake"
	"example.com/weld/bundler/internal/source"
)

type unembedder struct {
	*source.Rewriter
	names map[*types.Var]string // of the displaced fields
}

// unembed gives displaced fields their names back.
func unembed(f *source.File, displaced map[source.Origin]string) (*source.File, error) {
	after, err := f.Rewrite(func(r *source.Rewriter) error {
		u := unembedder{r, map[*types.Var]string{}}
		u.nameFields(displaced)
		for n := range ast.Preorder(r.File.AST) {
			switch n := n.(type) {
			case *ast.Ident:
				if field, ok := r.File.Info.Uses[n].(*types.Var); ok && u.names[field.Origin()] != "" {
					r.Replace(n, source.Lit(u.names[field.Origin()]))
				}
			case *ast.SelectorExpr:
				if sel := r.File.Info.Selections[n]; sel != nil && sel.Kind() != types.MethodExpr && u.affects(sel.Recv()) {
					r.After(n.X, source.Lit(u.path(sel)))
				}
			}
		}
		for _, decl := range r.File.AST.Decls {
			u.forward(decl)
		}
		return u.refuseLocalTypes()
	})
	if err != nil {
		return nil, err
	}
	return after, compareMethodSets(f, after)
}

func (u unembedder) nameFields(displaced map[source.Origin]string) {
	for n := range ast.Preorder(u.File.AST) {
		field, ok := n.(*ast.Field)
		if !ok || field.Names != nil {
			continue
		}
		for part := range ast.Preorder(field.Type) {
			if id, ok := part.(*ast.Ident); ok {
				if v, ok := u.File.Info.Defs[id].(*types.Var); ok && v.Embedded() && displaced[u.File.Origin(id.Pos())] != "" {
					u.names[v] = displaced[u.File.Origin(id.Pos())]
					u.Before(field, source.Lit(u.names[v]+" "))
				}
				break // the first name is the type's
			}
		}
	}
}

// affects reports whether a type embeds a displaced field, at any depth.
func (u unembedder) affects(t types.Type) bool {
	if pointer, ok := t.Underlying().(*types.Pointer); ok {
		t = pointer.Elem()
	}
	return slices.ContainsFunc(membersOf(t, map[types.Type]bool{}), func(member types.Object) bool {
		field, ok := member.(*types.Var)
		return ok && u.names[field.Origin()] != ""
	})
}

// path spells the embedded fields that a selector goes through, as ".A.B".
func (u unembedder) path(sel *types.Selection) (path string) {
	for _, field := range implicitFields(sel) {
		if field.Pkg() != u.File.Pkg {
			break
		}
		if name := u.names[field]; name != "" {
			path += "." + name
		} else {
			path += "." + field.Name()
		}
	}
	return path
}

// forward declares the methods that the types of a declaration used to have by promotion.
func (u unembedder) forward(decl ast.Decl) {
	group, ok := decl.(*ast.GenDecl)
	if !ok || group.Tok != token.TYPE {
		return
	}
	var methods source.Parts
	for _, spec := range group.Specs {
		named, ok := u.File.Info.Defs[spec.(*ast.TypeSpec).Name].Type().(*types.Named)
		if !ok || !u.affects(named) {
			continue
		}
		ofValue := types.NewMethodSet(named)
		for sel := range types.NewMethodSet(types.NewPointer(named)).Methods() {
			if method := sel.Obj(); len(sel.Index()) > 1 && (method.Exported() || method.Pkg() == u.File.Pkg) {
				methods = append(methods, source.Lit(u.forwarder(named, sel, ofValue.Lookup(method.Pkg(), method.Name()) != nil)))
			}
		}
	}
	if methods != nil {
		u.After(source.Span{From: decl.Pos(), To: u.EndOfLine(decl.End())}, methods)
	}
}

func (u unembedder) forwarder(named *types.Named, sel *types.Selection, onValue bool) string {
	speller := source.Speller{Rewriter: u.Rewriter, Blame: named.Obj().Pos()}
	typeParams := map[types.Type]string{}
	var list []string
	for param := range named.TypeParams().TypeParams() {
		typeParams[param] = u.Fresh("T")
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
	call := "x" + u.path(sel) + "." + sel.Obj().Name() + "(" + strings.Join(args, ", ") + ")"
	if results != "" {
		call = "return " + call
	}
	return fmt.Sprintf("\n\nfunc (x %s) %s(%s)%s { %s }\n", receiver, sel.Obj().Name(), strings.Join(params, ", "), results, call)
}

const displacedAdvice = "embeds a type that the bundle must rename, whose name the program prints and whose method %s it may need; " +
	"give the embedded type a name that no other package uses"

// refuseLocalTypes refuses the types that need promoted methods and cannot declare any.
func (u unembedder) refuseLocalTypes() error {
	live := shake.Of(u.File)
	var err error
	ast.PreorderStack(u.File.AST, nil, func(n ast.Node, stack []ast.Node) bool {
		var t types.Type
		switch n := n.(type) {
		case *ast.TypeSpec:
			if obj := u.File.Info.Defs[n.Name]; !isPackageLevel(obj) {
				t = obj.Type()
			}
		case *ast.StructType:
			if spec, ok := stack[len(stack)-1].(*ast.TypeSpec); !ok || spec.Assign.IsValid() {
				t = u.File.Info.TypeOf(n)
			}
		}
		if t != nil && u.affects(t) {
			for sel := range types.NewMethodSet(types.NewPointer(t)).Methods() {
				if live.Demanded(sel.Obj()) && err == nil {
					err = u.File.Errorf(n, "this type "+displacedAdvice, sel.Obj().Name())
				}
			}
		}
		return true
	})
	return err
}

// compareMethodSets refuses a type that has gained a method which used to be ambiguous.
func compareMethodSets(before, after *source.File) error {
	live := shake.Of(after)
	for _, name := range after.Pkg.Scope().Names() {
		now, isType := after.Pkg.Scope().Lookup(name).(*types.TypeName)
		was := before.Pkg.Scope().Lookup(name)
		if !isType || was == nil {
			continue
		}
		had := types.NewMethodSet(types.NewPointer(was.Type()))
		for sel := range types.NewMethodSet(types.NewPointer(now.Type())).Methods() {
			if method := sel.Obj(); had.Lookup(method.Pkg(), method.Name()) == nil && live.Demanded(method) {
				return after.Errorf(source.Span{From: now.Pos()}, "type %s "+displacedAdvice, name, method.Name())
			}
		}
	}
	return nil
}
