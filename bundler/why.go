package bundler

import (
	"fmt"
	"go/token"
	"slices"
	"strings"

	"example.com/weld/bundler/internal/shake"
)

// A Step is one link in the chain that keeps a declaration.
type Step struct {
	Name   string         // such as "fenwick.Tree.Add"
	Pos    token.Position // the use that keeps it; for the first step, its declaration
	Reason string         // such as "is used by main.solve"
}

// Why returns the shortest chain from main, or from what runs before main, to a
// declaration. The name may be as short as is unambiguous, from "Add" to
// "example.com/lib/fenwick.Tree.Add", or be the one that the bundle gives it.
func (r *Result) Why(name string) ([]Step, error) {
	found, dead := r.declarations(name)
	if original, ok := r.OriginalName(name); ok && found == nil {
		found, _ = r.declarations(original)
	}
	switch {
	case found == nil && dead:
		return nil, fmt.Errorf("%s is not in the bundle: nothing uses it", name)
	case found == nil:
		return nil, fmt.Errorf("%s is not declared in any package that the bundle inlines", name)
	case len(found) > 1:
		var names []string
		for _, match := range found {
			names = append(names, match.name)
		}
		return nil, fmt.Errorf("%s is ambiguous; it could be %s", name, strings.Join(names, " or "))
	}
	var steps []Step
	for _, d := range found[0].decl.Chain() {
		steps = append(steps, Step{d.Name(), r.prog.Position(d.Because()), d.Reason()})
	}
	return steps, nil
}

type match struct {
	name string // with the whole import path
	decl *shake.Decl
}

// declarations returns the live declarations that a name fits, and whether it fits a dead one.
func (r *Result) declarations(name string) (found []match, dead bool) {
	name = strings.NewReplacer("(", "", ")", "", "*", "").Replace(name) // as in a stack trace
	for _, d := range r.live.Declared() {
		pkg := d.Package.Types
		owner := strings.TrimSuffix(strings.TrimPrefix(d.Name(), pkg.Name()), d.Objects[0].Name())
		for _, obj := range d.Objects {
			short, full := pkg.Name()+owner+obj.Name(), pkg.Path()+owner+obj.Name()
			switch {
			case !strings.HasSuffix("."+short, "."+name) && !strings.HasSuffix("/"+full, "/"+name):
			case !r.live.Has(obj):
				dead = true
			case !slices.ContainsFunc(found, func(m match) bool { return m.name == full }): // init may repeat
				found = append(found, match{full, d})
			}
		}
	}
	return found, dead
}
