package optimize

import (
	"go/ast"
	"go/token"
	"go/types"
	"sort"

	"golang.org/x/tools/go/types/typeutil"

	"example.com/weld/bundler/internal/typeinfo"
)

// plainCalls yields the calls that are neither deferred nor started with go, in preorder.
func (o *optimizer) plainCalls(yield func(*ast.CallExpr) bool) {
	var delayed *ast.CallExpr
	for _, n := range o.File.Nodes() {
		switch n := n.(type) {
		case *ast.DeferStmt:
			delayed = n.Call
		case *ast.GoStmt:
			delayed = n.Call
		case *ast.CallExpr:
			if n != delayed && !yield(n) {
				return
			}
		}
	}
}

// eachStandardCall calls visit for the program's plain calls of standard functions, with a name
// such as "container/heap.Push". It goes on into the arguments if visit returns true.
// It leaves out a call of the form f(g()) in which g has several results.
func (o *optimizer) eachStandardCall(visit func(call *ast.CallExpr, function string) bool) {
	var skipTo token.Pos // the end of the last call whose arguments are not to be visited
	for call := range o.plainCalls {
		callee := typeutil.StaticCallee(o.info, call)
		if callee == nil || typeinfo.IsMethod(callee) || len(call.Args) == 0 || call.Lparen < skipTo {
			continue
		}
		_, spread := o.info.TypeOf(call.Args[0]).(*types.Tuple)
		if !spread && !o.inStandardCopy(call.Lparen) && !visit(call, o.standardName(callee)) {
			skipTo = call.End()
		}
	}
}

// inStandardCopy reports whether a position is in a declaration that was copied from the standard library.
func (o *optimizer) inStandardCopy(pos token.Pos) bool {
	decls := o.File.AST.Decls
	i := sort.Search(len(decls), func(i int) bool { return decls[i].End() > pos })
	return o.fromGoroot(decls[i].End() - 1)
}

// standardName returns the name that a function has in the standard library, also if the
// program has a backported or specialised copy of it. It returns "" for the program's own.
func (o *optimizer) standardName(fn *types.Func) string {
	if fn.Pkg() != o.File.Pkg {
		return fn.FullName()
	}
	if !o.fromGoroot(fn.Pos()) {
		return ""
	}
	origin := o.File.Origin(fn.Pos())
	return origin.Package().Path + "." + origin.Identifier()
}

// qualifiedName returns a name such as "os.Stdin" or "len", or "" for a field or a method.
func qualifiedName(obj types.Object) string {
	switch {
	case typeinfo.IsMember(obj):
		return ""
	case obj.Pkg() == nil:
		return obj.Name()
	}
	return obj.Pkg().Path() + "." + obj.Name()
}

// fromGoroot reports whether the code at a position was copied from the standard library.
func (o *optimizer) fromGoroot(pos token.Pos) bool {
	pkg := o.File.Origin(pos).Package()
	return pkg != nil && pkg.Notice != nil && o.Target.Standard(pkg.Path)
}
