package optimize

// This file finds the uses of fmt's Scan and Print families, and what each is given.

import (
	"go/ast"
	"go/types"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/tools/go/ast/inspector"
	"golang.org/x/tools/go/types/typeutil"

	"example.com/weld/bundler/internal/analysis"
	"example.com/weld/bundler/internal/source"
	"example.com/weld/bundler/internal/typeinfo"
)

// A fmtUse is a mention of Scan, Print or one of their ln, f and F forms.
type fmtUse struct {
	inspector.Cursor // at the name, with its qualifier
	name             string
	call             *ast.CallExpr // nil if the function is used as a value
}

var fmtFamilies = regexp.MustCompile(`^fmt\.(Scan|Fscan|Print|Fprint)(ln|f)?$`)

func (u fmtUse) scans() bool     { return strings.Contains(u.name, "can") }
func (u fmtUse) hasStream() bool { return strings.HasPrefix(u.name, "F") }
func (u fmtUse) hasFormat() bool { return strings.HasSuffix(u.name, "f") }

// action names what the function does, for a remark.
func (u fmtUse) action() string {
	if u.scans() {
		return "scans"
	}
	return "prints"
}

// firstOperand returns the index among the arguments of the first that is scanned or printed.
func (u fmtUse) firstOperand() (index int) {
	if u.hasStream() {
		index++
	}
	if u.hasFormat() {
		index++
	}
	return index
}

// asFmtUse returns the use of an object at a cursor, if that is a function of those families.
func asFmtUse(c inspector.Cursor, obj types.Object) (fmtUse, bool) {
	fn, _ := obj.(*types.Func)
	if fn == nil || !fmtFamilies.MatchString(fn.FullName()) {
		return fmtUse{}, false
	}
	return fmtUse{c, fn.Name(), analysis.CallOf(c)}, true
}

func (o *optimizer) fmtUses() (uses []fmtUse) {
	for c, obj := range o.uses().Imported() {
		if u, ok := asFmtUse(c, obj); ok {
			uses = append(uses, u)
		}
	}
	return uses
}

// An argumentList is what one call in the program gives to fmt, perhaps by way of wrappers.
type argumentList struct {
	format   ast.Expr // nil if there is none, or it is unknown
	operands []operand
	// unknown says that there may be any other operands.
	unknown bool
}

type operand struct {
	expr ast.Expr // a call, if the operand is one of its several results
	typ  types.Type
}

// argumentLists returns all that a use of fmt may be given.
func (o *optimizer) argumentLists(u fmtUse) []argumentList {
	if u.call == nil {
		return []argumentList{{unknown: true}}
	}
	var format ast.Expr
	if u.hasFormat() && len(u.call.Args) >= u.firstOperand() {
		format = u.call.Args[u.firstOperand()-1]
	}
	return o.passed(u.call, u.firstOperand(), format, 0)
}

// maxWrappers also ends the search through a wrapper that calls itself.
const maxWrappers = 3

// passed returns the operands of a call from an index on. It follows those of a
// wrapper such as func printf(format string, a ...any) to the wrapper's callers.
func (o *optimizer) passed(call *ast.CallExpr, first int, format ast.Expr, depth int) (lists []argumentList) {
	if !call.Ellipsis.IsValid() {
		return []argumentList{{format: format, operands: o.operandsOf(call)[first:]}}
	}
	list := analysis.Variable(o.info, call.Args[len(call.Args)-1])
	if list == nil || list.Kind() != types.ParamVar || depth == maxWrappers || !o.isOnlyPassedOn(list, call) {
		return []argumentList{{unknown: true}}
	}
	callers, index := o.flow().Callers(list)
	if len(callers) == 0 {
		return []argumentList{{unknown: true}}
	}
	for _, caller := range callers {
		sig := o.info.TypeOf(caller.Fun).Underlying().(*types.Signature)
		if !sig.Variadic() || index < sig.Params().Len()-1 {
			return []argumentList{{unknown: true}}
		}
		lists = append(lists, o.passed(caller, index, o.argumentFor(format, list, caller), depth+1)...)
	}
	return lists
}

// isOnlyPassedOn reports whether a list of operands is used only by one call, and by calls of fmt.
func (o *optimizer) isOnlyPassedOn(list *types.Var, call *ast.CallExpr) bool {
	for _, use := range o.uses().Of(list) {
		other, ok := use.Parent().Node().(*ast.CallExpr)
		if !ok || !other.Ellipsis.IsValid() || use.Node() != other.Args[len(other.Args)-1] {
			return false
		}
		if fn := typeutil.StaticCallee(o.info, other); other != call && (fn == nil || fn.Pkg().Path() != "fmt") {
			return false
		}
	}
	return true
}

// argumentFor returns what a format in the function that has a parameter comes to in one call, or nil.
func (o *optimizer) argumentFor(format ast.Expr, sibling *types.Var, call *ast.CallExpr) ast.Expr {
	if format == nil || o.info.Types[format].Value != nil {
		return format
	}
	v := analysis.Variable(o.info, format)
	if v == nil || v.Kind() != types.ParamVar || v.Parent() != sibling.Parent() || o.program.Has(v, analysis.Written) {
		return nil
	}
	_, index := o.flow().Callers(v)
	return o.operandsOf(call)[index].expr
}

func (o *optimizer) operandsOf(call *ast.CallExpr) (operands []operand) {
	for _, arg := range call.Args {
		results, several := o.info.TypeOf(arg).(*types.Tuple)
		if !several {
			operands = append(operands, operand{arg, types.Default(o.info.TypeOf(arg))})
			continue
		}
		for result := range results.Variables() {
			operands = append(operands, operand{arg, result.Type()})
		}
	}
	return operands
}

// concreteTypes returns the types that an operand of some type may have when it
// reaches fmt, or none if they are unknown.
func (o *optimizer) concreteTypes(t types.Type, depth int) (list []types.Type) {
	if pointer, ok := types.Unalias(t).(*types.Pointer); ok && typeinfo.IsTypeParam(pointer.Elem()) {
		for _, element := range o.concreteTypes(pointer.Elem(), depth) {
			list = append(list, types.NewPointer(element))
		}
		return list
	}
	if !types.IsInterface(t) {
		return []types.Type{t}
	}
	if !typeinfo.IsTypeParam(t) || depth == maxWrappers {
		return nil
	}
	for id := range source.All[*ast.Ident](o.File) {
		for param, argument := range typeinfo.TypeArguments(o.info, id) {
			if param != types.Unalias(t) {
				continue
			}
			more := o.concreteTypes(argument, depth+1)
			if more == nil {
				return nil
			}
			more = slices.DeleteFunc(more, func(t types.Type) bool { return slices.Contains(list, t) })
			list = append(list, more...)
		}
	}
	return list
}
