package bundler

import (
	"bytes"
	"cmp"
	"go/ast"
	"go/parser"
	"go/token"
	"slices"
	"strings"
	"sync"
	"unicode"

	"example.com/weld/bundler/internal/load"
	"example.com/weld/bundler/internal/shake"
	"example.com/weld/bundler/internal/source"
)

// A Result is a bundle, and the way back from it to the modular program.
type Result struct {
	// Source is the bundle.
	Source []byte
	// Notes are what the user should be told, such as that comments were dropped.
	Notes []string
	// Files are the absolute paths of all that the program is made from.
	Files []string

	text      source.Text
	prog      *load.Program
	live      *shake.Live
	findNames sync.Once
	names     map[string]string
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
			if origin := r.text.Origin(start + at); origin.Input != nil {
				return origin.Position(), true
			}
		}
		break
	}
	return token.Position{}, false
}

// OriginalName returns the name in the modular program, such as "fenwick.Tree.Add",
// of a top-level name or a "Type.method" of the bundle.
func (r *Result) OriginalName(name string) (string, bool) {
	r.findNames.Do(func() { r.names = originalNames(r.text) })
	original, ok := r.names[name]
	return original, ok
}

func originalNames(text source.Text) map[string]string {
	names := map[string]string{}
	file, _ := parser.ParseFile(token.NewFileSet(), "", text.Bytes(), parser.SkipObjectResolution) // it has been checked
	originOf := func(id *ast.Ident) source.Origin { return text.Origin(int(id.Pos() - file.FileStart)) }
	add := func(id *ast.Ident) {
		if origin := originOf(id); origin.Input != nil && wordAt(origin) != "" {
			names[id.Name] = origin.Package().Name + "." + wordAt(origin)
		}
	}
	var methods []*ast.FuncDecl
	ast.Inspect(file, func(n ast.Node) bool {
		switch n := n.(type) {
		case *ast.File, *ast.GenDecl:
			return true
		case *ast.TypeSpec:
			add(n.Name)
		case *ast.ValueSpec:
			for _, id := range n.Names {
				add(id)
			}
		case *ast.FuncDecl:
			if n.Recv == nil {
				add(n.Name)
			} else {
				methods = append(methods, n)
			}
		}
		return false
	})
	for _, method := range methods {
		for n := range ast.Preorder(method.Recv.List[0].Type) {
			if receiver, ok := n.(*ast.Ident); ok {
				if typ, origin := names[receiver.Name], originOf(method.Name); typ != "" && origin.Input != nil {
					names[receiver.Name+"."+method.Name.Name] = typ + "." + wordAt(origin)
				}
				break
			}
		}
	}
	return names
}

func wordAt(origin source.Origin) string {
	rest := origin.Input.Content[origin.Offset:]
	if end := bytes.IndexFunc(rest, func(r rune) bool { return r != '_' && !unicode.IsLetter(r) && !unicode.IsDigit(r) }); end >= 0 {
		rest = rest[:end]
	}
	return string(rest)
}

// A PackageSize is how much of a bundle comes from one package.
type PackageSize struct {
	Path  string // the import path, or "(weld)" for what weld wrote itself
	Bytes int
}

// Sizes returns the bundle's bytes by package, the largest first.
func (r *Result) Sizes() []PackageSize {
	byPath := map[string]int{}
	for origin, text := range r.text.Runs {
		path := "(weld)"
		if pkg := origin.Package(); pkg != nil {
			path = pkg.Path
		}
		byPath[path] += len(text)
	}
	var sizes []PackageSize
	for path, size := range byPath {
		sizes = append(sizes, PackageSize{path, size})
	}
	slices.SortFunc(sizes, func(a, b PackageSize) int { return cmp.Or(b.Bytes-a.Bytes, strings.Compare(a.Path, b.Path)) })
	return sizes
}
