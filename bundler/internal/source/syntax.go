package source

import (
	"go/ast"
	"go/token"
	"iter"
	"slices"
)

// Nodes yields the nodes of one type within a node, in preorder.
func Nodes[N ast.Node](within ast.Node) iter.Seq[N] {
	return func(yield func(N) bool) {
		for n := range ast.Preorder(within) {
			if n, ok := n.(N); ok && !yield(n) {
				return
			}
		}
	}
}

// All is [Nodes] for a whole file. It reads the list that [File.Nodes] keeps, which is quicker than a walk.
func All[N ast.Node](f *File) iter.Seq[N] {
	return func(yield func(N) bool) {
		for _, n := range f.Nodes() {
			if n, ok := n.(N); ok && !yield(n) {
				return
			}
		}
	}
}

// Mentions reports whether an identifier within a node is spelt name, and so
// might change its meaning if the node moved into the scope of a new name.
func Mentions(within ast.Node, name string) bool {
	for id := range Nodes[*ast.Ident](within) {
		if id.Name == name {
			return true
		}
	}
	return false
}

// KeyValue splits an element of a composite literal. The key is nil if there is none.
func KeyValue(element ast.Expr) (key, value ast.Expr) {
	if pair, ok := element.(*ast.KeyValueExpr); ok {
		return pair.Key, pair.Value
	}
	return nil, element
}

// IsInit reports whether a function is a package's init function.
func IsInit(fn *ast.FuncDecl) bool { return fn.Recv == nil && fn.Name.Name == "init" }

// ReceiverName returns the name of a method's receiver type as it is spelt, or "" for a function.
func ReceiverName(fn *ast.FuncDecl) string {
	if fn.Recv != nil {
		for id := range Nodes[*ast.Ident](fn.Recv.List[0].Type) {
			return id.Name
		}
	}
	return ""
}

// NamesOfValue returns the names that the ith value on a line of a declaration initialises.
func NamesOfValue(spec *ast.ValueSpec, i int) []*ast.Ident {
	if len(spec.Values) < len(spec.Names) {
		return spec.Names
	}
	return spec.Names[i : i+1]
}

// RepeatsValues reports whether a declaration has constants that repeat the values on a line above.
func RepeatsValues(group *ast.GenDecl) bool {
	return group.Tok == token.CONST &&
		slices.ContainsFunc(group.Specs, func(spec ast.Spec) bool { return spec.(*ast.ValueSpec).Values == nil })
}

// DeclaredNames returns the names that a declaration puts in its scope.
func DeclaredNames(decl ast.Decl) (names []*ast.Ident) {
	if fn, ok := decl.(*ast.FuncDecl); ok {
		if fn.Recv != nil {
			return nil
		}
		return []*ast.Ident{fn.Name}
	}
	for _, spec := range decl.(*ast.GenDecl).Specs {
		switch spec := spec.(type) {
		case *ast.TypeSpec:
			names = append(names, spec.Name)
		case *ast.ValueSpec:
			names = append(names, spec.Names...)
		}
	}
	return names
}

// Statements returns the statements that run one after another in a block or a clause.
// It returns false for any other node, and for the block that holds the clauses of a switch or a select.
func Statements(n ast.Node) ([]ast.Stmt, bool) {
	switch n := n.(type) {
	case *ast.CaseClause:
		return n.Body, true
	case *ast.CommClause:
		return n.Body, true
	case *ast.BlockStmt:
		if len(n.List) > 0 {
			switch n.List[0].(type) {
			case *ast.CaseClause, *ast.CommClause:
				return nil, false
			}
		}
		return n.List, true
	}
	return nil, false
}

// InStatementList reports whether several statements could take the place of one, given its ancestors.
func InStatementList(stmt ast.Node, stack []ast.Node) bool {
	switch parent := stack[len(stack)-1].(type) {
	case *ast.BlockStmt, *ast.CaseClause, *ast.LabeledStmt:
		return true
	case *ast.CommClause:
		return parent.Comm != stmt
	}
	return false
}
