package analysis

import (
	"go/ast"
	"go/token"
	"go/types"

	"example.com/weld/bundler/internal/source"
	"example.com/weld/bundler/internal/typeinfo"
)

// A storeIndex holds what each statement, literal and call of a package stores, for [Flow].
type storeIndex struct {
	info      *types.Info
	pkg       *types.Package
	variables map[*types.Var]Origins
	params    map[*types.Var]parameter
	callers   map[types.Object]callers
	// shapes gives a field all the fields of its name in structs with the same field names.
	shapes  map[*types.Var]*[]*types.Var
	byShape map[string]*[]*types.Var
	stored  map[ast.Expr]bool // the operands that are only assigned to
}

// A parameter is one of a function that is known by a name.
type parameter struct {
	function types.Object // a declared function, or the variable that a literal is assigned to
	index    int
	variadic bool
}

// callers are the uses of a function, or of a variable that holds one.
type callers struct {
	calls   []*ast.CallExpr
	escapes token.Pos // a use that is not a call, if there is one
}

func indexStores(packages []*source.Checked) (indexes []*storeIndex) {
	for _, pkg := range packages {
		indexes = append(indexes, newStoreIndex(pkg))
	}
	return indexes
}

func newStoreIndex(pkg *source.Checked) *storeIndex {
	x := &storeIndex{
		info: pkg.Info, pkg: pkg.Types, variables: map[*types.Var]Origins{}, params: map[*types.Var]parameter{},
		callers: map[types.Object]callers{}, stored: map[ast.Expr]bool{},
		shapes: map[*types.Var]*[]*types.Var{}, byShape: map[string]*[]*types.Var{},
	}
	var conversions []*ast.CallExpr
	visit := func(n ast.Node, stack []ast.Node) bool {
		switch n := n.(type) {
		case *ast.FuncDecl:
			x.addParameters(x.info.Defs[n.Name], x.info.Defs[n.Name].Type())
		case *ast.StructType:
			x.addStruct(x.info.TypeOf(n).(*types.Struct))
		case *ast.ValueSpec:
			x.addSpec(n)
		case *ast.AssignStmt:
			x.addAssignment(n)
		case *ast.RangeStmt:
			x.assignUnknown(n.Key, n.Value)
		case *ast.CaseClause:
			v, _ := x.info.Implicits[n].(*types.Var) // of a type switch
			x.storeUnknown(v, n)
		case *ast.CompositeLit:
			x.addLiteral(n)
		case *ast.CallExpr:
			if x.info.Types[n.Fun].IsType() {
				conversions = append(conversions, n)
			}
		case *ast.Ident:
			x.addUse(n, stack)
		}
		return true
	}
	for _, file := range pkg.Syntax {
		ast.PreorderStack(file, nil, visit)
	}
	for _, conversion := range conversions {
		x.addConversion(conversion)
	}
	return x
}

func (x *storeIndex) addAssignment(s *ast.AssignStmt) {
	if s.Tok != token.ASSIGN && s.Tok != token.DEFINE || len(s.Lhs) != len(s.Rhs) {
		x.assignUnknown(s.Lhs...)
		return
	}
	for i, operand := range s.Lhs {
		x.assign(operand, s.Rhs[i])
	}
}

func (x *storeIndex) update(v *types.Var, change func(*Origins)) {
	if v != nil {
		origins := x.variables[v.Origin()]
		change(&origins)
		x.variables[v.Origin()] = origins
	}
}

func (x *storeIndex) store(v *types.Var, value ast.Expr) {
	x.update(v, func(o *Origins) { o.Exprs = append(o.Exprs, value) })
}

func (x *storeIndex) storeUnknown(v *types.Var, at ast.Node) {
	x.update(v, func(o *Origins) { o.Unknown = at.Pos() })
}

// operand returns the variable or field that an operand is or declares, or nil.
func (x *storeIndex) operand(e ast.Expr) *types.Var {
	v, _ := x.info.ObjectOf(typeinfo.NameIn(e)).(*types.Var)
	return v
}

func (x *storeIndex) assign(operand, value ast.Expr) {
	v := x.operand(operand)
	x.stored[typeinfo.NameIn(operand)] = true
	x.store(v, value)
	// A literal in a variable is called wherever the variable is.
	literal, ok := value.(*ast.FuncLit)
	if !ok || v == nil || v.Pkg() != x.pkg || !typeinfo.MayBe[*types.Signature](v.Type()) {
		return
	}
	if v.Kind() == types.LocalVar || v.Kind() == types.PackageVar {
		x.addParameters(v, x.info.TypeOf(literal))
	}
}

func (x *storeIndex) assignUnknown(operands ...ast.Expr) {
	for _, operand := range operands {
		if operand != nil {
			x.storeUnknown(x.operand(operand), operand)
		}
	}
}

func (x *storeIndex) addSpec(spec *ast.ValueSpec) {
	for i, name := range spec.Names {
		v := x.operand(name)
		switch len(spec.Values) {
		case 0:
			x.update(v, func(o *Origins) { o.Zero = true })
		case len(spec.Names):
			x.assign(name, spec.Values[i])
			// A method may read a package's variable before its initialiser has run.
			if v != nil && v.Kind() == types.PackageVar && x.info.Types[spec.Values[i]].Value == nil {
				x.update(v, func(o *Origins) { o.Zero = true })
			}
		default:
			x.storeUnknown(v, name)
		}
	}
}

func (x *storeIndex) addParameters(function types.Object, t types.Type) {
	sig := t.(*types.Signature)
	for i := range sig.Params().Len() {
		x.params[sig.Params().At(i)] = parameter{function, i, sig.Variadic() && i == sig.Params().Len()-1}
	}
}

func shapeOf(s *types.Struct) (shape string) {
	for field := range s.Fields() {
		shape += field.Name() + ","
	}
	return shape
}

func (x *storeIndex) addStruct(s *types.Struct) {
	shape := shapeOf(s)
	for field := range s.Fields() {
		if typeinfo.MayBe[*types.Signature](field.Type()) || typeinfo.IsTypeParam(field.Type()) {
			key := shape + field.Name()
			if x.byShape[key] == nil {
				x.byShape[key] = new([]*types.Var)
			}
			*x.byShape[key] = append(*x.byShape[key], field)
			x.shapes[field] = x.byShape[key]
		}
	}
}

func (x *storeIndex) addLiteral(literal *ast.CompositeLit) {
	s, ok := typeinfo.CoreType(typeinfo.Deref(x.info.TypeOf(literal))).(*types.Struct)
	if !ok {
		return
	}
	for i, element := range literal.Elts {
		if key, value := source.KeyValue(element); key != nil {
			x.stored[key] = true
			x.store(x.operand(key), value)
		} else {
			x.store(s.Field(i), value)
		}
	}
}

// addConversion notes the fields that a conversion lets other code write: through
// package unsafe, or as those of another package's struct.
func (x *storeIndex) addConversion(conversion *ast.CallExpr) {
	sides := []types.Type{x.info.TypeOf(conversion), x.info.TypeOf(conversion.Args[0])}
	for i, side := range sides {
		s, _ := typeinfo.Deref(side).Underlying().(*types.Struct)
		foreign := s != nil && s.NumFields() > 0 && s.Field(0).Pkg() != x.pkg
		if foreign || side.Underlying() == types.Typ[types.UnsafePointer] {
			x.forgetFields(typeinfo.Deref(sides[1-i]), conversion)
		}
	}
}

func (x *storeIndex) forgetFields(t types.Type, at ast.Node) {
	if s, ok := t.Underlying().(*types.Struct); ok {
		for field := range s.Fields() {
			x.storeUnknown(field, at)
		}
	}
	for _, component := range typeinfo.Components(t) {
		x.forgetFields(component, at)
	}
}

// addUse notes a call of a function, any other use of one, and a write that is not a plain assignment.
func (x *storeIndex) addUse(id *ast.Ident, stack []ast.Node) {
	if x.stored[id] {
		return
	}
	var operand ast.Expr = id
	if selector, ok := stack[len(stack)-1].(*ast.SelectorExpr); ok && selector.Sel == id {
		operand, stack = selector, stack[:len(stack)-1]
	}
	switch obj := x.info.Uses[id].(type) {
	case *types.Func:
		x.addCall(obj.Origin(), operand, stack)
	case *types.Var:
		if accessAt(x.info, operand, stack)&Written != 0 {
			x.storeUnknown(obj, id)
		}
		if typeinfo.MayBe[*types.Signature](obj.Type()) {
			x.addCall(obj, operand, stack)
		}
	}
}

func (x *storeIndex) addCall(function types.Object, callee ast.Expr, stack []ast.Node) {
	uses := x.callers[function]
	selector, _ := callee.(*ast.SelectorExpr)
	selection := x.info.Selections[selector]
	call, ok := stack[len(stack)-1].(*ast.CallExpr)
	if ok && call.Fun == callee && (selection == nil || selection.Kind() != types.MethodExpr) {
		uses.calls = append(uses.calls, call)
	} else {
		uses.escapes = callee.Pos()
	}
	x.callers[function] = uses
}
