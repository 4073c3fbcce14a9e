package optimize

// A map with a small key becomes a hash table that is compiled for its types:
//
//	seen := map[int]int{0: 1}          seen := newTableIntInt().with(0, 1)
//	total += seen[sum-77]              total += seen.get(sum-77)
//	seen[sum]++                        *seen.at(sum)++
//
// All maps of one type change together, into a pointer to the table. So they are assigned,
// shared and nil just as before, and no value needs following. A type stays as it is if code
// that weld does not rewrite could see it, or if one use of it has no translation: see mapuses.go.

import (
	"fmt"
	"go/ast"
	"go/types"
	"slices"
	"strings"

	"golang.org/x/tools/go/types/typeutil"

	"example.com/weld/bundler/internal/analysis"
	"example.com/weld/bundler/internal/source"
	"example.com/weld/bundler/internal/target"
	"example.com/weld/bundler/internal/typeinfo"
)

var hashTables = rewrite{
	Kind:  Kind{Loss: "left maps as they are", Gain: 0.3},
	steps: []func(*optimizer){(*optimizer).hashTables},
}

const (
	maxKeyParts   = 8
	maxFewMaps    = 100 // in an array
	maxValueBytes = 128 // past this a map keeps its values outside its slots, and so saves memory
)

// A mapRewriter turns map types into tables.
type mapRewriter struct {
	*optimizer
	tables   []*table
	byType   typeutil.Map
	kept     map[types.Type]bool // the types that keepReachable has been through
	template *template
}

// A table stands for the maps of one type.
type table struct {
	hoisting // its obstacle is why the type stays
	*types.Map
	first   ast.Node // the first place that writes the type
	edits   []func()
	code    *instance
	methods map[string]bool // that were added for operators
}

func (o *optimizer) hashTables() {
	m := &mapRewriter{optimizer: o, kept: map[types.Type]bool{}}
	for spelt := range source.All[*ast.MapType](o.File) {
		m.addCandidate(spelt)
	}
	if len(m.tables) == 0 {
		return
	}
	ast.PreorderStack(o.File.AST, nil, func(n ast.Node, stack []ast.Node) bool {
		m.findExposure(n)
		m.findMany(n)
		m.planUse(n, stack)
		return true
	})
	for _, t := range m.tables {
		if at, escapes := o.live().Escapes(t.Map); escapes {
			t.block("one is put in an interface at %s", o.where(at))
		}
	}
	for _, t := range m.tables {
		t.checkNames(t.stmts...) // again, as the tables before it have moved their types
		if t.obstacle != "" {
			o.missed(t.first, "%s stays a map, as %s", o.typeString(t.Map), t.obstacle)
			continue
		}
		t.hoist()
		for _, edit := range t.edits {
			edit()
		}
		o.made(t.first, "%s is a hash table of its own", o.typeString(t.Map))
	}
}

func (m *mapRewriter) addCandidate(spelt *ast.MapType) {
	typ, ok := m.info.TypeOf(spelt).(*types.Map)
	if !ok || m.byType.At(typ) != nil || m.keyParts("key", typ.Key()) == nil {
		return
	}
	t := &table{hoisting: hoisting{optimizer: m.optimizer}, Map: typ, first: spelt, methods: map[string]bool{}}
	m.tables = append(m.tables, t)
	m.byType.Set(typ, t)
	if t.spell(typ); t.obstacle == "" && target.Sizes.Sizeof(typ.Elem()) > maxValueBytes {
		t.block("its values are larger than %d bytes; store pointers", maxValueBytes)
	}
}

// tableOf returns the table for a type, or nil.
func (m *mapRewriter) tableOf(t types.Type) *table {
	typ, ok := types.Unalias(t).(*types.Map)
	if !ok {
		return nil
	}
	found, _ := m.byType.At(typ).(*table)
	return found
}

// keyParts returns a statement that hashes each integer and boolean in a key,
// with a %s for the mixing function. It returns nil for a key that has anything else, or too much.
func (m *mapRewriter) keyParts(key string, t types.Type) (parts []string) {
	add := func(key string, t types.Type) bool {
		more := m.keyParts(key, t)
		parts = append(parts, more...)
		return more != nil && len(parts) <= maxKeyParts
	}
	switch u := t.Underlying().(type) {
	case *types.Basic:
		if u.Info()&types.IsInteger != 0 {
			return []string{"hash = %s(hash, uint64(" + key + "))"}
		} else if u.Info()&types.IsBoolean != 0 {
			return []string{"if " + key + " { hash = %s(hash, 1) }"}
		}
	case *types.Array:
		for i := range u.Len() {
			if !add(fmt.Sprintf("%s[%d]", key, i), u.Elem()) {
				return nil
			}
		}
	case *types.Struct:
		for f := range u.Fields() {
			if f.Name() == "_" || m.File.IsForeign(f) || !add(key+"."+f.Name(), f.Type()) {
				return nil
			}
		}
	}
	return parts
}

// findExposure keeps the map types that a node shows to code that needs a real map.
func (m *mapRewriter) findExposure(n ast.Node) {
	switch n := n.(type) {
	case *ast.Ident:
		if instance, ok := m.info.Instances[n]; ok {
			seen := append(slices.Collect(instance.TypeArgs.Types()), instance.Type)
			m.keepReachable(n, "generic code may use one", seen...)
		} else if obj := m.info.Uses[n]; obj != nil && obj.Pkg() != nil && obj.Pkg() != m.File.Pkg {
			m.keepReachable(n, "package "+obj.Pkg().Name()+" may use one", obj.Type())
		}
		m.findInDeclaration(n)
	case *ast.CallExpr:
		if to := m.info.Types[n.Fun]; to.IsType() {
			from := m.info.TypeOf(n.Args[0])
			if unsafe := types.Typ[types.UnsafePointer]; from.Underlying() == unsafe || to.Type.Underlying() == unsafe {
				m.keepReachable(n, "package unsafe may use one", from, to.Type)
			} else if differInTags(from, to.Type) {
				m.keepReachable(n, "a conversion changes the tags in one", from, to.Type)
			}
		}
	}
}

// differInTags reports whether a conversion between two types is valid only because it ignores struct tags.
func differInTags(a, b types.Type) bool {
	a, b = typeinfo.Deref(a).Underlying(), typeinfo.Deref(b).Underlying()
	return types.IdenticalIgnoreTags(a, b) && !types.Identical(a, b)
}

// findMany keeps the map types that a container or a linked node holds, or that a short function
// returns. There may be very many of those, each with a few entries, and a table would then take
// more memory and time. So the values of a table never hold another.
func (m *mapRewriter) findMany(n ast.Node) {
	const why = "there may be many small ones"
	switch n := n.(type) {
	case *ast.ArrayType:
		if array, _ := m.info.TypeOf(n).(*types.Array); array == nil || array.Len() > maxFewMaps {
			m.keepReachable(n, why, m.info.TypeOf(n.Elt))
		}
	case *ast.MapType:
		m.keepReachable(n, why, m.info.TypeOf(n.Value))
	case *ast.TypeSpec:
		if t := m.info.Defs[n.Name].Type(); selfReferences(t) > 0 {
			m.keepReachable(n, why, t)
		}
	case *ast.FuncDecl:
		if t := m.returnsNewMap(n.Type, n.Body); t != nil {
			if slices.ContainsFunc(m.uses().Of(m.info.Defs[n.Name]), m.uses().MayRepeat) {
				m.keepReachable(n, why, t.Map)
			}
		}
	case *ast.FuncLit:
		if t := m.returnsNewMap(n.Type, n.Body); t != nil {
			m.keepReachable(n, why, t.Map)
		}
	}
}

// returnsNewMap returns the table for the map that a function makes and returns, if the compiler may
// inline the function and so keep the map on the stack. With calls of a table's methods it would not.
func (m *mapRewriter) returnsNewMap(fn *ast.FuncType, body *ast.BlockStmt) *table {
	if fn.Results.NumFields() == 0 || body == nil {
		return nil
	}
	t, makes, nodes := m.tableOf(m.info.TypeOf(fn.Results.List[0].Type)), false, 0
	if t == nil {
		return nil
	}
	for n := range ast.Preorder(body) {
		_, builtin := typeinfo.BuiltinCall(m.info, n)
		if nodes++; nodes > maxCalleeNodes || builtin == "" && analysis.IsCall(m.info, n) {
			return nil
		}
		if _, literal := n.(*ast.CompositeLit); literal || builtin == "make" {
			makes = makes || m.tableOf(m.info.TypeOf(n.(ast.Expr))) == t
		}
	}
	if !makes {
		return nil
	}
	return t
}

func (m *mapRewriter) findInDeclaration(id *ast.Ident) {
	switch obj := m.info.Defs[id].(type) {
	case *types.TypeName:
		constraint, _ := obj.Type().Underlying().(*types.Interface)
		if constraint != nil && !constraint.IsMethodSet() {
			m.keepReachable(id, "a constraint has one", constraint)
		} else if t := m.tableOf(obj.Type().Underlying()); t != nil && !obj.IsAlias() {
			t.block("the type %s is declared as one at %s; make that an alias", obj.Name(), m.where(id.Pos()))
		}
	case *types.Var:
		if t := m.tableOf(typeinfo.Deref(obj.Type())); t != nil && obj.Embedded() {
			t.block("one is embedded at %s; give the field a name", m.where(id.Pos()))
		}
	case *types.Func:
		if owner := typeinfo.ReceiverType(obj); owner != nil && obj.Exported() && m.live().TypeEscapes(owner.Obj()) {
			m.keepReachable(id, "reflection may get one", obj.Signature().Results())
		}
	}
}

// keepReachable keeps every map type that can be reached from some types.
func (m *mapRewriter) keepReachable(at ast.Node, why string, list ...types.Type) {
	for _, t := range list {
		if m.kept[t] {
			continue
		}
		m.kept[t] = true
		if found := m.tableOf(t); found != nil {
			found.block("%s at %s", why, m.where(at.Pos()))
		}
		m.keepReachable(at, why, m.partsOf(t)...)
	}
}

// partsOf returns the types that code can get at by way of a type.
func (m *mapRewriter) partsOf(t types.Type) (parts []types.Type) {
	switch t := t.(type) {
	case *types.Alias:
		return []types.Type{types.Unalias(t)}
	case *types.Named:
		parts = append(slices.Collect(t.TypeArgs().Types()), t.Underlying())
		for method := range t.Methods() {
			if typeinfo.IsGenericMethod(method) {
				continue // it leads to ever more instances, and each use of it is an instance of its own
			}
			if !m.File.IsForeign(method) && (t.TypeArgs().Len() > 0 || method.Pkg() != m.File.Pkg) {
				parts = append(parts, method.Type())
			}
		}
	case *types.Struct:
		for f := range t.Fields() {
			if f.Embedded() || !m.File.IsForeign(f) {
				parts = append(parts, f.Type())
			}
		}
	case *types.Interface:
		parts = slices.Collect(t.EmbeddedTypes())
		for method := range t.ExplicitMethods() {
			parts = append(parts, method.Type())
		}
	case *types.Union:
		for term := range t.Terms() {
			parts = append(parts, term.Type())
		}
	case *types.Signature:
		return []types.Type{t.Params(), t.Results()}
	case *types.Tuple:
		for v := range t.Variables() {
			parts = append(parts, v.Type())
		}
	case *types.Map:
		return []types.Type{t.Key(), t.Elem()}
	case interface{ Elem() types.Type }:
		return []types.Type{t.Elem()}
	}
	return parts
}

// name returns the bundle's name for a declaration of helpers/table.go, for one table.
func (m *mapRewriter) name(t *table, declaration string) string {
	if t.code != nil {
		return t.code.name(declaration)
	}
	if m.template == nil {
		m.template = helperTemplate("table.go")
	}
	label := source.TypeLabel(t.Key()) + source.TypeLabel(t.Elem())
	hash, key := m.Fresh("hash"+label), t.spell(t.Key())
	placeholders := map[string]string{"keyType": key, "elemType": t.spell(t.Elem()), "hashKey": hash}
	t.code = m.instantiate(m.template, label, placeholders)
	name := t.code.name(declaration)
	body := strings.ReplaceAll(strings.Join(m.keyParts("key", t.Key()), "\n"), "%s", t.code.name("mixHash"))
	m.Declare(fmt.Sprintf("func %s(key %s, hash uint64) uint64 {\n%s\nreturn hash\n}", hash, key, body))
	return name
}
