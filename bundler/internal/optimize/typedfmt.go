package optimize

// fmt reads a number rune by rune, allocates for each operand, and recovers from a panic
// to report an error. Its Scan and Print families become functions of package fastfmt,
// cut down to the types that the program uses:
//
//	fmt.Fscan(in, &n, &s)              fastFscan(in, &n, &s)
//	fmt.Println(total)                 fastPrintln(int64(total))    for type money int64
//	fmt.Fprintln(out, row...)          checkedFprintln(out, row...)
//
// The last form is for operands that are known only at run time.

import (
	"cmp"
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"regexp"
	"slices"
	"strings"

	"example.com/weld/bundler/internal/analysis"
	"example.com/weld/bundler/internal/optimize/fastfmt"
	"example.com/weld/bundler/internal/source"
	"example.com/weld/bundler/internal/typeinfo"
)

var fasterFmt = rewrite{
	Kind:  Kind{Loss: "left fmt and the standard streams as they are", Gain: 0.8},
	steps: []func(*optimizer){(*optimizer).fasterFmt},
}

func (u fmtUse) accepts(t types.Type) bool {
	value := []any{plainValues[caseLabel(t)]}
	return u.scans() && fastfmt.Scannable(value) || !u.scans() && fastfmt.Printable(value)
}

// A fmtPlan says how one use of fmt is rewritten.
type fmtPlan struct {
	fmtUse
	labels      []string                // of the cases that it needs
	conversions map[ast.Expr]types.Type // of the operands whose types only have other names
	doubt       string                  // why the operands must be checked at run time
	obstacle    string                  // why it stays as it is
}

// fasterFmt also buffers the standard streams, since fmt.Scan and fmt.Print are affected by both.
func (o *optimizer) fasterFmt() {
	streams, plans := o.planStreams(), o.planFmtUses()
	typed := slices.ContainsFunc(plans, func(plan fmtPlan) bool { return plan.obstacle == "" })
	if !typed && !streams.buffersIn && !streams.buffersOut {
		return
	}
	cases := o.casesFor(plans)
	cases["*bufio.Reader"], cases["stdinBuffer"] = true, streams.buffersIn
	helpers := o.instantiate(fastfmtTemplate(cases), "", map[string]string{})
	streams.apply(helpers)
	forms := map[string]string{}
	for _, plan := range plans {
		family := plan.family()
		if family == "" && (plan.hasStream() || streams.replacement(streams.streamOf(plan.fmtUse)) == "") {
			continue
		}
		if forms[family+plan.name] == "" {
			forms[family+plan.name] = o.declareForm(plan, helpers, streams)
		}
		o.Replace(plan.Node(), source.Lit(forms[family+plan.name]))
		o.convertOperands(plan)
	}
}

// planFmtUses returns a plan for each use of fmt. Those of a program that only prints a few lines change nothing.
func (o *optimizer) planFmtUses() (plans []fmtPlan) {
	uses := o.fmtUses()
	gains := slices.ContainsFunc(uses, func(u fmtUse) bool { return u.scans() || o.uses().MayRepeat(u.Cursor) })
	for _, u := range uses {
		if !gains {
			plans = append(plans, fmtPlan{fmtUse: u, obstacle: "there is nothing to gain"})
			continue
		}
		plan := o.planFmt(u)
		switch {
		case plan.obstacle != "":
			o.missed(u.Node(), "fmt still %s here, as %s", u.action(), plan.obstacle)
		case plan.doubt != "":
			o.made(u.Node(), "typed code %s in place of fmt, after a check at run time, as %s", u.action(), plan.doubt)
		default:
			o.made(u.Node(), "typed code %s in place of fmt", u.action())
		}
		plans = append(plans, plan)
	}
	return plans
}

// family returns how the names of the functions of package fastfmt that serve a plan start, or "" if none do.
func (p fmtPlan) family() string {
	switch {
	case p.obstacle != "":
		return ""
	case p.doubt != "":
		return "Checked"
	}
	return "Fast"
}

// declareForm returns the name of the function that stands for a use of fmt. It writes
// the forms that take no stream, such as Println, in terms of those that do.
func (o *optimizer) declareForm(plan fmtPlan, helpers *instance, streams *streamPlan) string {
	if plan.hasStream() {
		return helpers.name(plan.family() + plan.name)
	}
	name := o.Fresh(strings.ToLower(cmp.Or(plan.family(), "Buffered")) + plan.name)
	callee := "F" + strings.ToLower(plan.name)
	if plan.family() == "" {
		callee = o.Qualified("fmt", callee, token.NoPos)
	} else {
		callee = helpers.name(plan.family() + callee)
	}
	stream := streams.spell(streams.streamOf(plan.fmtUse), helpers)
	params, args := "a ...any", "a..."
	if plan.hasFormat() {
		params, args = "format string, "+params, "format, "+args
	}
	for _, qualified := range []string{callee, stream} { // a parameter must not hide an import
		if qualifier, _, _ := strings.Cut(qualified, "."); qualifier == "a" || qualifier == "format" {
			o.Claim(qualifier, token.NoPos)
		}
	}
	o.Declare(fmt.Sprintf("func %s(%s) (int, error) { return %s(%s, %s) }", name, params, callee, stream, args))
	return name
}

func (o *optimizer) convertOperands(plan fmtPlan) {
	if len(plan.conversions) == 0 || plan.obstacle != "" {
		return
	}
	for _, arg := range plan.call.Args {
		if to := plan.conversions[arg]; to != nil {
			name := o.Type(to, arg.Pos())
			if plan.scans() {
				name = "(" + name + ")"
			}
			o.Replace(arg, source.Format("%s(%s)", source.Lit(name), source.Copy(arg)))
		}
	}
}

// casesFor returns the labels of the cases that some plans need. A checked call is likely
// to be given the types that the program has, and fmt gets the rest.
func (o *optimizer) casesFor(plans []fmtPlan) map[string]bool {
	cases := map[string]bool{}
	var scans, prints bool
	for _, plan := range plans {
		if plan.obstacle != "" {
			continue
		}
		for _, label := range plan.labels {
			cases[label] = true
		}
		if plan.doubt != "" {
			scans, prints = scans || plan.scans(), prints || !plan.scans()
		}
	}
	if !scans && !prints {
		return cases
	}
	cases["*int"], cases["*int64"] = cases["*int"] || scans, cases["*int64"] || scans
	for _, tv := range o.info.Types {
		if label := caseLabel(tv.Type); scans && label[0] == '*' || prints && label[0] != '*' && label[0] != '[' {
			cases[label] = true
		}
	}
	return cases
}

func (o *optimizer) planFmt(u fmtUse) fmtPlan {
	plan := fmtPlan{fmtUse: u, conversions: map[ast.Expr]types.Type{}}
	lists := o.argumentLists(u)
	var obstacles []string
	for _, list := range lists {
		if obstacle := o.planList(&plan, list); obstacle != "" {
			obstacles = append(obstacles, obstacle)
		}
	}
	switch {
	case len(obstacles) == len(lists):
		plan.obstacle = obstacles[0]
	case len(obstacles) > 0:
		plan.doubt = obstacles[0]
	case u.hasFormat() && len(plan.conversions) > 0 && (u.scans() || plan.doubt != ""):
		// fmt may yet get the call, and what it does with a wrong verb depends on the type's name.
		plan.obstacle = "an operand's type has a name of its own; convert it"
	}
	return plan
}

// planList adds what one list of arguments needs to a plan, or says why only fmt can take it.
func (o *optimizer) planList(plan *fmtPlan, list argumentList) (obstacle string) {
	if list.unknown {
		plan.doubt = "its operands are unknown"
		return ""
	}
	var samples []any
	for _, op := range list.operands {
		concrete := o.concreteTypes(op.typ, 0)
		if concrete == nil {
			plan.doubt = fmt.Sprintf("the operand at %s may have any type", o.where(op.expr.Pos()))
		}
		for _, t := range concrete {
			if !plan.accepts(t) {
				if t, obstacle = o.convertible(plan.fmtUse, op, t); obstacle != "" {
					return obstacle
				}
				plan.conversions[op.expr] = t
			}
			plan.labels, samples = append(plan.labels, caseLabel(t)), append(samples, plainValues[caseLabel(t)])
		}
		if plan.scans() && concrete != nil && !o.isAddress(op.expr) {
			plan.doubt = fmt.Sprintf("the pointer at %s may be nil", o.where(op.expr.Pos()))
		}
		if o.sharesMemory(op) && o.uses().InRecursion(plan.Cursor) {
			// Only a checked call makes its operands escape, as fmt does.
			plan.doubt = fmt.Sprintf("the operand at %s would enlarge the stack of a recursion", o.where(op.expr.Pos()))
		}
		if len(concrete) != 1 && plan.hasFormat() && !plan.scans() {
			plan.doubt = fmt.Sprintf("the operand at %s may have several types", o.where(op.expr.Pos()))
		}
	}
	return o.planFormat(plan, list, samples)
}

var plainScanFormat = regexp.MustCompile(`^([ \n]?%[cdfstv])*[ \n]?$`)

// planFormat checks a list's format, given a value of each operand's type.
func (o *optimizer) planFormat(plan *fmtPlan, list argumentList, samples []any) (obstacle string) {
	format, known := typeinfo.ConstantString(o.info, list.format)
	switch {
	case !plan.hasFormat():
	case plan.scans(): // any format is safe, but fmt would get the others in the end
		if known && !plainScanFormat.MatchString(format) {
			return fmt.Sprintf("the format %q has more than plain verbs and single spaces", format)
		}
	case !known:
		plan.doubt = "its format is not constant"
	case plan.doubt == "" && fastfmt.AppendFormat([]byte{}, format, samples) == nil:
		return fmt.Sprintf("the format %q has a flag, a width or a verb that is unusual for its operand", format)
	}
	return ""
}

// sharesMemory reports whether an operand is a slice or points to an element, which may be of a large local array.
func (o *optimizer) sharesMemory(op operand) bool {
	if address, ok := ast.Unparen(op.expr).(*ast.UnaryExpr); ok && address.Op == token.AND {
		return typeinfo.NameIn(address.X) != ast.Unparen(address.X)
	}
	return typeinfo.MayBe[*types.Slice](op.typ)
}

func (o *optimizer) isAddress(e ast.Expr) bool {
	unary, _ := ast.Unparen(e).(*ast.UnaryExpr)
	_, builtin := typeinfo.BuiltinCall(o.info, ast.Unparen(e))
	return unary != nil && unary.Op == token.AND || builtin == "new"
}

// convertible returns the plain type that fmt treats just like an operand's type t, or says why there is none.
func (o *optimizer) convertible(u fmtUse, op operand, t types.Type) (plain types.Type, obstacle string) {
	what := fmt.Sprintf("the operand at %s is a %s", o.where(op.expr.Pos()), o.typeString(t))
	for _, name := range []string{"Scan", "Format", "Error", "String"} {
		if types.NewMethodSet(t).Lookup(nil, name) != nil && u.scans() == (name == "Scan") {
			return nil, fmt.Sprintf("%s, which has the method %s", what, name)
		}
	}
	plain = t.Underlying()
	if pointer, ok := plain.(*types.Pointer); ok && typeinfo.MayBe[*types.Basic](pointer.Elem()) {
		plain = types.NewPointer(pointer.Elem().Underlying())
	}
	if !u.accepts(plain) {
		return nil, what
	}
	// A conversion may change when the operand is read, relative to a later call.
	i := slices.Index(u.call.Args, op.expr)
	calls := func(e ast.Expr) bool { return analysis.HasCall(o.info, e) }
	if i < 0 || o.info.TypeOf(op.expr) != t || slices.ContainsFunc(u.call.Args[i+1:], calls) {
		return nil, fmt.Sprintf("%s; convert it to %s", what, plain)
	}
	return plain, ""
}
