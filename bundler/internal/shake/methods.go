package shake

import (
	_ "embed"
	"go/types"
	"strings"
)

//go:generate go run ./gen

// lookedFor has a line for each standard package: its path, then the names of the
// methods that it or its imports test values for. A * stands for any name.
//
//go:embed lookedfor.txt
var lookedFor string

// A demand is how much a program asks of the methods with some name.
type demand int

const (
	none   demand = iota
	exist         // an interface lists it
	called        // and it may be called through one
)

// methods matches the methods of escaped types with the demand for their names.
type methods struct {
	offered  []offer
	byID     map[string][]offer
	demands  map[string]demand // by types.Id
	required map[types.Type]bool
	foreign  map[*types.Package]bool
	reflects bool
}

// An offer is a method of an escaped type, and where the type escaped.
type offer struct {
	method *types.Func
	why    Reason
}

func newMethods() methods {
	return methods{
		byID: map[string][]offer{}, demands: map[string]demand{},
		required: map[types.Type]bool{}, foreign: map[*types.Package]bool{},
	}
}

// Demanded reports whether the program may test values for a method with the member's name.
func (l *Live) Demanded(member types.Object) bool {
	return l.demands[member.Id()] > none || l.reflects && member.Exported()
}

func (l *Live) offer(method *types.Func, why Reason) {
	o := offer{method, why}
	l.offered, l.byID[method.Id()] = append(l.offered, o), append(l.byID[method.Id()], o)
	l.match(o)
}

func (l *Live) match(o offer) {
	switch {
	case l.reflects && o.method.Exported():
		o.why.Text = "may be found by reflection, as its type is put in an interface"
		l.keepObject(o.method, o.why)
		l.escape(o.method.Signature(), o.why)
	case l.demands[o.method.Id()] == called:
		o.why.Text = "may be called, as its type is put in an interface"
		l.keepObject(o.method, o.why)
	case l.demands[o.method.Id()] == exist:
		o.why.Text = "must exist, as its type is put in an interface"
		l.keep(l.byName[o.method], o.why)
	}
}

func (l *Live) demand(id string, d demand) {
	if d > l.demands[id] {
		l.demands[id] = d
		for _, o := range l.byID[id] {
			l.match(o)
		}
	}
}

func (l *Live) reflect() {
	if !l.reflects {
		l.reflects = true
		for _, o := range l.offered {
			l.match(o)
		}
	}
}

// require notes that values must satisfy t, if it is an interface.
func (l *Live) require(t types.Type) {
	iface, ok := t.Underlying().(*types.Interface)
	if !ok || l.required[iface] {
		return
	}
	l.required[iface] = true
	for method := range iface.Methods() {
		if l.inlined[method.Pkg()] {
			l.demand(method.Id(), exist)
		} else {
			l.demand(method.Id(), called) // by code that we do not walk
		}
	}
}

// noteCall notes that live code names a function or a method.
func (l *Live) noteCall(fn *types.Func) {
	recv := fn.Signature().Recv()
	if recv == nil {
		return
	}
	abstract := types.IsInterface(recv.Type())
	if abstract {
		l.demand(fn.Id(), called)
	}
	switch fn.Name() {
	case "Method", "MethodByName", "Methods", "NumMethod":
		// A reflect.Value may stand behind an interface of the program's own.
		if fn.Pkg().Path() == "reflect" || abstract && strings.Contains(fn.Type().String(), "reflect.") {
			l.reflect()
		}
	}
}

// useForeign notes that live code names something that is not inlined.
func (l *Live) useForeign(obj types.Object) {
	if _, isType := obj.(*types.TypeName); isType {
		l.require(obj.Type())
	}
	pkg := obj.Pkg()
	if pkg == nil {
		return
	}
	if l.sight.noteForeign(obj); l.foreign[pkg] {
		return
	}
	l.foreign[pkg] = true
	_, rest, standard := strings.Cut(lookedFor, "\n"+pkg.Path()+":")
	names, _, _ := strings.Cut(rest, "\n")
	l.sight.reflects = l.sight.reflects || !standard
	if !standard || strings.Contains(names, "*") {
		l.reflect()
	}
	for name := range strings.FieldsSeq(names) {
		l.demand(name, called)
	}
	// A library newer than the table names what it has learnt to look for.
	for _, name := range pkg.Scope().Names() {
		if typ, ok := pkg.Scope().Lookup(name).(*types.TypeName); ok && typ.Exported() {
			l.require(typ.Type())
		}
	}
}
