package render

import (
	"context"
	"go/ast"
	"go/format"
	"go/parser"
	"go/token"
	"reflect"
	"runtime"
	"slices"
	"strings"

	"example.com/weld/bundler/internal/source"
	"example.com/weld/internal/parallel"
)

// A block is a part of the file that gofmt lays out without regard to the rest.
type block struct {
	text      source.Text
	clause    string // a package clause, if the text has none
	code      string // the clause and the text, with long chains hidden
	formatted string // the code after gofmt, or "" if that is not known yet
	altered   bool   // gofmt has changed more than the layout
}

// tolerated is how many blocks are quicker to format than the memo is to store.
const tolerated = 2

// gofmt formats the blocks of a file, and keeps the origin of each token.
func gofmt(e *source.Editor, f *source.File, layout []source.Part, memo Memo) (Bundle, error) {
	blocks := make([]*block, len(layout))
	for i, part := range layout {
		blocks[i] = &block{text: e.Render(part)}
		if i > 0 || f.StandIn() != nil {
			blocks[i].clause = "package p\n\n"
		}
	}
	chains, hidden := hideLongChains(e, f)
	known, unknown := memo.load(), 0
	var changing []*block
	for i, b := range blocks {
		text := b.text
		if hidden {
			text = e.Render(layout[i])
		}
		b.code = b.clause + string(text.Bytes())
		if b.formatted = known[b.code]; b.formatted == "" {
			unknown++
		}
		if b.formatted != b.code {
			changing = append(changing, b)
		}
	}
	pool := parallel.Pool[*block]{Workers: runtime.GOMAXPROCS(0)}
	formatBlock := func(_ context.Context, b *block) error { return b.format(chains) }
	for _, err := range parallel.Map(context.Background(), pool, changing, formatBlock) {
		if err != nil {
			return Bundle{}, err
		}
	}
	if unknown > tolerated {
		memo.store(blocks)
	}
	altered := slices.ContainsFunc(blocks, func(b *block) bool { return b.altered })
	return Bundle{Text: join(blocks), SameTokens: !altered && !hidden}, nil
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

// join puts a blank line between the blocks.
func join(blocks []*block) source.Text {
	var texts []source.Text
	for i, b := range blocks {
		if i > 0 && len(b.text.Bytes()) > 0 {
			var blank source.Text
			blank.Write("\n", b.text.Origin(0))
			texts = append(texts, blank)
		}
		texts = append(texts, b.text)
	}
	return source.Concat(texts...)
}
