package load

import (
	"cmp"
	"errors"
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"example.com/weld/bundler/internal/source"
	"example.com/weld/bundler/internal/target"
	"example.com/weld/internal/diag"
	"example.com/weld/internal/gobuild"
)

// maxErrors is how many compile errors of a package are reported.
const maxErrors = 10

func (l *Loader) check(p *Package, imports source.Imports) error {
	var problems diag.List
	language := l.graph.Toolchain.Language() // for a file taken alone, even in a module
	if m := p.meta.Module; m != nil {
		language = gobuild.ModuleLanguage(m.GoVersion)
	}
	config := types.Config{
		Importer:    imports,
		Sizes:       target.Sizes,
		GoVersion:   min(language, gobuild.Newest).Lang(),
		FakeImportC: len(p.meta.CgoFiles) > 0,
		Error: func(err error) {
			e, _ := errors.AsType[types.Error](err)
			d := diag.New(l.origin(e.Pos).Position(), "%s", strings.TrimPrefix(e.Msg, "\t"))
			if last := len(problems) - 1; last >= 0 && strings.HasPrefix(e.Msg, "\t") {
				problems[last].Notes = append(problems[last].Notes, d)
			} else {
				problems = append(problems, d)
			}
		},
	}
	size := 0
	for _, input := range p.Inputs {
		size += len(input.Content)
	}
	p.Info = source.NewInfo(size)
	p.Info.FileVersions = map[*ast.File]string{}
	p.Types, _ = config.Check(p.Path, l.fset, p.Syntax, p.Info) // config.Error has seen every error
	for i, file := range p.Syntax {
		p.Inputs[i].GoVersion, _ = gobuild.ParseVersion(p.Info.FileVersions[file])
	}
	slices.SortStableFunc(problems, func(a, b diag.Diagnostic) int {
		return cmp.Or(strings.Compare(a.Pos.Filename, b.Pos.Filename), a.Pos.Offset-b.Pos.Offset)
	})
	return l.noteNewerLanguage(problems[:min(len(problems), maxErrors)], language).Err()
}

// noteNewerLanguage adds a note if the errors may come from language features that are newer than weld.
func (l *Loader) noteNewerLanguage(problems diag.List, language gobuild.Version) diag.List {
	advice := l.graph.Toolchain.MismatchAdvice()
	if len(problems) > 0 && advice != "" && language > gobuild.Newest {
		last := &problems[len(problems)-1]
		last.Notes = append(last.Notes, diag.New(token.Position{},
			"weld knows the language up to %s; if go build accepts this: %s", gobuild.Newest.Lang(), advice))
	}
	return problems
}
