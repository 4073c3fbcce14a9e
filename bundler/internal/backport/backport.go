// Package backport gives a program what the target's standard library lacks.
//
// It works declaration by declaration, because whatever the target has must stay
// an import: a copy of io.EOF would be a different error. A missing symbol becomes
//   - its old name, if old libraries have it by another (ioutil.ReadAll), or
//   - a polyfill of weld's own, if its source depends on the runtime (maps.Clone), or
//   - a copy of its source from the user's GOROOT, with all that it needs in turn.
//
// A newer method of a type that the target has becomes a call of a polyfill, as only
// the type's own package could declare it. Anything else is refused at its first use.
//
// A function whose behaviour has changed counts as missing, if the change can affect
// the program. changes.go lists those, and says what is refused instead.
//
// The copies are today's Go, and go through the later passes like any library.
package backport

import (
	"context"
	"errors"
	"slices"

	"example.com/weld/bundler/internal/source"
	"example.com/weld/bundler/internal/target"
	"example.com/weld/bundler/internal/toolchain"
	"example.com/weld/bundler/internal/typeinfo"
	"example.com/weld/internal/diag"
)

type symbol = target.Symbol

// File replaces each use of a standard symbol that the target lacks.
func File(ctx context.Context, f *source.File, t *target.Target, tools *toolchain.Toolchain) (*source.File, error) {
	if t.Current() {
		return f, nil
	}
	var uses []use
	root := newGoroot(ctx, tools)
	result, err := f.Rewrite(func(r *source.Rewriter) error {
		p := newPlan(t, root)
		if err := p.planUses(r.File); err != nil {
			return err
		}
		uses = p.uses
		p.write(r)
		return nil
	})
	if invalid, ok := errors.AsType[*source.Invalid](err); ok {
		return nil, refuseMismatch(t, uses, invalid)
	}
	return result, err
}

// planUses plans a replacement for every use in a file, or refuses those that cannot be replaced.
func (p *plan) planUses(f *source.File) error {
	s := newSurvey(f, p.target)
	p.planChanges(s)
	seen := map[symbol]bool{}
	for _, u := range s.uses {
		generic := typeinfo.IsGenericMethod(f.Info.Uses[u.name.Sel])
		if !p.lacks(u.symbol) || u.Type != "" && p.copiedWithType(u.symbol) && !generic {
			continue
		}
		p.uses = append(p.uses, u)
		if generic && !u.isPlainCall() {
			p.refuse(f, u.name.Sel, p.needsMessage(u.symbol)+"; call it in a function literal")
		}
		if !seen[u.symbol] {
			seen[u.symbol] = true
			if err := p.planUse(u); err != nil {
				return err
			}
		}
	}
	return p.refusals.Err()
}

// planUse plans a replacement for a symbol, or records a refusal. Its error is a failure to read GOROOT.
func (p *plan) planUse(u use) error {
	err := p.need(u.symbol)
	reason, refused := errors.AsType[obstacle](err)
	if !refused {
		return err
	}
	message := p.needsMessage(u.symbol)
	if reason != "" {
		message += "; weld cannot inline it, because " + string(reason)
	}
	p.refuse(u.file, u.node(), message)
	return nil
}

// refuseMismatch refuses a program that does not compile with the copies, as when it
// passes a copied type to a package that stays an import and expects the real one.
func refuseMismatch(t *target.Target, uses []use, invalid *source.Invalid) error {
	var refusals diag.List
	for i, u := range uses {
		repeated := slices.ContainsFunc(uses[:i], func(earlier use) bool { return earlier.symbol == u.symbol })
		if feature := t.Feature(u.symbol); !repeated && !t.Has(feature) { // the others are copied for a change
			refusals = append(refusals, diag.New(u.file.Position(u.name.Pos()), "%s", t.Needs(feature)))
		}
	}
	if refusals == nil {
		return invalid
	}
	cause := invalid.List[0]
	cause.Message = "the program does not compile with inlined copies: " + cause.Message
	return append(refusals, cause)
}
