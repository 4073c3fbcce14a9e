package render

import (
	"go/ast"
	"go/build/constraint"
	"slices"
	"strings"
	"unicode"

	"example.com/weld/bundler/internal/source"
)

// writeNotices appends the licence of each third party whose code is in the file, each text once.
func writeNotices(out *source.Text, f *source.File, decls []ast.Decl) {
	var texts []string
	modules := map[string][]string{}
	origins := map[string]source.Origin{}
	for _, decl := range decls {
		pkg := packageOf(f, decl)
		if pkg == nil || pkg.Notice == nil || slices.Contains(modules[pkg.Notice.Text], pkg.Notice.Module) {
			continue
		}
		text := pkg.Notice.Text
		if modules[text] == nil {
			texts, origins[text] = append(texts, text), f.Origin(decl.Pos())
		}
		modules[text] = append(modules[text], pkg.Notice.Module)
	}
	for _, text := range texts {
		notice := "Licence of " + strings.Join(modules[text], ", ") + ":\n\n" + strings.TrimSpace(text)
		if text == "" {
			notice = "No licence file came with " + strings.Join(modules[text], ", ") + "."
		}
		out.Write("\n"+comment(notice), origins[text])
	}
}

// comment turns any text into comment lines that mean nothing to the tools.
func comment(text string) string {
	var b strings.Builder
	for line := range strings.Lines(strings.ToValidUTF8(text, "?")) {
		line = strings.Map(func(r rune) rune {
			if !unicode.IsGraphic(r) {
				return ' '
			}
			return r
		}, line)
		line = strings.TrimRightFunc("// "+line, unicode.IsSpace)
		if constraint.IsPlusBuild(line) {
			line = strings.Replace(line, "+", "+ ", 1)
		}
		b.WriteString(line + "\n")
	}
	return b.String()
}
