// Package render prints the finished file as a person would have written it: one
// import block, a heading over each package's code, gofmt's layout, and the
// licence notices at the end.
package render

import (
	"bytes"
	"go/ast"
	"go/token"
	"path"
	"slices"
	"strconv"

	"example.com/weld/bundler/internal/source"
)

// A Style says how much is printed.
type Style int

const (
	// Commented keeps every comment.
	Commented Style = iota
	// Terse drops the comments of all packages but main.
	Terse
	// Minified drops all comments and spacing.
	Minified
)

// A Bundle is a file as it was printed.
type Bundle struct {
	source.Text
	// SameTokens reports that only gofmt has touched the code after the imports, and only
	// its layout and punctuation. The bundle then compiles wherever the file does.
	SameTokens bool
}

// File prints a file, with the line that [BuildLine] gave for it.
func File(f *source.File, style Style, buildLine string, memo Memo) (Bundle, error) {
	e := f.NewEditor()
	if style == Minified {
		return Bundle{Text: minified(e, f, buildLine)}, nil
	}
	if style == Terse {
		dropLibraryComments(e, f)
	}
	clause, body, decls := extent(e, f)
	header := source.Parts{
		source.Lit(banner + "\n" + buildLine),
		leadingComments(e, f),
		source.Lit(clause + "\n"),
		imports(f),
	}
	bundle, err := gofmt(e, f, append([]source.Part{header}, blocksOf(f, decls, body)...), memo)
	if err != nil {
		return bundle, err
	}
	writeNotices(&bundle.Text, f, decls)
	bundle.SameTokens = bundle.SameTokens && style == Commented && f.StandIn() == nil
	return bundle, nil
}

// extent returns the package clause, and the text and the declarations to print after the imports.
// A LeetCode submission has no clause, and ends before the judge's own code.
func extent(e *source.Editor, f *source.File) (clause string, body source.Span, decls []ast.Decl) {
	last, decls := f.SplitImports()
	body = source.Span{From: e.EndOfLine(last.End()), To: f.AST.FileEnd}
	standIn := f.StandIn()
	if standIn == nil {
		return "package main\n", body, decls
	}
	code := bytes.TrimRight(f.Text.Bytes()[:f.Offset(standIn.Pos())], " \t\n")
	body.To = f.AST.FileStart + token.Pos(len(code)+len("\n")) // blank lines precede the stand-in
	return "", body, decls[:slices.Index(decls, ast.Decl(standIn))]
}

// Whole returns a LeetCode submission as the judge compiles it, with its lines where they are.
// It returns any other bundle as it is.
func Whole(f *source.File, bundle source.Text) source.Text {
	standIn := f.StandIn()
	if standIn == nil {
		return bundle
	}
	var whole source.Text
	whole.Write("package main;", source.Origin{}) // the banner follows
	whole.Append(bundle)
	whole.Write(f.Source(source.Span{From: standIn.Pos(), To: f.AST.FileEnd}), source.Origin{})
	return whole
}

func dropLibraryComments(e *source.Editor, f *source.File) {
	for _, group := range f.AST.Comments {
		for _, comment := range group.List {
			_, isDirective := ast.ParseDirective(comment.Pos(), comment.Text)
			if pkg := f.Origin(comment.Pos()).Package(); !isDirective && (pkg == nil || !pkg.Main) {
				e.DeleteComment(comment)
			}
		}
	}
}

// imports returns one sorted block of the imports that are needed.
func imports(f *source.File) source.Part {
	var lines source.Text
	for _, spec := range f.NeededImports() {
		name := f.Info.PkgNameOf(spec)
		pkg := name.Imported()
		line := strconv.Quote(pkg.Path()) + "\n"
		if name.Name() != pkg.Name() || name.Name() != path.Base(pkg.Path()) {
			line = name.Name() + " " + line
		}
		lines.Write(line, f.Origin(spec.Pos()))
	}
	if len(lines.Bytes()) == 0 {
		return lines
	}
	return source.Format("import (\n%s)\n\n", lines)
}

// blockSize is the size in bytes from which a block ends at the next blank line between declarations.
const blockSize = 500

// blocksOf returns the declarations in blocks, with a heading wherever the package changes.
func blocksOf(f *source.File, decls []ast.Decl, body source.Span) (blocks []source.Part) {
	from, title := body.From, ""
	endBlock := func(end, next token.Pos) {
		blocks = append(blocks, source.Parts{source.Lit(title), source.Copy(source.Span{From: from, To: end})})
		from, title = next, ""
	}
	comments := f.AST.Comments
	for i := 1; i < len(decls); i++ {
		pkg, end := packageOf(f, decls[i]), decls[i-1].End()
		if pkg == packageOf(f, decls[i-1]) {
			if end-from >= blockSize && bytes.HasPrefix(f.Text.Bytes()[f.Offset(end):], []byte("\n\n")) {
				endBlock(end+1, end+2)
			}
			continue
		}
		// The comments between two packages go with the one that they came from.
		start := decls[i].Pos()
		for ; len(comments) > 0 && comments[0].Pos() < decls[i].Pos(); comments = comments[1:] {
			if at := comments[0].Pos(); at >= end && f.Origin(at).Package() == pkg {
				start = min(start, at)
			}
		}
		endBlock(start, start)
		title = heading(pkg) + "\n\n"
	}
	endBlock(body.To, body.To)
	return blocks
}

func heading(pkg *source.Package) string {
	if pkg == nil {
		return "// ---- added by weld ----"
	}
	return "// ---- " + pkg.Path + " ----"
}

// packageOf returns the package that a declaration came from, or nil if a pass wrote it.
func packageOf(f *source.File, decl ast.Decl) *source.Package {
	if fn, ok := decl.(*ast.FuncDecl); ok {
		return f.Origin(fn.Name.Pos()).Package()
	}
	if specs := decl.(*ast.GenDecl).Specs; len(specs) > 0 {
		return f.Origin(specs[0].Pos()).Package()
	}
	return f.Origin(decl.Pos()).Package()
}
