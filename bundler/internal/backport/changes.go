package backport

import (
	"go/ast"
	"go/types"
	"slices"

	"example.com/weld/bundler/internal/target"
	"example.com/weld/bundler/internal/typeinfo"
)

// A change is newer behaviour of a function that old libraries have too, and the polyfill that gives it.
type change struct {
	feature target.Feature
	symbol  symbol
	fix     symbol                  // if not the polyfill that is named after the symbol
	matters func(*survey, use) bool // whether the change can affect a use; nil for always
}

// Of two changes to one symbol the later comes last.
var changes = []change{
	{feature: target.GCDOfAnySign, symbol: bigInt("GCD")},
	{feature: target.InverseModuloOne, symbol: bigInt("ModInverse")},
	{feature: target.ExpChecksOperands, symbol: bigInt("Exp"), matters: hasModulus},
	{feature: target.RandIntoLimit, symbol: bigInt("Rand")},
	{feature: target.BinomialAboveN, symbol: bigInt("Binomial")},
	{feature: target.BinomialBelowZero, symbol: bigInt("Binomial"), fix: polyfillIn("big", "BigIntBinomialInRange")},

	{target.NumberSyntax, bigInt("SetString"), polyfillIn("base", "BigIntSetString"), mayHaveBaseZero},
	{target.NumberSyntax, function("strconv", "ParseInt"), polyfillIn("base", "StrconvParseInt"), mayHaveBaseZero},
	{target.NumberSyntax, function("strconv", "ParseUint"), polyfillIn("base", "StrconvParseUint"), mayHaveBaseZero},

	{feature: target.SignedZeroRemainder, symbol: function("math", "Remainder")},
	{feature: target.SplitKeepsBytes, symbol: function("strings", "Split"), matters: mayHaveNoSeparator},

	{feature: target.ResetAnyBuffer, symbol: method("bufio", "Reader", "Reset")},
	{feature: target.ResetAnyBuffer, symbol: method("bufio", "Writer", "Reset")},
	{feature: target.NilFinalToken, symbol: method("bufio", "Scanner", "Scan"), matters: hasFinalToken},
}

func function(path, name string) symbol    { return symbol{Path: path, Name: name} }
func method(path, typ, name string) symbol { return symbol{Path: path, Type: typ, Name: name} }
func bigInt(name string) symbol            { return method("math/big", "Int", name) }

func hasModulus(s *survey, u use) bool    { return !s.Info.Types[u.argument(2)].IsNil() }
func hasFinalToken(s *survey, _ use) bool { return s.names("bufio.ErrFinalToken") }

func mayHaveBaseZero(_ *survey, u use) bool { return u.number(1) == 0 }

func mayHaveNoSeparator(s *survey, u use) bool {
	return !s.isText(u.argument(1)) || s.text(u.argument(1)) == ""
}

// differs reports whether the modular program has a behaviour that the target lacks.
func (p *plan) differs(f target.Feature) bool { return !p.target.Has(f) && f.In(p.target.Local) }

// fix has a function replaced by the polyfill that is named after it.
func (p *plan) fix(s symbol, f target.Feature) { p.outdated[s], p.fixes[s] = f, polyfillFor(s) }

// planChanges marks as outdated each symbol whose newer behaviour can affect the program.
// It refuses the uses that no polyfill makes up for.
func (p *plan) planChanges(s *survey) {
	for _, c := range changes {
		if !p.differs(c.feature) {
			continue
		}
		matters := func(u use) bool { return c.matters == nil || c.matters(s, u) }
		if slices.ContainsFunc(s.usesOf[c.symbol.String()], matters) {
			p.fix(c.symbol, c.feature)
			if c.fix != (symbol{}) {
				p.fixes[c.symbol] = c.fix
			}
		}
		p.refuseIndirectCalls(s, c, matters)
	}
	// Read keeps bytes in the generator, so only a copy of the whole type can have it.
	if p.differs(target.ChaCha8Reads) && (s.names("math/rand/v2.ChaCha8.Read") || s.Imported("io") != nil) {
		p.outdated[function("math/rand/v2", "ChaCha8")] = target.ChaCha8Reads
		p.outdated[function("math/rand/v2", "NewChaCha8")] = target.ChaCha8Reads
	}
	p.planWrapping(s)
	p.planFormats(s)
	p.refuseNewerTexts(s)
}

// refuseIndirectCalls refuses a changed method that may be called through an interface
// or a constraint, where no polyfill can take its place.
func (p *plan) refuseIndirectCalls(s *survey, c change, matters func(use) bool) {
	pkg := s.Imported(c.symbol.Path)
	if pkg == nil || c.symbol.Type == "" {
		return
	}
	owner := types.NewPointer(pkg.Scope().Lookup(c.symbol.Type).Type())
	for _, name := range s.abstract {
		if name.Sel.Name != c.symbol.Name || !s.mayHold(s.Info.Selections[name].Recv(), owner, c.symbol.Name) {
			continue
		}
		u := use{symbol: c.symbol, file: s.File, name: name}
		if i := slices.IndexFunc(s.calls, func(call *ast.CallExpr) bool { return call.Fun == name }); i >= 0 {
			u.call = s.calls[i]
		}
		if matters(u) {
			p.refuse(s.File, name.Sel, p.target.Needs(c.feature)+"; call "+c.symbol.String()+" directly")
			return
		}
	}
}

// mayHold reports whether an interface or a type parameter may stand for a type, as far as a call of one method goes.
func (s *survey) mayHold(abstract, concrete types.Type, name string) bool {
	wanted, _, _ := types.LookupFieldOrMethod(abstract, true, nil, name)
	got, _, _ := types.LookupFieldOrMethod(concrete, true, nil, name)
	if types.Identical(wanted.Type(), got.Type()) {
		return true
	}
	if !typeinfo.IsTypeParam(abstract) {
		return false
	}
	for _, instance := range s.Info.Instances {
		for arg := range instance.TypeArgs.Types() {
			if found, _, _ := types.LookupFieldOrMethod(arg, true, nil, name); found == got {
				return true
			}
		}
	}
	return false
}
