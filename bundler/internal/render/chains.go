package render

// go/printer takes time in the square of the length of a chain such as a + b + c. So a
// long chain is hidden from it behind a name, and keeps the layout that it was written in.

import (
	"bytes"
	"go/ast"
	"slices"
	"strconv"
	"strings"

	"example.com/weld/bundler/internal/source"
)

const maxFormattedChain = 200 // operators

// hideLongChains replaces each long chain by a name.
// It returns the means to put them back, and whether there are any.
func hideLongChains(e *source.Editor, f *source.File) (*strings.Replacer, bool) {
	if !slices.ContainsFunc(f.Nodes(), isLongChain) {
		return strings.NewReplacer(), false
	}
	occurs := func(name string) bool { return bytes.Contains(f.Text.Bytes(), []byte(name)) }
	prefix := source.FreeName("longChain", occurs)
	var chains []ast.Expr
	var names, pairs []string
	ast.PreorderStack(f.AST, nil, func(n ast.Node, stack []ast.Node) bool {
		if !isLongChain(n) {
			return true
		}
		name := prefix + "_" + strconv.Itoa(len(chains)) + "_"
		if _, ok := stack[len(stack)-1].(*ast.ParenExpr); ok {
			name += "{}" // gofmt keeps the parentheses around a literal, as the chain may need
		}
		chains, names = append(chains, n.(ast.Expr)), append(names, name)
		pairs = append(pairs, name, string(e.Render(source.Copy(n)).Bytes()))
		return false
	})
	for i, chain := range chains {
		e.Replace(chain, source.Lit(names[i]))
	}
	return strings.NewReplacer(pairs...), true
}

func isLongChain(n ast.Node) bool {
	length := 0
	for link, _ := n.(*ast.BinaryExpr); link != nil && length <= maxFormattedChain; length++ {
		link, _ = link.X.(*ast.BinaryExpr)
	}
	return length > maxFormattedChain
}
