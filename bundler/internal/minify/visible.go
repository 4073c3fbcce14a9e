package minify

import (
	"go/ast"
	"go/token"
	"go/types"

	"example.com/weld/bundler/internal/shake"
	"example.com/weld/bundler/internal/source"
	"example.com/weld/bundler/internal/typeinfo"
)

// visible has the names that must stay, because output or another package depends on them.
type visible struct {
	live     *shake.Live
	members  map[string]bool
	embedded map[types.Object]bool // types that give their names to fields
	repeated map[string]bool       // see noteRepeated
	judges   map[string]bool       // see keepJudgesNames

	readsStack bool // so it can print the names of functions and their receivers
	recovers   bool // so it can print a failed assertion, which names interfaces and methods
}

func visibleNames(f *source.File) *visible {
	v := &visible{
		live:    shake.Of(f),
		members: map[string]bool{}, embedded: map[types.Object]bool{}, repeated: map[string]bool{},
		judges: map[string]bool{},
	}
	for _, obj := range f.Info.Uses {
		v.readsStack = v.readsStack || readsStack(obj)
		v.recovers = v.recovers || obj == types.Universe.Lookup("recover")
	}
	for id, obj := range f.Info.Defs {
		switch obj := obj.(type) {
		case *types.Var:
			if obj.Embedded() {
				v.embedded[f.Info.Uses[id]] = true
			}
			if obj.Embedded() || v.live.FieldEscapes(obj) {
				v.members[id.Name] = true
			}
		case *types.Func:
			if typeinfo.IsMember(obj) && v.keepsMethod(obj) {
				v.members[id.Name] = true
			}
		}
	}
	for _, name := range fieldsOfImportedStructs(f) {
		v.members[name] = true
	}
	for group := range source.All[*ast.GenDecl](f) {
		if group.Tok == token.CONST {
			v.noteRepeated(f.Pkg, f.Info, group)
		}
	}
	v.keepJudgesNames(f)
	return v
}

// keepJudgesNames keeps each name in the function that stands in for LeetCode's code.
func (v *visible) keepJudgesNames(f *source.File) {
	if standIn := f.StandIn(); standIn != nil {
		for id := range source.Nodes[*ast.Ident](standIn) {
			v.members[id.Name], v.judges[id.Name] = true, true
		}
	}
}

func readsStack(obj types.Object) bool {
	if obj.Pkg() == nil {
		return false
	}
	switch name := obj.Name(); obj.Pkg().Path() {
	case "runtime":
		return name == "FuncForPC" || name == "CallersFrames" || name == "Stack"
	case "runtime/debug":
		return name == "Stack" || name == "PrintStack"
	case "log/slog":
		return name == "AddSource" || name == "Source"
	case "runtime/pprof":
		return true
	}
	return false
}

// keepsMethod reports whether another package may look for a method, or output may name it.
func (v *visible) keepsMethod(fn *types.Func) bool {
	if receiver := fn.Signature().Recv().Type(); types.IsInterface(receiver) {
		named, ok := receiver.(*types.Named) // %T spells out one that has no name
		return fn.Exported() || v.recovers || !ok || v.live.TypeEscapes(named.Obj())
	}
	mayBeFound := v.live.Demanded(fn) || v.live.TypeEscapes(typeinfo.ReceiverType(fn).Obj())
	return v.readsStack || fn.Exported() && mayBeFound
}

// keepGenericMethods keeps the names of interfaces' methods if generic code could call them:
// see target.ShortGenericMethods.
func (v *visible) keepGenericMethods(f *source.File) {
	if len(f.Info.Instances) == 0 {
		return
	}
	for _, sel := range f.Info.Selections {
		if method, ok := sel.Obj().(*types.Func); ok && typeinfo.IsInterfaceMethod(method) {
			v.members[method.Name()] = true
		}
	}
}

// noteRepeated finds the x of a local "const (x = x + 1; y)", which refers to an
// outer x in the first line, and to the new one where the second line repeats it.
func (v *visible) noteRepeated(pkg *types.Package, info *types.Info, group *ast.GenDecl) {
	for id := range source.Nodes[*ast.Ident](group) {
		// go/types records only the last meaning, which is a constant not yet in scope there.
		if obj, ok := info.Uses[id].(*types.Const); ok && obj.Pkg() == pkg {
			if _, inScope := obj.Parent().LookupParent(id.Name, id.Pos()); inScope != obj {
				v.repeated[id.Name] = true
			}
		}
	}
}

// keepsScoped reports whether something other than a member keeps its name.
func (v *visible) keepsScoped(obj types.Object) bool {
	if v.judges[obj.Name()] {
		return true
	}
	switch obj := obj.(type) {
	case *types.PkgName:
		return true
	case *types.Func:
		return v.readsStack || obj.Name() == "main" || obj.Name() == "init"
	case *types.TypeName:
		_, isParam := obj.Type().(*types.TypeParam)
		mayBePrinted := v.readsStack || v.live.TypeEscapes(obj) || v.recovers && types.IsInterface(obj.Type())
		if v.embedded[obj] || mayBePrinted && !isParam {
			return true
		}
	}
	return v.repeated[obj.Name()]
}
