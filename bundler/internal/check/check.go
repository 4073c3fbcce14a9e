// Package check refuses a program that needs something which the target's
// library lacks, and which no earlier pass has replaced.
package check

import (
	"go/ast"
	"go/types"

	"example.com/weld/bundler/internal/source"
	"example.com/weld/bundler/internal/target"
	"example.com/weld/internal/diag"
)

// File checks what a finished program uses of the library. The error is a [diag.List].
func File(f *source.File, t *target.Target) error {
	if t.Current() {
		return nil
	}
	c := checker{File: f, target: t, seen: map[types.Object]bool{}}
	c.letters()
	c.uses()
	c.conversions()
	c.constraints()
	c.assertions()
	if c.refusals == nil { // else the imports would repeat what the uses have said
		c.imports()
	}
	return c.refusals.Err()
}

type checker struct {
	*source.File
	target   *target.Target
	seen     map[types.Object]bool
	refusals diag.List
}

func (c *checker) refuse(at ast.Node, format string, args ...any) {
	c.refusals = append(c.refusals, diag.New(c.Position(at.Pos()), format, args...))
}

// uses refuses each missing symbol where it is first used.
func (c *checker) uses() {
	for _, n := range c.Nodes() {
		switch n := n.(type) {
		case *ast.Ident:
			c.use(n, c.Info.Uses[n])
		case *ast.CompositeLit:
			if fields, ok := c.Info.TypeOf(n).Underlying().(*types.Struct); ok && len(n.Elts) > 0 {
				if _, keyed := n.Elts[0].(*ast.KeyValueExpr); !keyed {
					for i, value := range n.Elts {
						c.use(value, fields.Field(i))
					}
				}
			}
		}
	}
}

func (c *checker) use(at ast.Node, obj types.Object) {
	if obj == nil || obj.Pkg() == c.Pkg || c.seen[obj] {
		return
	}
	c.seen[obj] = true
	if feature, missing := c.target.Missing(obj); missing {
		c.refuse(at, "%s", c.target.Needs(feature))
	}
}

func (c *checker) imports() {
	for _, spec := range c.NeededImports() {
		path := c.Info.PkgNameOf(spec).Imported().Path()
		if feature := c.target.Feature(target.Symbol{Path: path}); c.target.Standard(path) && !c.target.Has(feature) {
			c.refuse(spec, "package %s", c.target.Needs(feature))
		}
	}
}
