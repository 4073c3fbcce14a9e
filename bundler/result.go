package bundler

import (
	"bytes"
	"cmp"
	"go/token"
	"slices"
	"strings"
	"sync"

	"example.com/weld/bundler/internal/load"
	"example.com/weld/bundler/internal/shake"
	"example.com/weld/bundler/internal/source"
	"example.com/weld/bundler/internal/warning"
)

// A Result is a bundle, and the way back from it to the modular program.
type Result struct {
	// Source is the bundle.
	Source []byte
	// Function is the function that LeetCode calls, or "" for any other bundle.
	Function string
	// Size is what counts towards Options.MaxSize, in Options.SizeUnit.
	Size int
	// Warnings are about code that may not do what its author expects, in the order
	// of the source. Each message ends with the warning's name in brackets.
	Warnings []Diagnostic
	// Notes are what the user should be told, such as that comments were dropped.
	Notes []string
	// Remarks say which speed-ups were made, and why others were not, in the order of the source.
	Remarks []Diagnostic
	// Files are the absolute paths of all that the program is made from.
	Files []string
	// KeptImports are the paths outside the standard library that the bundle imports.
	KeptImports []string

	text      source.Text // of Source
	whole     source.Text // of Compilable
	prog      *load.Program
	live      *shake.Live
	findNames sync.Once
	names     map[string]string
}

// Compilable returns Source, except for LeetCode. Then it returns a file of package main with the
// same line numbers: Source after a package clause, then the judge's types. That has no func main.
func (r *Result) Compilable() []byte {
	if r.Function == "" {
		return r.Source
	}
	return bytes.Clone(r.whole.Bytes())
}

func (p *pipeline) result() *Result {
	text := p.bundle.Text
	r := &Result{Source: bytes.Clone(text.Bytes()), Notes: p.notes, text: text, prog: p.prog, live: p.live}
	r.whole = p.whole
	if p.LeetCode {
		r.Function = p.prog.Entry.Function.Name()
	}
	r.Remarks = p.remarks.Sorted()
	r.Size = p.target.Limit.Size(r.Source)
	r.Warnings = warning.Diagnostics(slices.Concat(p.awaitVet(), p.warnings), p.IgnoreWarnings)
	for _, spec := range p.file.NeededImports() {
		if path := load.ImportPath(spec); !p.target.Standard(path) {
			r.KeptImports = append(r.KeptImports, path)
		}
	}
	return r
}

// Origin returns where the code at a line and column of the bundle came from. Both
// count from 1, and column 0 stands for the first token of the line that has an
// origin. It fails for code that weld wrote itself.
func (r *Result) Origin(line, column int) (token.Position, bool) {
	start := 0
	for text := range bytes.Lines(r.text.Bytes()) {
		if line--; line > 0 {
			start += len(text)
			continue
		}
		code := bytes.TrimSpace(text)
		if line < 0 || len(code) == 0 || bytes.HasPrefix(code, []byte("//")) {
			break
		}
		for at := min(max(column-1, 0), len(text)-1); at < len(text)-1; at++ {
			if origin := r.text.Origin(start + at); origin.Input != nil && text[at] != ' ' && text[at] != '\t' {
				return origin.Position(), true
			}
		}
		break
	}
	return token.Position{}, false
}

// A PackageSize is how much of a bundle comes from one package.
type PackageSize struct {
	Path  string // the import path, or "" for what weld wrote itself
	Bytes int
}

// Label returns the path, or a few words in place of an empty one.
func (s PackageSize) Label() string { return cmp.Or(s.Path, "(weld)") }

// Sizes returns the bundle's bytes by package, the largest first.
func (r *Result) Sizes() []PackageSize {
	byPath := map[string]int{}
	for origin, text := range r.text.Runs {
		path := ""
		if pkg := origin.Package(); pkg != nil {
			path = pkg.Path
		}
		byPath[path] += len(text)
	}
	var sizes []PackageSize
	for path, size := range byPath {
		sizes = append(sizes, PackageSize{path, size})
	}
	slices.SortFunc(sizes, func(a, b PackageSize) int {
		return cmp.Or(b.Bytes-a.Bytes, strings.Compare(a.Path, b.Path))
	})
	return sizes
}
