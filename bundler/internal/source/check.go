package source

import (
	"errors"
	"go/ast"
	"go/parser"
	"go/scanner"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"example.com/weld/bundler/internal/target"
	"example.com/weld/internal/diag"
	"example.com/weld/internal/gobuild"
	"example.com/weld/internal/parallel"
)

// NewInfo returns a types.Info that records all that the passes read.
func NewInfo(sourceBytes int) *types.Info {
	return &types.Info{
		Types:      make(map[ast.Expr]types.TypeAndValue, sourceBytes/8),
		Defs:       make(map[*ast.Ident]types.Object, sourceBytes/48),
		Uses:       make(map[*ast.Ident]types.Object, sourceBytes/14),
		Instances:  map[*ast.Ident]types.Instance{},
		Implicits:  map[ast.Node]types.Object{},
		Selections: map[*ast.SelectorExpr]*types.Selection{},
		Scopes:     map[ast.Node]*types.Scope{},
	}
}

// An Invalid error reports that a pass wrote code that does not compile.
type Invalid struct {
	diag.List
	Text Text
}

// Check parses and type-checks a program between two passes. Its error is an [*Invalid].
func Check(text Text, importer types.Importer) (*File, error) {
	return check(text, importer, gobuild.Newest)
}

func check(text Text, importer types.Importer, language gobuild.Version) (*File, error) {
	// Parsing and checking use one core, so the other does what it can meanwhile.
	info := parallel.Go(func() *types.Info { return NewInfo(len(text.bytes)) })
	f, err := parse(text, importer)
	if err != nil {
		return nil, err
	}
	f.nodes = parallel.Go(func() []ast.Node {
		return slices.AppendSeq(make([]ast.Node, 0, len(text.bytes)/4), ast.Preorder(f.AST))
	})
	f.Info, f.language = info(), min(language, gobuild.Newest)
	f.Pkg, err = f.typeCheck(language, func(e types.Error) bool {
		cycle := strings.HasPrefix(e.Msg, "initialization cycle") // go/types exports no error codes
		f.InitCycle = f.InitCycle || cycle
		return cycle || f.isUnusedImport(e)
	})
	if err != nil {
		return nil, err
	}
	return f, nil
}

// CheckTextAs checks a finished program, in one version of the language. Its error is an [*Invalid].
func CheckTextAs(text Text, importer types.Importer, language gobuild.Version) error {
	f, err := parse(text, importer)
	if err == nil {
		_, err = f.typeCheck(language, func(types.Error) bool { return false })
	}
	return err
}

// CheckAs is [CheckTextAs] for the file, except that it may have unused imports.
// It may run beside any other work.
func (f *File) CheckAs(language gobuild.Version) error {
	if language >= f.language && !f.InitCycle {
		return nil // it has passed that check
	}
	imports := Imports{}
	for _, pkg := range f.Pkg.Imports() {
		imports[pkg.Path()] = pkg
	}
	again := &File{Text: f.Text, Fset: f.Fset, AST: f.AST, Importer: imports}
	_, err := again.typeCheck(language, f.isUnusedImport)
	return err
}

func parse(text Text, importer types.Importer) (*File, error) {
	fset := token.NewFileSet()
	syntax, err := parser.ParseFile(fset, "main.go", text.bytes, parser.ParseComments|parser.SkipObjectResolution)
	if list, ok := errors.AsType[scanner.ErrorList](err); ok {
		return nil, &Invalid{diag.List{diag.New(text.Origin(list[0].Pos.Offset).Position(), "%s", list[0].Msg)}, text}
	}
	return &File{Text: text, Fset: fset, AST: syntax, Importer: importer}, nil
}

// typeCheck fills in the file's Info, if it has one.
func (f *File) typeCheck(language gobuild.Version, allowed func(types.Error) bool) (*types.Package, error) {
	var problems diag.List
	config := types.Config{Importer: f.Importer, Sizes: target.Sizes, GoVersion: min(language, gobuild.Newest).Lang()}
	config.Error = func(err error) {
		// A tab continues the last error.
		if e, _ := errors.AsType[types.Error](err); !strings.HasPrefix(e.Msg, "\t") && !allowed(e) {
			problems = append(problems, diag.New(f.Position(e.Pos), "%s", e.Msg))
		}
	}
	pkg, _ := config.Check("main", f.Fset, []*ast.File{f.AST}, f.Info) // config.Error has seen every error
	if problems != nil {
		return nil, &Invalid{problems, f.Text}
	}
	return pkg, nil
}

func (f *File) isUnusedImport(e types.Error) bool {
	holds := func(spec *ast.ImportSpec) bool { return spec.Pos() <= e.Pos && e.Pos < spec.End() }
	return e.Soft && slices.ContainsFunc(f.AST.Imports, holds)
}
