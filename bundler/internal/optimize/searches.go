package optimize

// A binary search gets a copy of its loop for its own comparison, as a sort does.

import (
	"go/ast"
	"go/token"
	"go/types"

	"golang.org/x/tools/go/types/typeutil"

	"example.com/weld/bundler/internal/source"
	"example.com/weld/bundler/internal/typeinfo"
)

// search rewrites sort.Search.
func (s *sortRewriter) search(call *ast.CallExpr) (obstacle string) {
	plan := &hoisting{optimizer: s.optimizer}
	c := s.newComparison(plan, call, types.Typ[types.Int])
	if obstacle = c.searchObstacle(); obstacle != "" {
		return obstacle
	}
	c.declare("test")
	c.method("Len() int { return s.%[1]s }")
	c.replaceCall("search", "int", func(value string) string { return s.searchFor(c, "search", value) })
	return ""
}

// binarySearch rewrites slices.BinarySearchFunc.
func (s *sortRewriter) binarySearch(call *ast.CallExpr) (obstacle string) {
	plan := &hoisting{optimizer: s.optimizer}
	params := s.info.TypeOf(call.Fun).(*types.Signature).Params()
	slice := typeinfo.CoreType(params.At(0).Type())
	if slice == nil {
		return "it is in generic code"
	}
	c := s.newComparison(plan, call, slice, params.At(1).Type())
	if obstacle = c.searchObstacle(); obstacle != "" {
		return obstacle
	}
	c.declare("compare")
	c.method("Len() int { return len(s.%[1]s) }")
	c.method("compareAt(i int) int { return s.compare(s.%[1]s[i], s.%[2]s) }")
	c.replaceCall("search", "(int, bool)", func(value string) string { return s.searchFor(c, "binarySearch", value) })
	return ""
}

// searchObstacle says why a search must stay. Unlike a sort, it gains nothing unless its comparison is known.
func (c *comparison) searchObstacle() string {
	if c.obstacle != "" {
		return c.obstacle
	}
	return c.indirect
}

func (s *sortRewriter) searchFor(c *comparison, helper, value string) string {
	in := s.instantiate(s.searchSource(), source.Capitalize(c.name), map[string]string{"searcher": c.receiver})
	return "return " + in.name(helper) + "(" + value + ")"
}

// searchSorted rewrites sort.SearchInts and its kin.
func (s *sortRewriter) searchSorted(call *ast.CallExpr) {
	element := typeutil.StaticCallee(s.info, call).Signature().Params().At(1).Type()
	s.Replace(call.Fun, source.Lit(s.helperFor("searchSorted", element)))
}

// helperFor returns the copy of a function of helpers/search.go for a predeclared type.
func (s *sortRewriter) helperFor(function string, element types.Type) string {
	label := source.TypeLabel(element) + "s"
	if s.helpers[function+label] == "" {
		placeholders := map[string]string{"elemType": s.Type(element, token.NoPos)}
		s.helpers[function+label] = s.instantiate(s.searchSource(), label, placeholders).name(function)
	}
	return s.helpers[function+label]
}
