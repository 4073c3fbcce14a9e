package loopvar

// A loop from a file older than Go 1.22 has one variable for all iterations.
// Declaring that variable ahead of the loop says so in every version:
//
//	for i := 0; i < n; i++ {        {
//		keep(&i)                        i := 0
//	}                                   for ; i < n; i++ {
//	                                        keep(&i)
//	                                    }
//	                                }
//
// A range clause becomes an assignment to variables declared with their types.

import (
	"go/ast"
	"go/token"
	"go/types"

	"example.com/weld/bundler/internal/analysis"
	"example.com/weld/bundler/internal/source"
	"example.com/weld/bundler/internal/target"
)

// Share makes the loops that were written for Go 1.21 or older keep one variable
// for all their iterations.
func Share(f *source.File) (*source.File, error) {
	if !hasOldCode(f) {
		return f, nil
	}
	return f.Rewrite(func(r *source.Rewriter) error {
		loops := rewriter{r, analysis.Of(r.File)}
		ast.PreorderStack(r.File.AST, nil, func(n ast.Node, stack []ast.Node) bool {
			switch loop := n.(type) {
			case *ast.ForStmt:
				if sharesVariables(r.File.Origin(loop.For)) && loops.escaping(declaredBy(loop)...) != nil {
					r.Replace(source.Span{From: loop.For, To: loop.Init.End()}, source.Lit("for "))
					loops.hoist(source.Copy(loop.Init), loop, stack)
				}
			case *ast.RangeStmt:
				if sharesVariables(r.File.Origin(loop.For)) && loops.escaping(loop.Key, loop.Value) != nil {
					loops.shareRange(loop, stack)
				}
			}
			return true
		})
		return nil
	})
}

// hasOldCode reports whether any of a file comes from a module that shares loop variables.
func hasOldCode(f *source.File) bool {
	for origin := range f.Text.Runs {
		if sharesVariables(origin) {
			return true
		}
	}
	return false
}

// sharesVariables reports whether code comes from a file whose language shares loop variables.
func sharesVariables(code source.Origin) bool {
	return code.Input != nil && !target.PerIterationLoopVariables.In(code.Input.GoVersion)
}

func (r rewriter) shareRange(loop *ast.RangeStmt, stack []ast.Node) {
	var declarations []source.Part
	for _, name := range []ast.Expr{loop.Key, loop.Value} {
		id, ok := name.(*ast.Ident)
		if !ok || id.Name == "_" {
			continue
		}
		v := r.File.Info.Defs[id]
		if mayShadow(r.File, id.Name, loop) {
			rename(r.Rewriter, v, loop)
		}
		typ := source.Lit(r.Type(v.Type(), loop.For))
		declarations = append(declarations, source.Format("var %s %s", source.Copy(id), typ))
	}
	r.Replace(source.Span{From: loop.TokPos, To: loop.TokPos + token.Pos(len(":="))}, source.Lit("="))
	r.hoist(source.Join(declarations, "\n"), loop, stack)
}

// mayShadow reports whether a variable declared ahead of the loop could hide
// something from the range expression, or from the other variable's type.
func mayShadow(f *source.File, name string, loop *ast.RangeStmt) bool {
	return f.NamesTypeOrPackage(name, loop.For) || source.Mentions(loop.X, name)
}

func rename(r *source.Rewriter, v types.Object, scope ast.Node) {
	name := source.Lit(r.Fresh(v.Name()))
	for id := range source.Nodes[*ast.Ident](scope) {
		if r.File.Info.ObjectOf(id) == v {
			r.Replace(id, name)
		}
	}
}
