package bundler

// This file connects each pass in [passes] to the package that does its work.

import (
	"cmp"
	"fmt"
	"slices"

	"example.com/weld/bundler/internal/analysis"
	"example.com/weld/bundler/internal/backport"
	"example.com/weld/bundler/internal/check"
	"example.com/weld/bundler/internal/evalorder"
	"example.com/weld/bundler/internal/initorder"
	"example.com/weld/bundler/internal/inline"
	"example.com/weld/bundler/internal/link"
	"example.com/weld/bundler/internal/loopvar"
	"example.com/weld/bundler/internal/lower"
	"example.com/weld/bundler/internal/minify"
	"example.com/weld/bundler/internal/optimize"
	"example.com/weld/bundler/internal/render"
	"example.com/weld/bundler/internal/shake"
	"example.com/weld/bundler/internal/source"
	"example.com/weld/bundler/internal/specialize"
	"example.com/weld/bundler/internal/standin"
	"example.com/weld/bundler/internal/target"
	"example.com/weld/bundler/internal/unembed"
	"example.com/weld/bundler/internal/vet"
	"example.com/weld/bundler/internal/warning"
	"example.com/weld/internal/parallel"
)

func (p *pipeline) load() (err error) {
	if p.LeetCode {
		p.prog, err = p.loader.Solution(p.source(), p.KeepImports, p.Function)
	} else {
		p.prog, err = p.loader.Program(p.source(), p.KeepImports)
	}
	if err == nil {
		p.target = p.newTarget(p.prog.Toolchain())
	}
	return err
}

func (p *pipeline) shake() (err error) {
	indirect := p.prog.Indirect()
	var packages []shake.Package
	for _, pkg := range p.prog.Packages {
		packages = append(packages,
			shake.Package{Checked: &pkg.Checked, ThirdParty: pkg.Notice != nil, Indirect: indirect[pkg.Path]})
	}
	if p.LeetCode {
		packages[0].Entries = p.prog.Entry.Called()
	}
	p.live = shake.Program(packages)
	if err := p.refuseFarTooLarge(); err != nil {
		return err
	}
	p.order, err = initorder.Of(p.prog, p.live)
	return err
}

func (p *pipeline) link() (err error) {
	p.pruned, err = link.Program(p.prog, p.live, p.target)
	return p.set(p.pruned, err)
}

func (p *pipeline) standin() (err error) {
	if p.LeetCode {
		p.pruned, err = standin.Add(p.file, p.prog)
	}
	return p.set(p.pruned, err)
}

// vet runs beside the later passes, as none of them needs its result.
func (p *pipeline) vet() error {
	p.awaitVet = vet.Start(p.file, p.target, p.IgnoreWarnings)
	return nil
}

func (p *pipeline) loopvar() error { return p.set(loopvar.Share(p.file)) }

func (p *pipeline) backport() error {
	return p.set(backport.File(p.ctx, p.file, p.target, p.prog.Toolchain()))
}

func (p *pipeline) prune() (err error) {
	if p.file != p.pruned {
		p.pruned, err = shake.File(p.file)
	}
	return p.set(p.pruned, err)
}

func (p *pipeline) literals() error {
	if !p.target.LacksLocal(target.PromotedFieldKeys) {
		return nil
	}
	return p.set(unembed.Literals(p.file))
}

// specializedGenerics are the copies that the target does not need.
var specializedGenerics = optimize.Kind{Loss: "left generic code unspecialised", Gain: 0.4}

func (p *pipeline) specialize() error {
	mode := specialize.Needed
	switch {
	case p.Specialize == SpecializeAlways:
		mode = specialize.Always
	case p.Specialize == SpecializeNever:
		mode = specialize.Never
	case !slices.Contains(p.givenUp, specializedGenerics):
		mode = specialize.Profitable
	}
	result, err := specialize.File(p.file, p.target, mode, lower.MixedOperations)
	for _, note := range result.Notes {
		p.note(note.String())
	}
	if err == nil && result.SpedUp {
		p.speedUps = append(slices.Clip(p.speedUps), specializedGenerics.Between(p.file, result.File))
	}
	return p.set(result.File, err)
}

// inlinedIterators are the ranges over functions that need no closure.
var inlinedIterators = optimize.Kind{Loss: "left iterators as calls", Gain: 0.8}

func (p *pipeline) inline() error {
	if slices.Contains(p.givenUp, inlinedIterators) {
		return nil
	}
	f, err := inline.File(p.file, p.target)
	if err == nil && f != p.file {
		p.speedUps = append(slices.Clip(p.speedUps), inlinedIterators.Between(p.file, f))
	}
	return p.set(f, err)
}

func (p *pipeline) optimize() error {
	if p.Optimize == OptimizeNever {
		return nil
	}
	if !p.target.Current() {
		analysis.Prepare(p.file) // evalorder and lower will ask
	}
	result, err := optimize.File(p.file, optimize.Options{
		Target: p.target, Toolchain: p.prog.Toolchain(), MemoryLimit: p.MemoryLimit, Skip: p.givenUp,
	})
	p.speedUps, p.remarks = slices.Concat(p.speedUps, result.SpeedUps), slices.Concat(p.remarks, result.Remarks)
	if err == nil && result.File != p.file {
		p.unsettled, err = evalorder.Unsettled(p.file, p.target)
	}
	return p.set(result.File, err)
}

func (p *pipeline) evalorder() error {
	f, warnings, err := evalorder.File(p.file, p.target)
	for _, w := range p.unsettled {
		if !slices.ContainsFunc(warnings, func(other warning.Warning) bool { return other.Pos == w.Pos }) {
			warnings = append(warnings, w)
		}
	}
	p.warnings = slices.Concat(p.warnings, warnings)
	return p.set(f, err)
}

func (p *pipeline) lower() error { return p.set(lower.File(p.file, p.target)) }

func (p *pipeline) initorder() error { return p.set(initorder.Keep(p.file, p.order, p.target)) }

func (p *pipeline) minify() error {
	if !p.Minify {
		return nil
	}
	return p.set(minify.File(p.file, p.target))
}

func (p *pipeline) finishStandin() error {
	if !p.LeetCode {
		return nil
	}
	return p.set(standin.Finish(p.file, p.prog))
}

// render also starts the work of check, which needs only the file.
func (p *pipeline) render() (err error) {
	f, t := p.file, p.target
	p.awaitCheck = parallel.Go(func() error { return cmp.Or(f.CheckAs(t.Version), check.File(f, t)) })
	style := render.Commented
	if p.Minify {
		style = render.Minified
	}
	buildLine := render.BuildLine(p.file, p.target)
	memo := render.Memo{Cache: p.prog.Toolchain().ModuleCache(), Key: fmt.Sprintln("gofmt", t.Version, p.source())}
	p.bundle, err = render.File(p.file, style, buildLine, memo)
	if err == nil && style == render.Commented && !p.target.Limit.Fits(p.bundle.Bytes()) {
		p.note("dropped the comments of inlined libraries to fit " + p.target.Limit.String())
		p.bundle, err = render.File(p.file, render.Terse, buildLine, render.Memo{})
	}
	p.whole = render.Whole(p.file, p.bundle.Text)
	return err
}

func (p *pipeline) check() error {
	if err := p.awaitCheck(); err != nil {
		return err
	}
	if p.bundle.SameTokens {
		return nil // then what holds of the file holds of its printed text
	}
	return source.CheckTextAs(p.whole, p.file.Importer, p.target.Version)
}
