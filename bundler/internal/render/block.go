package render

import (
	"go/ast"
	"go/format"
	"go/parser"
	"go/token"
	"reflect"
	"slices"
	"strings"

	"example.com/weld/bundler/internal/source"
)

// A block is a part of the file that gofmt lays out without regard to the rest.
type block struct {
	text      source.Text
	clause    string // a package clause, if the text has none
	code      string // the clause and the text, with long chains hidden
	formatted string // the code after gofmt, or "" if that is not known yet
	altered   bool   // gofmt has changed more than the layout
}

func (b *block) format(chains *strings.Replacer) (err error) {
	if b.formatted == "" {
		if b.formatted, err = formatFully(b.code); err != nil {
			return err
		}
	}
	code := chains.Replace(b.formatted[min(len(b.clause), len(b.formatted)):])
	if code != string(b.text.Bytes()) {
		b.realign(code)
	}
	return nil
}

// formatFully runs gofmt until it changes nothing, as it can move a comment twice. It returns
// the code as it is if gofmt would break it, as by dropping the parentheses of if (T[int]{} == x).
func formatFully(code string) (string, error) {
	const mode = parser.ParseComments | parser.SkipObjectResolution
	fset := token.NewFileSet()
	original, err := parser.ParseFile(fset, "", code, mode)
	if err != nil {
		return "", err
	}
	file, formatted := original, code
	for range 3 {
		var again strings.Builder
		if err := format.Node(&again, fset, file); err != nil || again.String() == formatted {
			return formatted, err
		}
		formatted = again.String()
		file, err = parser.ParseFile(fset, "", formatted, mode)
		if err != nil || !slices.Equal(outline(file), outline(original)) {
			return code, nil //nolint:nilerr // the fault is gofmt's
		}
	}
	return formatted, nil
}

// outline returns the types of a file's nodes in preorder, without those that gofmt may drop.
func outline(file *ast.File) (nodes []reflect.Type) {
	for n := range ast.Preorder(file) {
		switch n := n.(type) {
		case *ast.CommentGroup, *ast.Comment, *ast.ParenExpr, *ast.EmptyStmt:
			continue
		case *ast.FieldList:
			if len(n.List) == 0 {
				continue
			}
		}
		nodes = append(nodes, reflect.TypeOf(n))
	}
	return nodes
}

// realign replaces the text. Each token, with the space before it, keeps its origin.
func (b *block) realign(formatted string) {
	var out source.Text
	before, after := tokensOf(b.text.Bytes()), tokensOf([]byte(formatted))
	out.Grow(len(formatted), len(after)+1)
	origin, done := source.Origin{}, 0
	for _, t := range after {
		for len(before) > 0 && before[0].Kind != t.Kind && isOptional(before[0]) {
			before = before[1:]
		}
		if len(before) > 0 && before[0].Kind == t.Kind {
			origin, before = b.text.Origin(before[0].Offset), before[1:]
		} else if !isOptional(t) {
			b.altered = true
		}
		out.Write(formatted[done:t.End()], origin)
		done = t.End()
	}
	out.Write(formatted[done:], origin)
	b.text, b.altered = out, b.altered || len(slices.DeleteFunc(before, isOptional)) > 0
}

// isOptional reports whether gofmt adds and removes tokens of this kind.
func isOptional(t source.Token) bool {
	return t.Kind == token.LPAREN || t.Kind == token.RPAREN || t.Kind == token.COMMA
}

// tokensOf leaves out comments and semicolons.
func tokensOf(code []byte) []source.Token {
	return slices.DeleteFunc(source.Scan(code, 0), func(t source.Token) bool { return t.Kind == token.SEMICOLON })
}
