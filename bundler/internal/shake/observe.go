package shake

// This file tells other passes whether a program could observe a change to a field or a type.

import (
	"go/ast"
	"go/types"
	"slices"
	"strings"

	"example.com/weld/bundler/internal/typeinfo"
)

// observers are the means by which a program can inspect the values that it puts in interfaces.
type observers struct {
	formats    bool // %+v and %#v print field names
	json       bool // shows which fields are embedded, and the names of those that are not structs
	reflection bool // shows everything about fields
	xml        bool // shows the names of types too
	offsets    bool // unsafe.Offsetof measures from the struct that a selector starts at
}

// ShowsName reports whether the program could tell that a field had another name.
func (l *Live) ShowsName(field *types.Var) bool {
	flattened := field.Embedded() && holdsStruct(field)
	o := l.observers
	return l.FieldEscapes(field) && (o.formats || o.reflection || o.json && !flattened)
}

// ShowsEmbedding reports whether the program could tell an embedded field from an ordinary one of its name.
func (l *Live) ShowsEmbedding(field *types.Var) bool {
	o := l.observers
	if o.offsets {
		return true
	}
	return l.FieldEscapes(field) && (o.reflection || o.json && holdsStruct(field) || exposesFormatter(field))
}

// exposesFormatter reports whether fmt may call a method of something inside an
// unexported field, which it can only as long as the field is embedded.
func exposesFormatter(field *types.Var) bool {
	return !field.Exported() && slices.ContainsFunc(typeinfo.Members(field.Type()), func(member types.Object) bool {
		_, isField := member.(*types.Var)
		return isField && member.Exported() && mayFormatItself(member.Type(), map[types.Type]bool{})
	})
}

// mayFormatItself reports whether a value of a type may hold one with a method that fmt calls.
func mayFormatItself(t types.Type, seen map[types.Type]bool) bool {
	if seen[t] {
		return false
	}
	seen[t] = true
	for _, name := range []string{"Error", "Format", "GoString", "String"} {
		if found, _, _ := types.LookupFieldOrMethod(t, true, nil, name); found != nil {
			return true
		}
	}
	switch t := t.Underlying().(type) {
	case *types.Struct:
		return slices.ContainsFunc(slices.Collect(t.Fields()), func(field *types.Var) bool {
			return mayFormatItself(field.Type(), seen)
		})
	case *types.Map:
		return mayFormatItself(t.Key(), seen) || mayFormatItself(t.Elem(), seen)
	case interface{ Elem() types.Type }:
		return mayFormatItself(t.Elem(), seen)
	}
	return types.IsInterface(t)
}

// ShowsTypeName reports whether the program could print a type's name as data, as encoding/xml does.
func (l *Live) ShowsTypeName(name *types.TypeName) bool {
	return l.observers.xml && l.TypeEscapes(name)
}

func holdsStruct(field *types.Var) bool {
	_, ok := typeinfo.Deref(field.Type()).Underlying().(*types.Struct)
	return ok
}

// noteImported notes a use of something that is not inlined.
func (o *observers) noteImported(obj types.Object) {
	switch obj.Pkg().Path() {
	case "encoding/json", "encoding/json/v2", "expvar":
		o.json = true
	case "encoding/xml":
		o.reflection, o.xml = true, true
	case "log/slog":
		o.formats, o.json = true, true
	case "encoding/gob", "html/template", "net/rpc", "net/rpc/jsonrpc", "text/template":
		o.reflection = true
	case "reflect":
		o.reflection = o.reflection || strings.Contains(obj.Name(), "Field") && obj.Name() != "NumField"
	case "go/ast":
		o.reflection = o.reflection || obj.Name() == "Print" || obj.Name() == "Fprint"
	case "unsafe":
		o.offsets = o.offsets || obj.Name() == "Offsetof"
	}
}

// noteFormatter notes a use of what may be a Printf whose format may print field names.
func (o *observers) noteFormatter(fn *types.Func, inlined bool) {
	// An inlined function shows nothing itself; it is followed to the Printf that it calls.
	if typeinfo.FormatIndex(fn.Signature()) >= 0 {
		o.formats = o.formats || !inlined || typeinfo.IsInterfaceMethod(fn)
	}
}

// plainFormatCall returns the function's name, if a call has a constant format that shows no field names.
func plainFormatCall(info *types.Info, call *ast.CallExpr) *ast.Ident {
	id := typeinfo.NameIn(call.Fun)
	if _, ok := info.Uses[id].(*types.Func); !ok {
		return nil
	}
	sig, ok := info.TypeOf(call.Fun).(*types.Signature)
	if !ok {
		return nil
	}
	i := typeinfo.FormatIndex(sig)
	if i < 0 || i >= len(call.Args) {
		return nil
	}
	if format, ok := typeinfo.ConstantString(info, call.Args[i]); !ok || typeinfo.MayPrintFieldNames(format) {
		return nil
	}
	return id
}
