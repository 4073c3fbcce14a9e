package load

// This file loads a LeetCode solution: a package of any name, with a function that the judge calls.

import (
	"fmt"
	"go/parser"
	"go/types"
	"path/filepath"
	"slices"

	"example.com/weld/bundler/internal/source"
	"example.com/weld/bundler/internal/typeinfo"
	"example.com/weld/internal/diag"
	"example.com/weld/internal/leetcode"
)

// An Entry is what the judge's own code uses of a program that has no main.
type Entry struct {
	Function *types.Func
	// Methods are the exported ones of the type that a design problem's Constructor returns.
	Methods []*types.Func
	// Supplied are the types in their signatures that the judge declares.
	Supplied []*types.TypeName
}

// Called returns the function and the methods.
func (e *Entry) Called() (called []types.Object) {
	for _, fn := range slices.Concat([]*types.Func{e.Function}, e.Methods) {
		called = append(called, fn.Origin())
	}
	return called
}

// Solution loads the package in dir as a program that starts at a function. If the name is empty,
// [leetcode.Function] chooses. The loader must be new, and must load no other program.
func (l *Loader) Solution(dir string, keep []string, function string) (*Program, error) {
	l.solution = l.graph.packageIn(dir)
	pkg, err := l.load(dir)
	if err != nil {
		return nil, err
	}
	pkg.Main = true
	if function, err = leetcode.Function(pkg.Syntax, function); err != nil {
		return nil, diag.Errorf(l.origin(pkg.Syntax[0].Name.Pos()).Position(), "%v", err)
	}
	prog := &Program{Packages: []*Package{pkg}, loader: l}
	prog.Entry = &Entry{Function: pkg.Types.Scope().Lookup(function).(*types.Func)}
	if err := prog.completeEntry(); err != nil {
		return nil, err
	}
	return prog, prog.addImports(keep)
}

// addMissingTypes adds a file with the judge's types that a parsed package uses and does not declare.
func (l *Loader) addMissingTypes(p *Package) {
	declarations := leetcode.MissingTypes(p.Syntax, l.graph.Toolchain.Root)
	if declarations == "" {
		return
	}
	input := &source.Input{
		Name:    filepath.Join(p.meta.Dir, "(LeetCode's types)"),
		Content: []byte("package " + p.Syntax[0].Name.Name + "\n\n" + declarations),
		Package: &p.Package,
	}
	file, _ := parser.ParseFile(l.fset, input.Name, input.Content, parser.SkipObjectResolution) // it is valid
	l.addFile(p, file, input)
}

// completeEntry finds the methods and the supplied types, and refuses a function that the judge cannot call.
func (p *Program) completeEntry() error {
	fn := p.Entry.Function
	sig := fn.Signature()
	refuse := func(format string, args ...any) error {
		return diag.Errorf(p.Position(fn.Pos()), "LeetCode cannot call %s: %s", fn.Name(), fmt.Sprintf(format, args...))
	}
	if sig.TypeParams().Len() > 0 || sig.Variadic() || sig.Results().Len() > 1 {
		return refuse("it must have no type parameters, no ... and at most one result")
	}
	if typeinfo.Mentions[*types.Map](sig) { // the optimiser may change its type
		return refuse("its notation has no maps")
	}
	passed := definedTypes(sig)
	if fn.Name() == leetcode.Constructor {
		var object *types.Named
		if sig.Results().Len() == 1 {
			object = typeinfo.NamedBase(sig.Results().At(0).Type())
		}
		if object == nil || types.IsInterface(object) {
			return refuse("it must return a type with methods, such as a struct, or a pointer to one")
		}
		passed = append(definedTypes(sig.Params()), p.addMethods(object)...)
	}
	for _, t := range passed {
		shape, isKnown := leetcode.Types[t.Name()]
		sameName := func(other *types.TypeName) bool { return other.Name() == t.Name() }
		switch {
		case slices.Contains(p.Entry.Supplied, t):
		case !isKnown && t.Name() != leetcode.Node:
			return refuse("weld knows no type %s of the judge's; there are ListNode, TreeNode and Node", t.Name())
		case isKnown && shapeOf(t) != shape:
			return diag.Errorf(p.Position(t.Pos()), "LeetCode supplies %s, as %s; declare it so", t.Name(), shape)
		case slices.ContainsFunc(p.Entry.Supplied, sameName):
			return refuse("it has two different types called %s", t.Name())
		default:
			p.Entry.Supplied = append(p.Entry.Supplied, t)
		}
	}
	return nil
}

// addMethods adds the exported methods of a design problem's type, and returns the judge's types in
// their signatures. Any other type there is the user's own, as a method may be only a helper.
func (p *Program) addMethods(object *types.Named) (passed []*types.TypeName) {
	for selection := range types.NewMethodSet(types.NewPointer(object)).Methods() {
		if method := selection.Obj().(*types.Func); method.Exported() {
			p.Entry.Methods = append(p.Entry.Methods, method)
			passed = append(passed, definedTypes(method.Signature())...)
		}
	}
	return slices.DeleteFunc(passed, func(t *types.TypeName) bool { return shapeOf(t) != leetcode.Types[t.Name()] })
}

// definedTypes returns those that a type is written with.
func definedTypes(t types.Type) (names []*types.TypeName) {
	typeinfo.Inspect(t, func(part types.Type) bool {
		if named, ok := part.(*types.Named); ok {
			names = append(names, named.Obj())
		}
		return true
	})
	return names
}

// shapeOf spells a struct as [leetcode.Types] does, without its tags.
func shapeOf(t *types.TypeName) string {
	s, ok := t.Type().Underlying().(*types.Struct)
	if !ok {
		return t.Type().Underlying().String()
	}
	return types.TypeString(types.NewStruct(slices.Collect(s.Fields()), nil), types.RelativeTo(t.Pkg()))
}
