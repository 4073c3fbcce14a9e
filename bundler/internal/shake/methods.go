package shake

import (
	_ "embed"
	"go/types"
	"strconv"
	"strings"

	"example.com/weld/bundler/internal/source"
)

//go:generate go run ./gen

// lookedFor has a line for each standard package: its path, then the shapes of the
// methods that it or its imports test values for. A * stands for any method.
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
	sought   map[string]bool   // the shapes that the standard library looks for, and their names
	rivals   map[string]bool   // names that two methods have in one escaped type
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
		byID: map[string][]offer{}, demands: map[string]demand{}, sought: map[string]bool{}, rivals: map[string]bool{},
		required: map[types.Type]bool{}, foreign: map[*types.Package]bool{},
	}
}

// Demanded reports whether the program may test values for a method with the member's name.
func (l *Live) Demanded(member types.Object) bool {
	return l.demands[member.Id()] > none || l.sought[member.Name()] || l.reflects && member.Exported()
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
	case l.demands[o.method.Id()] == called, l.sought[shapeOf(o.method)], l.sought[o.method.Name()] && l.rivals[o.method.Name()]:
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
		l.matchAgain(id)
	}
}

func (l *Live) matchAgain(id string) {
	for _, o := range l.byID[id] {
		l.match(o)
	}
}

// shapeOf returns a method's name with its numbers of parameters and results, as in "Read/1/2".
func shapeOf(method *types.Func) string {
	sig := method.Signature()
	return method.Name() + "/" + strconv.Itoa(sig.Params().Len()) + "/" + strconv.Itoa(sig.Results().Len())
}

// seek notes that the standard library looks for methods of some shape.
func (l *Live) seek(shape string) {
	if name, _, _ := strings.Cut(shape, "/"); !l.sought[shape] {
		l.sought[shape], l.sought[name] = true, true
		l.matchAgain(name)
	}
}

// noteRivals finds the methods of an escaped type that may hide one with another shape.
func (l *Live) noteRivals(t types.Type) {
	seen := map[string]bool{}
	for _, member := range source.Members(t) {
		if _, isMethod := member.(*types.Func); isMethod {
			if name := member.Name(); seen[name] && !l.rivals[name] {
				l.rivals[name] = true
				l.matchAgain(name)
			}
			seen[member.Name()] = true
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
	if obj == types.Universe.Lookup("panic") { // the runtime prints the value
		l.seek("Error/0/1")
		l.seek("String/0/1")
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
	for shape := range strings.FieldsSeq(names) {
		l.seek(shape)
	}
	// A library newer than the table names what it has learnt to look for.
	for _, name := range pkg.Scope().Names() {
		if typ, ok := pkg.Scope().Lookup(name).(*types.TypeName); ok && typ.Exported() && types.IsInterface(typ.Type()) {
			for method := range typ.Type().Underlying().(*types.Interface).Methods() {
				l.seek(shapeOf(method))
			}
		}
	}
}
