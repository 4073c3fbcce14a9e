package analysis

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"

	"example.com/weld/bundler/internal/source"
	"example.com/weld/bundler/internal/typeinfo"
)

// A Flow says which values reach the variables, parameters and fields of a
// program in one file. It does not follow values through pointers, elements,
// interfaces or results. Of fields it follows only those that hold functions.
type Flow struct {
	file    *source.File
	hidden  Hidden
	stores  *storeIndex
	origins map[*types.Var]Origins
}

// Hidden reports whether code that does not name a member may use it: call a
// method through an interface, or set a field by reflection.
type Hidden func(member types.Object) bool

// NewFlow returns the flow of values in a file.
func NewFlow(f *source.File, hidden Hidden) *Flow {
	stores := Of(f).stores()[0] // the file is the program's only package
	return &Flow{file: f, hidden: hidden, stores: stores, origins: map[*types.Var]Origins{}}
}

// Origins are the values that a variable may hold.
type Origins struct {
	// Exprs give the values, in source order. None of them is just a variable or a field.
	Exprs []ast.Expr
	// Zero reports whether it may also hold the zero value.
	Zero bool
	// Unknown, if it is valid, is where it may get any other value.
	Unknown token.Pos
}

// Variable returns the variable or field whose value an expression is, or nil.
func Variable(info *types.Info, e ast.Expr) *types.Var {
	if v, ok := info.Uses[typeinfo.NameIn(e)].(*types.Var); ok {
		return v.Origin()
	}
	return nil
}

// Origins returns the values that a variable, a parameter or a field may hold.
func (f *Flow) Origins(v *types.Var) Origins {
	result, done := f.origins[v]
	if done {
		return result
	}
	queue, seen := []*types.Var{v}, map[*types.Var]bool{v: true}
	for i := 0; i < len(queue); i++ {
		direct := f.direct(queue[i])
		result.Zero = result.Zero || direct.Zero
		result.Unknown = max(result.Unknown, direct.Unknown)
		for _, e := range direct.Exprs {
			e = f.unconvert(e)
			switch from := Variable(f.file.Info, e); {
			case f.file.Info.Types[e].IsNil():
				result.Zero = true
			case from == nil:
				result.Exprs = append(result.Exprs, e)
			case !seen[from]:
				queue, seen[from] = append(queue, from), true
			}
		}
	}
	// This comes last, as it may be costly to answer.
	for _, reached := range queue {
		if member := f.memberOf(reached); !result.Unknown.IsValid() && member != nil && f.hidden(member) {
			result.Unknown = member.Pos()
		}
	}
	slices.SortFunc(result.Exprs, func(a, b ast.Expr) int { return int(a.Pos() - b.Pos()) })
	result.Exprs = slices.Compact(result.Exprs)
	f.origins[v] = result
	return result
}

// unconvert removes parentheses, and the conversions that only change a type's name.
func (f *Flow) unconvert(e ast.Expr) ast.Expr {
	info := f.file.Info
	call, ok := ast.Unparen(e).(*ast.CallExpr)
	if ok && info.Types[call.Fun].IsType() && info.Types[call].Value == nil &&
		!typeinfo.IsTypeParam(info.TypeOf(call)) &&
		types.Identical(info.TypeOf(call).Underlying(), info.TypeOf(call.Args[0]).Underlying()) {
		return f.unconvert(call.Args[0])
	}
	return ast.Unparen(e)
}

// memberOf returns a field itself, the method that has a parameter, or nil.
func (f *Flow) memberOf(v *types.Var) types.Object {
	if v.IsField() {
		return v
	}
	if owner := f.stores.params[v].function; owner != nil && typeinfo.IsMethod(owner) {
		return owner
	}
	return nil
}

// direct returns what is stored in a variable, without following other variables.
func (f *Flow) direct(v *types.Var) Origins {
	if v.Pkg() != f.file.Pkg {
		return Origins{Unknown: f.file.AST.Pos()}
	}
	switch v.Kind() {
	case types.FieldVar:
		return f.field(v)
	case types.ParamVar:
		return f.parameter(v)
	case types.LocalVar, types.PackageVar:
		if origins, ok := f.stores.variables[v]; ok {
			return origins
		}
	}
	return Origins{Unknown: v.Pos()}
}

// field joins what is stored in the same field of every struct that a value could be converted from.
func (f *Flow) field(v *types.Var) Origins {
	if _, isFunc := v.Type().Underlying().(*types.Signature); !isFunc || f.stores.shapes[v] == nil {
		return Origins{Unknown: v.Pos()}
	}
	result := Origins{Zero: true}
	for _, other := range *f.stores.shapes[v] {
		if types.IdenticalIgnoreTags(v.Type(), other.Type()) || isGeneric(v.Type()) || isGeneric(other.Type()) {
			stored := f.stores.variables[other]
			result.Exprs, result.Unknown = append(result.Exprs, stored.Exprs...), max(result.Unknown, stored.Unknown)
			if other != v && f.hidden(other) {
				result.Unknown = other.Pos()
			}
		}
	}
	return result
}

// parameter adds the arguments of every call to what the function itself stores.
func (f *Flow) parameter(v *types.Var) Origins {
	param, result := f.stores.params[v], f.stores.variables[v]
	if param.function == nil || param.variadic {
		return Origins{Unknown: v.Pos()}
	}
	callers := f.stores.callers[param.function]
	result.Unknown = max(result.Unknown, callers.escapes)
	result.Exprs = slices.Clone(result.Exprs)
	for _, call := range callers.calls {
		if _, several := f.file.Info.TypeOf(call.Args[0]).(*types.Tuple); several {
			result.Unknown = call.Pos()
		} else {
			result.Exprs = append(result.Exprs, call.Args[param.index])
		}
	}
	return result
}

// Callers returns the calls that give a parameter its values, and its index among their
// arguments. It returns no calls unless it knows them all.
func (f *Flow) Callers(v *types.Var) (calls []*ast.CallExpr, index int) {
	param := f.stores.params[v]
	callers := f.stores.callers[param.function]
	if member := f.memberOf(v); callers.escapes.IsValid() || member != nil && f.hidden(member) {
		return nil, 0
	}
	return callers.calls, param.index
}

func isGeneric(t types.Type) bool { return typeinfo.Mentions[*types.TypeParam](t) }
