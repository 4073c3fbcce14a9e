package check

import (
	"go/ast"
	"go/types"
	"slices"

	"golang.org/x/tools/go/types/typeutil"
	"golang.org/x/tools/refactor/satisfy"

	"example.com/weld/bundler/internal/source"
	"example.com/weld/bundler/internal/target"
	"example.com/weld/bundler/internal/typeinfo"
)

// This file finds the newer methods that a program needs without naming them:
// those by which a standard type, or one that embeds it, satisfies an interface.

// conversions refuses a value that would not satisfy its interface on the target.
func (c *checker) conversions() {
	for _, decl := range c.AST.Decls {
		var finder satisfy.Finder
		finder.Find(c.Info, []*ast.File{{Decls: []ast.Decl{decl}}})
		var failing typeutil.Map // type to the symbol that it lacks
		for pair := range finder.Result {
			_, constraint := pair.LHS.(*types.TypeParam) // left to constraints
			if s, missing := c.missingMethod(pair.RHS, pair.LHS); missing && !constraint {
				// The least, so that map order does not show.
				if other, ok := failing.At(pair.RHS).(target.Feature); !ok || s.Name < other.Name {
					failing.Set(pair.RHS, s)
				}
			}
		}
		if failing.Len() > 0 {
			c.refuseFirstValue(decl, &failing)
		}
	}
}

// constraints refuses a type argument that would not satisfy its constraint on the target.
func (c *checker) constraints() {
	for id := range source.All[*ast.Ident](c.File) {
		for param, arg := range typeinfo.TypeArguments(c.Info, id) {
			if s, missing := c.missingMethod(arg, param.Constraint()); missing {
				c.refuse(id, "%s; a constraint of %s asks for that method", c.target.Needs(s), id.Name)
			}
		}
	}
}

// refuseFirstValue refuses a declaration at its first value of a failing type, since
// package satisfy does not tell where it found a conversion.
func (c *checker) refuseFirstValue(decl ast.Decl, failing *typeutil.Map) {
	const layout = "%s; an interface asks for that method"
	for expr := range source.Nodes[ast.Expr](decl) {
		if c.Info.Types[expr].IsValue() {
			if s, ok := failing.At(c.Info.TypeOf(expr)).(target.Feature); ok {
				c.refuse(expr, layout, c.target.Needs(s))
				return
			}
		}
	}
	var least string
	failing.Iterate(func(_ types.Type, s any) {
		if lack := c.target.Needs(s.(target.Feature)); least == "" || lack < least {
			least = lack
		}
	})
	c.refuse(decl, layout, least)
}

// assertions refuses a test for one of the program's own interfaces that a value in
// the program passes today and would fail on the target. The standard interfaces
// that types gain, such as io.WriterTo, are optimisations, and code works without them.
func (c *checker) assertions() {
	var asserted []ast.Expr
	for _, n := range c.Nodes() {
		switch n := n.(type) {
		case *ast.TypeAssertExpr:
			asserted = append(asserted, n.Type)
		case *ast.CaseClause:
			asserted = append(asserted, n.List...)
		}
	}
	asserted = slices.DeleteFunc(asserted, func(expr ast.Expr) bool { return c.ownInterface(expr) == nil })
	if len(asserted) == 0 {
		return
	}
	values := c.firstValues()
	for _, expr := range asserted {
		values = c.assertion(expr, c.ownInterface(expr), values)
	}
}

// firstValues returns the first value of each type, apart from the results of type assertions.
func (c *checker) firstValues() (values []ast.Expr) {
	seen := map[types.Type]bool{}
	for expr := range source.All[ast.Expr](c.File) {
		_, isAssertion := expr.(*ast.TypeAssertExpr)
		if tv := c.Info.Types[expr]; tv.IsValue() && !isAssertion && !seen[tv.Type] {
			values, seen[tv.Type] = append(values, expr), true
		}
	}
	return values
}

// assertion refuses one test for an interface. It returns the values that are not yet refused.
func (c *checker) assertion(asserted ast.Expr, iface *types.Interface, values []ast.Expr) []ast.Expr {
	for i, value := range values {
		typ := c.Info.TypeOf(value)
		s, missing := c.missingMethod(typ, iface)
		if !missing || !types.Implements(typ, iface) {
			continue
		}
		// Weld's own errors.Is knows what the standard errors wrap, but not the types that embed them.
		named := typeinfo.NamedBase(typ)
		if c.Origin(asserted.Pos()).Input == nil && named != nil && named.Obj().Pkg() != c.Pkg {
			continue
		}
		// The user cannot change a third party's assertion, such as that in a copy of errors.Is.
		if pkg := c.Origin(asserted.Pos()).Package(); pkg != nil && pkg.Notice != nil {
			c.refuse(value, "%s; package %s looks for that method", c.target.Needs(s), pkg.Path)
			return slices.Delete(values, i, i+1)
		}
		if c.Origin(asserted.Pos()).Input == nil {
			c.refuse(value, "%s; package errors looks for that method", c.target.Needs(s))
			return slices.Delete(values, i, i+1)
		}
		c.refuse(asserted, "%s; this type assertion looks for that method", c.target.Needs(s))
		break
	}
	return values
}

func (c *checker) ownInterface(expr ast.Expr) *types.Interface {
	tv := c.Info.Types[expr]
	if named, ok := types.Unalias(tv.Type).(*types.Named); !tv.IsType() || ok && named.Obj().Pkg() != c.Pkg {
		return nil
	}
	iface, _ := tv.Type.Underlying().(*types.Interface)
	return iface
}

// missingMethod returns a method that an interface asks of a type, and the target lacks.
func (c *checker) missingMethod(typ, iface types.Type) (target.Feature, bool) {
	for wanted := range iface.Underlying().(*types.Interface).Methods() {
		if method, _, _ := types.LookupFieldOrMethod(typ, false, wanted.Pkg(), wanted.Name()); method != nil {
			// An old form of the interface does not ask for it either.
			if _, optional := c.target.Missing(wanted); !optional {
				if s, missing := c.target.Missing(method); missing {
					return s, true
				}
			}
		}
	}
	return target.Feature{}, false
}
