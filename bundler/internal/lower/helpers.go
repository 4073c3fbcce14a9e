package lower

// Most rewrites call a small function that is made for the types involved. It is
// declared once, at the end of the file, where the compiler can inline it. If it
// mentions a local type or a type parameter, it is a function literal instead.
//
// A helper is written as a template, which is Go code in which T and U stand for
// types, and unsafe and strconv for whatever the file calls those packages.

import (
	"go/ast"
	"go/token"
	"go/types"
	"strings"

	"example.com/weld/bundler/internal/source"
)

// noInline may start the template of a function.
const noInline = "//go:noinline\n"

// function returns an expression for a function, to stand in place of the node at.
// The template is what follows the function's name; args are the types T and U.
func (l *lowering) function(name string, at ast.Node, template string, args ...types.Type) string {
	template, notInlined := strings.CutPrefix(template, noInline)
	local := false
	noteLocal := func(t types.Type) (string, bool) {
		found := l.isLocal(t)
		local = local || found
		return "_", found
	}
	code := l.expand(template, args, source.Speller{Rewriter: l.Rewriter, Blame: at.Pos(), Substitute: noteLocal})
	if local {
		return "func" + l.expand(template, args, source.Speller{Rewriter: l.Rewriter, At: at.Pos()})
	}
	if l.helpers[code] == "" {
		l.helpers[code] = l.Fresh(name)
		declaration := "func " + l.helpers[code] + code
		if notInlined {
			declaration = noInline + declaration
		}
		l.Append(source.Lit(declaration))
	}
	return l.helpers[code]
}

// declare returns the name of a type, given the template of its declarations.
// These call it Self, and mention none of the program's types.
func (l *lowering) declare(name, template string) string {
	if l.helpers[template] == "" {
		l.helpers[template] = l.Fresh(name)
		code := l.expand(template, nil, source.Speller{Rewriter: l.Rewriter})
		l.Append(source.Lit(strings.ReplaceAll(code, "Self", l.helpers[template])))
	}
	return l.helpers[template]
}

func (l *lowering) isLocal(t types.Type) bool {
	if named, ok := t.(*types.Named); ok {
		return named.Obj().Pkg() == l.File.Pkg && named.Obj().Parent() != l.File.Pkg.Scope()
	}
	_, ok := t.(*types.TypeParam)
	return ok
}

// expand fills in a template for use where the speller writes.
func (l *lowering) expand(template string, args []types.Type, speller source.Speller) string {
	var code strings.Builder
	tokens, done := source.Scan([]byte(template), 0), 0
	for i, t := range tokens {
		if t.Kind != token.IDENT || t.Offset < done {
			continue
		}
		code.WriteString(template[done:t.Offset])
		done = t.End()
		name := t.Text
		switch {
		case name == "unsafe" || name == "strconv":
			member := tokens[i+2] // after the dot
			done = member.End()
			name = l.Qualified(name, member.Text, speller.At)
		case types.Universe.Lookup(name) != nil:
			l.Predeclared(name, speller.At)
		case args == nil: // no type that a variable could hide
		case name == "T":
			name = speller.Type(args[0])
		case name == "U":
			name = speller.Type(args[1])
		case l.File.NamesTypeOrPackage(name, speller.At):
			name = l.variable(name)
		}
		code.WriteString(name)
	}
	return code.String() + template[done:]
}
