package optimize

// A sort calls its comparison through a function value or an interface, and sort.Slice
// swaps by reflection. A copy of the algorithm for one concrete type lets the compiler
// inline both:
//
//	sort.Slice(jobs, func(i, j int) bool {     sortJobs(jobs)
//		return jobs[i].end < jobs[j].end
//	})                                         func (s jobsOrder) Less(i, j int) bool {
//	                                               return s.jobs[i].end < s.jobs[j].end
//	                                           }
//
// The copy is of the local toolchain's source, so it makes the very comparisons and swaps
// that the modular program makes, whatever algorithm the judge's library has. The variants
// in packages sort and slices are generated from one text, so one copy serves for all.

import (
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"os"
	"path/filepath"
	"strings"
	"sync"

	"golang.org/x/tools/go/types/typeutil"

	"example.com/weld/bundler/internal/source"
	"example.com/weld/bundler/internal/target"
	"example.com/weld/bundler/internal/typeinfo"
)

var inlinedComparisons = rewrite{
	Kind:  Kind{Loss: "left sorts and searches as they are", Gain: 0.4},
	steps: []func(*optimizer){(*optimizer).inlineComparisons},
}

// A sortRewriter rewrites the calls of sorts and binary searches.
type sortRewriter struct {
	*optimizer
	sortSource   func() (*template, error)
	searchSource func() *template
	instances    typeutil.Map // by the type that implements sort.Interface
	reversed     typeutil.Map
	helpers      map[string]string     // see helperFor
	deleted      map[types.Object]bool // the variables whose literals have become methods
}

func (o *optimizer) inlineComparisons() {
	s := &sortRewriter{optimizer: o, helpers: map[string]string{}, deleted: map[types.Object]bool{}}
	s.sortSource = sync.OnceValues(o.readSortSource)
	s.searchSource = sync.OnceValue(func() *template { return helperTemplate("search.go") })
	o.eachStandardCall(func(call *ast.CallExpr, function string) bool {
		obstacle, candidate := s.rewrite(call, function)
		switch {
		case !candidate:
			return true
		case obstacle != "":
			o.missed(call, "%s calls its comparison indirectly, as %s", function, obstacle)
			return true
		}
		o.made(call, "%s has its comparison written in", function)
		// The comparison has been copied already, so an edit inside it would be lost.
		return false
	})
}

// rewrite rewrites a sort or a search, or says why not. It is no candidate if
// the target's library and compiler do as well without that.
func (s *sortRewriter) rewrite(call *ast.CallExpr, function string) (obstacle string, candidate bool) {
	switch function {
	case "sort.Slice", "sort.SliceStable", "slices.SortFunc", "slices.SortStableFunc":
		return s.sortSlice(call, function), true
	case "sort.Sort", "sort.Stable":
		return s.sortInterface(call, function), true
	case "slices.BinarySearchFunc":
		return s.binarySearch(call), true
	case "sort.Ints", "sort.Strings", "sort.Float64s":
		if !s.Target.Has(target.TypedSorts) {
			return s.sortBasic(call, function), true
		}
	case "sort.Search":
		if !s.Target.Has(target.InlinedSearch) {
			return s.search(call), true
		}
	case "sort.SearchInts", "sort.SearchStrings", "sort.SearchFloat64s":
		if !s.Target.Has(target.InlinedSearch) {
			s.searchSorted(call)
			return "", true
		}
	}
	return "", false
}

func (o *optimizer) readSortSource() (*template, error) {
	pkg := &source.Package{Path: "sort", Name: "sort", Notice: o.Toolchain.Notice()}
	var texts []source.Text
	for _, name := range []string{"sort.go", "zsortinterface.go"} {
		path := filepath.Join(o.Toolchain.Root, "src", "sort", name)
		content, err := os.ReadFile(path)
		if err != nil {
			return nil, err
		}
		input := &source.Input{Name: path, Content: content, Package: pkg, GoVersion: o.Toolchain.Language()}
		texts = append(texts, input.Text())
	}
	return parseTemplate(texts...)
}

// algorithm returns the declaration in package sort that does a function's work.
func algorithm(function string) string {
	switch function {
	case "sort.Stable", "sort.SliceStable", "slices.SortStableFunc":
		return "Stable"
	}
	return "Sort"
}

// newPlan starts the plan for a sort.
func (s *sortRewriter) newPlan() *hoisting {
	plan := &hoisting{optimizer: s.optimizer}
	if _, err := s.sortSource(); err != nil {
		plan.block("the source of package sort cannot be read: %v", err)
	}
	return plan
}

// sortFor returns a new instance of the sorts, for a type that is spelt at the top level.
func (s *sortRewriter) sortFor(label, spelt string) *instance {
	code, _ := s.sortSource()
	return s.instantiate(code, label, map[string]string{"Interface": spelt})
}

// sharedSort is sortFor, but returns one instance for each type.
func (s *sortRewriter) sharedSort(t types.Type, spelt string) *instance {
	if s.instances.At(t) == nil {
		s.instances.Set(t, s.sortFor(source.TypeLabel(t), spelt))
	}
	return s.instances.At(t).(*instance)
}

// sortSlice rewrites a sort of a slice by a function.
func (s *sortRewriter) sortSlice(call *ast.CallExpr, function string) (obstacle string) {
	plan := s.newPlan()
	slice, ok := typeinfo.CoreType(s.info.TypeOf(call.Args[0])).(*types.Slice)
	if !ok {
		return "the type of what it sorts is not known; pass a slice"
	}
	c := s.newComparison(plan, call, slice)
	if plan.obstacle != "" {
		return plan.obstacle
	}
	byIndex := function == "sort.Slice" || function == "sort.SliceStable"
	if byIndex {
		c.declare("Less")
	} else {
		c.declare("compare")
		c.method("Less(i, j int) bool { return s.compare(s.%[1]s[i], s.%[1]s[j]) < 0 }")
	}
	c.method("Len() int { return len(s.%[1]s) }")
	c.method("Swap(i, j int) { s.%[1]s[i], s.%[1]s[j] = s.%[1]s[j], s.%[1]s[i] }")
	c.replaceCall("sort", "", func(value string) string {
		return s.sortFor(source.Capitalize(c.name), c.receiver).name(algorithm(function)) + "(" + value + ")"
	})
	return c.indirect
}

// sortInterface rewrites a sort of a value that has the methods of sort.Interface.
func (s *sortRewriter) sortInterface(call *ast.CallExpr, function string) (obstacle string) {
	data := call.Args[0]
	reverse, _ := ast.Unparen(data).(*ast.CallExpr)
	if reverse != nil {
		if callee := typeutil.StaticCallee(s.info, reverse); callee != nil && callee.FullName() == "sort.Reverse" {
			data = reverse.Args[0]
		}
	}
	t, plan := s.info.TypeOf(data), s.newPlan()
	if s.info.Types[data].IsNil() {
		return "it sorts nil"
	}
	if typeinfo.IsInterface(t) {
		obstacle = "what it sorts is in an interface; pass its own type"
		if s.Target.Has(target.PatternDefeatingSort) {
			return obstacle
		}
	}
	spelt := plan.spell(t)
	if plan.obstacle != "" {
		return plan.obstacle
	}
	plan.hoist()
	if data == call.Args[0] {
		s.Replace(call.Fun, source.Lit(s.sharedSort(t, spelt).name(algorithm(function))))
		return obstacle
	}
	reversed := s.reversedSort(t, spelt)
	s.Replace(call.Fun, source.Lit(reversed.name(algorithm(function))))
	s.Replace(reverse, source.Lit(reversed.placeholders["Interface"]+"{"), source.Copy(data), source.Lit("}"))
	return obstacle
}

const reversedType = `type %[1]s struct{ data %[2]s }

func (r %[1]s) Len() int { return r.data.Len() }
func (r %[1]s) Less(i, j int) bool { return r.data.Less(j, i) }
func (r %[1]s) Swap(i, j int) { r.data.Swap(i, j) }`

// reversedSort returns the sorts for a concrete type that stands for sort.Reverse of a type.
func (s *sortRewriter) reversedSort(t types.Type, spelt string) *instance {
	if s.reversed.At(t) == nil {
		name := s.Fresh("reversed" + source.TypeLabel(t))
		s.Declare(fmt.Sprintf(reversedType, name, spelt))
		s.reversed.Set(t, s.sortFor(source.Capitalize(name), name))
	}
	return s.reversed.At(t).(*instance)
}

// sortBasic rewrites sort.Ints and its kin, by way of sort.IntSlice and its kin.
func (s *sortRewriter) sortBasic(call *ast.CallExpr, function string) (obstacle string) {
	if plan := s.newPlan(); plan.obstacle != "" {
		return plan.obstacle
	}
	callee := typeutil.StaticCallee(s.info, call)
	t := callee.Pkg().Scope().Lookup(strings.TrimSuffix(callee.Name(), "s") + "Slice").Type()
	s.Replace(call.Fun, source.Lit(s.sharedSort(t, s.Type(t, token.NoPos)).name(algorithm(function))))
	if arg := call.Args[0]; !types.AssignableTo(s.info.TypeOf(arg), t) {
		s.Replace(arg, source.Format("%s(%s)", source.Lit(s.Type(t, arg.Pos())), source.Copy(arg)))
	}
	return ""
}
