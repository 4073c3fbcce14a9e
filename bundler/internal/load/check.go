package load

import (
	"cmp"
	"context"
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
	"example.com/weld/internal/parallel"
)

// maxErrors is how many compile errors of a package are reported.
const maxErrors = 10

// checkPending type-checks the pending packages, each as soon as its imports are
// checked. It returns the error of the first that has one.
func (l *Loader) checkPending() (first error) {
	pending := l.pending
	l.pending = nil
	for _, p := range pending {
		p.checked.Add(1)
	}
	checkInTurn := func(_ context.Context, p *Package) error {
		defer p.checked.Done()
		for _, imported := range p.imports {
			imported.checked.Wait()
			p.err = cmp.Or(p.err, imported.err)
		}
		if p.err == nil {
			p.err = l.check(p)
		}
		return p.err
	}
	for _, err := range parallel.Map(l.ctx, parallel.Pool[*Package]{Workers: len(pending)}, pending, checkInTurn) {
		first = cmp.Or(first, err)
	}
	return first
}

func (l *Loader) check(p *Package) error {
	var problems diag.List
	language := gobuild.Version(16) // what the go command assumes of a go.mod with no go line
	if m := p.meta.Module; m != nil && m.GoVersion != "" {
		language, _ = gobuild.ParseVersion(m.GoVersion)
	} else if m == nil { // a file taken alone, even in a module
		language = l.graph.Toolchain.Language()
	}
	config := types.Config{
		Importer:    l,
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
