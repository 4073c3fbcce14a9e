package analysis

import (
	"go/ast"
	"go/types"

	"example.com/weld/bundler/internal/source"
)

// A function is a declared function or a function literal.
type function struct {
	info   *types.Info
	syntax ast.Node
	body   *ast.BlockStmt

	// These are worked out when first needed.
	summary    *summary
	transitive *Writes
}

// A functionIndex finds the functions that a call may run.
type functionIndex struct {
	declared map[types.Object]*function
	literals map[*ast.FuncLit]*function
	methods  map[string][]*function
	stores   []*storeIndex // of each package
}

func indexFunctions(packages []*source.Checked, stores []*storeIndex) *functionIndex {
	x := &functionIndex{
		declared: map[types.Object]*function{}, literals: map[*ast.FuncLit]*function{},
		methods: map[string][]*function{}, stores: stores,
	}
	for _, pkg := range packages {
		for _, file := range pkg.Syntax {
			for n := range ast.Preorder(file) {
				x.add(pkg.Info, n)
			}
		}
	}
	return x
}

func (x *functionIndex) add(info *types.Info, n ast.Node) {
	switch n := n.(type) {
	case *ast.FuncDecl:
		if n.Body == nil {
			return
		}
		fn := &function{info: info, syntax: n, body: n.Body}
		x.declared[info.Defs[n.Name]] = fn
		if n.Recv != nil {
			x.methods[n.Name.Name] = append(x.methods[n.Name.Name], fn)
		}
	case *ast.FuncLit:
		x.literals[n] = &function{info: info, syntax: n, body: n.Body}
	}
}

// heldBy returns the function literals that a variable may hold, or nil if it may hold anything else.
func (x *functionIndex) heldBy(v *types.Var) (held []*function) {
	if v.Kind() != types.LocalVar && v.Kind() != types.PackageVar {
		return nil
	}
	for _, stores := range x.stores {
		origins := stores.variables[v]
		if origins.Unknown.IsValid() {
			return nil
		}
		for _, e := range origins.Exprs {
			literal, ok := ast.Unparen(e).(*ast.FuncLit)
			if !ok {
				return nil
			}
			held = append(held, x.literals[literal])
		}
	}
	return held
}
