package render

import (
	"bytes"
	"go/ast"
	"go/scanner"
	"go/token"
	"slices"
	"strings"

	"example.com/weld/bundler/internal/source"
)

// minified prints a file with no comments but directives and legal notices, and no spacing.
func minified(e *source.Editor, f *source.File, decls []ast.Decl, bodyStart token.Pos) source.Text {
	for _, group := range f.AST.Comments {
		legal := slices.ContainsFunc(group.List, isLegalNotice)
		for _, comment := range group.List {
			if !legal && !strings.HasPrefix(comment.Text, "//go:") {
				e.DeleteComment(source.Span{From: comment.Pos(), To: comment.End()})
			}
		}
	}
	text := squeeze(e.Render(
		source.Lit(banner),
		source.Copy(source.Span{From: f.AST.FileStart, To: f.AST.Package}),
		source.Lit("package main\n"),
		imports(f),
		source.Copy(source.Span{From: bodyStart, To: f.AST.FileEnd}),
	))
	writeNotices(&text, f, decls)
	return text
}

func isLegalNotice(comment *ast.Comment) bool {
	text := strings.ToLower(comment.Text)
	return strings.Contains(text, "copyright") || strings.Contains(text, "spdx-license-identifier")
}

// A word is a token or a comment.
type word struct {
	tok        token.Token
	text       string
	offset     int
	startsLine bool
}

// squeeze drops a text's spacing. Each statement keeps its line, as a line break
// costs no more than a semicolon, and a stack trace tells only the line.
func squeeze(text source.Text) source.Text {
	var out source.Text
	all := words(text.Bytes())
	var last word
	for i, w := range all {
		ahead := all[i+1:]
		if w.tok == token.COMMA && len(ahead) > 0 && closes(ahead[0]) {
			continue
		}
		gap := ""
		switch {
		case i == 0:
		case w.startsLine && keepsLine(last, w, ahead):
			gap = "\n"
		case merges(last, w):
			gap = " "
		}
		out.Write(gap+w.text, text.Origin(w.offset))
		last = w
	}
	out.Write("\n", source.Origin{})
	return out
}

// words leaves out the semicolons that line breaks stand for.
func words(code []byte) (all []word) {
	var s scanner.Scanner
	file := token.NewFileSet().AddFile("", -1, len(code))
	s.Init(file, code, nil, scanner.ScanComments)
	for pos, tok, text := s.Scan(); tok != token.EOF; pos, tok, text = s.Scan() {
		if tok == token.SEMICOLON && text == "\n" {
			continue
		}
		if text == "" {
			text = tok.String()
		}
		offset := file.Offset(pos)
		gap := code[len(bytes.TrimRight(code[:offset], " \t\r\n")):offset]
		all = append(all, word{tok, text, offset, bytes.ContainsRune(gap, '\n')})
	}
	return all
}

func closes(w word) bool { return w.tok == token.RBRACE || w.tok == token.RPAREN }

// keepsLine reports whether a word that starts a line must go on doing so.
func keepsLine(last, w word, ahead []word) bool {
	switch {
	case last.tok == token.COMMENT || w.tok == token.COMMENT:
		return true
	case closes(w):
		return len(ahead) > 1 && ahead[0].tok == token.ELSE && ahead[1].tok == token.IF
	}
	return last.tok != token.COMMA && last.tok != token.LPAREN
}

// merges reports whether two words would read differently with nothing between them.
func merges(a, b word) bool {
	alphanumeric := func(w word) bool {
		return w.tok.IsKeyword() || w.tok.IsLiteral() && w.tok != token.STRING && w.tok != token.CHAR
	}
	if alphanumeric(a) {
		return alphanumeric(b) || a.tok.IsLiteral() && a.tok != token.IDENT && b.text[0] == '.'
	}
	switch a.text[len(a.text)-1:] + b.text[:1] {
	case "++", "--", "&&", "&^", "<-", "<<", "/*", "//":
		return true
	}
	return false
}
