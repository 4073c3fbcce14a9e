package detach

import (
	"go/ast"
	"go/types"

	"example.com/weld/bundler/internal/shake"
	"example.com/weld/bundler/internal/source"
)

const advice = "embeds a type that the bundle must rename, whose name the program prints and whose method %s it may need; " +
	"give the field a name, or the embedded type one of its own"

// refuseLocalTypes refuses the types that need promoted methods and cannot declare any.
func (d detacher) refuseLocalTypes() error {
	live := shake.Of(d.File)
	var err error
	ast.PreorderStack(d.File.AST, nil, func(n ast.Node, stack []ast.Node) bool {
		var t types.Type
		switch n := n.(type) {
		case *ast.TypeSpec:
			if obj := d.File.Info.Defs[n.Name]; obj.Parent() != d.File.Pkg.Scope() {
				t = obj.Type()
			}
		case *ast.StructType:
			if spec, ok := stack[len(stack)-1].(*ast.TypeSpec); !ok || spec.Assign.IsValid() {
				t = d.File.Info.TypeOf(n)
			}
		}
		if t != nil && d.affects(t) {
			for sel := range types.NewMethodSet(types.NewPointer(t)).Methods() {
				if live.Demanded(sel.Obj()) && err == nil {
					err = d.File.Errorf(n, "this type "+advice, sel.Obj().Name())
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
				return after.Errorf(source.Span{From: now.Pos()}, "type %s "+advice, name, method.Name())
			}
		}
	}
	return nil
}
