package initorder

// At package level the compiler lays out a composite literal in the program's
// image, and then fills in the elements that need computing, one by one. In a
// function it runs all the calls before it reads any variable, and it writes every
// byte, which makes a large array resident. So a literal moves an element at a time:
//
//	var ids = []int{count, next()}     var ids = []int{0, 0}
//	                                   func init() { ids[0] = count; ids[1] = next() }

import (
	"fmt"
	"go/ast"
	"go/token"
	"go/types"

	"example.com/weld/bundler/internal/analysis"
	"example.com/weld/bundler/internal/source"
	"example.com/weld/bundler/internal/typeinfo"
)

// An element is a part of a literal that needs computing.
type element struct {
	path  string // from the variable, such as "[2].cost"
	value ast.Expr
	typ   types.Type
}

// separableElements returns the elements to move in place of a step's whole value, or nil.
func separableElements(info *types.Info, program *analysis.Program, s *step) []element {
	if len(s.names) > 1 || s.names[0].Name == "_" {
		return nil
	}
	typ := info.Defs[s.names[0]].Type()
	elements := (&splitter{info: info, program: program}).split(element{"", s.value, typ})
	for _, e := range elements {
		if lit, ok := e.value.(*ast.CompositeLit); e.path == "" || ok && lit.Type == nil {
			return nil
		}
	}
	return elements
}

type splitter struct {
	info    *types.Info
	program *analysis.Program
	late    bool // an earlier element moves, and variables are not copied ahead of that
}

func (s *splitter) split(whole element) []element {
	id, _ := whole.value.(*ast.Ident)
	_, isVariable := s.info.Uses[id].(*types.Var)
	if s.program.Effect(s.info, whole.value) == analysis.Pure && (!isVariable || !s.late) {
		return nil
	}
	defer func() { s.late = true }()
	value, typ := ast.Unparen(whole.value), whole.typ.Underlying()
	if pointer, ok := typ.(*types.Pointer); ok {
		if address, ok := value.(*ast.UnaryExpr); ok && address.Op == token.AND {
			value = ast.Unparen(address.X)
		}
		if typ = pointer.Elem().Underlying(); typeinfo.MayBe[*types.Slice](typ) {
			return []element{whole}
		}
	}
	lit, ok := value.(*ast.CompositeLit)
	if !ok {
		return []element{whole}
	}
	return s.splitLiteral(whole, lit, typ)
}

// splitLiteral splits an element whose value is, or points to, a literal of an underlying type.
func (s *splitter) splitLiteral(whole element, lit *ast.CompositeLit, typ types.Type) (elements []element) {
	index := int64(-1)
	for _, written := range lit.Elts {
		key, value := source.KeyValue(written)
		index++
		switch typ := typ.(type) {
		case *types.Struct:
			var field *types.Var
			if key != nil {
				field = s.info.Uses[key.(*ast.Ident)].(*types.Var)
			} else {
				field = typ.Field(int(index))
			}
			if field.Name() == "_" {
				return []element{whole}
			}
			elements = append(elements, s.split(element{whole.path + "." + field.Name(), value, field.Type()})...)
		case *types.Array, *types.Slice:
			if key != nil {
				index, _ = typeinfo.ConstantInt(s.info, key)
			}
			elem := typ.(interface{ Elem() types.Type }).Elem()
			elements = append(elements, s.split(element{fmt.Sprintf("%s[%d]", whole.path, index), value, elem})...)
		default:
			return []element{whole}
		}
	}
	return elements
}

// assignElements leaves zeros in the literal, and returns the statements that replace them.
func (s *step) assignElements(r *source.Rewriter) (statements source.Parts) {
	original := r.File.NewEditor()
	for _, e := range s.elements {
		value := original.Render(source.Copy(e.value))
		statements = append(statements, source.Copy(s.names[0]), source.Lit(e.path+" = "), value, source.Lit("\n"))
		r.Replace(e.value, source.Lit(zero(r, e)))
	}
	return statements
}

func zero(r *source.Rewriter, e element) string {
	value := source.Zero(e.typ, func() string { return source.Speller{Rewriter: r, Blame: e.value.Pos()}.Type(e.typ) })
	if source.IsReserved(value) {
		r.Predeclared(value, token.NoPos)
	}
	return value
}
