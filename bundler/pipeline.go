package bundler

import (
	"bytes"
	"context"
	"slices"

	"example.com/weld/bundler/internal/initorder"
	"example.com/weld/bundler/internal/load"
	"example.com/weld/bundler/internal/optimize"
	"example.com/weld/bundler/internal/render"
	"example.com/weld/bundler/internal/shake"
	"example.com/weld/bundler/internal/source"
	"example.com/weld/bundler/internal/target"
	"example.com/weld/bundler/internal/warning"
	"example.com/weld/internal/diag"
)

// A pass is one step from packages to a bundle. Its error is a refusal or a bug.
type pass struct {
	name string
	run  func(*pipeline) error
}

// passes is the pipeline; passes.go has their methods.
// From link on, the program is one type-checked file.
var passes = []pass{
	{"load", (*pipeline).load},             // parse and type-check the packages
	{"shake", (*pipeline).shake},           // find the reachable declarations
	{"link", (*pipeline).link},             // merge them into one file
	{"standin", (*pipeline).standin},       // for LeetCode, add a function in place of the judge's code
	{"vet", (*pipeline).vet},               // warn of what may pass the samples and fail on the judge
	{"loopvar", (*pipeline).loopvar},       // keep the shared loop variables of old modules
	{"backport", (*pipeline).backport},     // copy what the target's library lacks
	{"prune", (*pipeline).prune},           // drop what has become unreachable
	{"literals", (*pipeline).literals},     // nest the literals that name promoted fields
	{"specialize", (*pipeline).specialize}, // copy generic code for its type arguments
	{"inline", (*pipeline).inline},         // write known iterators into their loops
	{"optimize", (*pipeline).optimize},     // remove the costs that the compiler would leave
	{"evalorder", (*pipeline).evalorder},   // read variables when today's compiler would
	{"lower", (*pipeline).lower},           // rewrite what the target's language lacks
	{"prune", (*pipeline).prune},
	{"initorder", (*pipeline).initorder},   // initialise in the order of the packages
	{"minify", (*pipeline).minify},         // shorten names, if asked to
	{"standin", (*pipeline).finishStandin}, // set apart what the judge has of its own
	{"render", (*pipeline).render},         // print the bundle
	{"check", (*pipeline).check},           // refuse what the target's language or library still lacks
}

// A pipeline is the state of one program between passes. Passes replace its
// fields and never change what they point to, so a copy is a point to resume from.
type pipeline struct {
	Options
	ctx    context.Context
	loader *load.Loader

	prog   *load.Program
	target *target.Target
	live   *shake.Live
	order  initorder.Order
	file   *source.File
	pruned *source.File // the last file known to have nothing unreachable
	bundle render.Bundle
	whole  source.Text // the bundle, with what LeetCode adds to it

	// These wait for work that runs beside later passes.
	awaitVet   func() []warning.Warning
	awaitCheck func() error

	notes     []string
	warnings  []warning.Warning
	unsettled []warning.Warning // of the order of evaluation before the speed-ups

	givenUp  []optimize.Kind    // to fit the source limit
	speedUps []optimize.SpeedUp // made so far
	remarks  diag.List          // on the speed-ups that were made and missed
}

func build(ctx context.Context, loader *load.Loader, opts Options) (*Result, error) {
	p := &pipeline{Options: opts, ctx: ctx, loader: loader}
	firstSpeedUp := slices.IndexFunc(passes, func(pass pass) bool { return pass.name == "specialize" })
	if err := p.run(passes[:firstSpeedUp]); err != nil {
		return nil, err
	}
	return p.fit(passes[firstSpeedUp:])
}

func (p *pipeline) run(passes []pass) error {
	for _, pass := range passes {
		if err := pass.run(p); err != nil {
			return err
		}
		if p.Dump != nil && p.file != nil {
			p.Dump(pass.name, bytes.Clone(p.code()))
		}
	}
	return nil
}

// code returns the program as the passes so far have left it.
func (p *pipeline) code() []byte {
	if rendered := p.whole.Bytes(); rendered != nil {
		return rendered
	}
	return p.file.Text.Bytes()
}

func (p *pipeline) set(f *source.File, err error) error {
	p.file = f
	return err
}

func (p *pipeline) note(text string) { p.notes = append(slices.Clip(p.notes), text) }
