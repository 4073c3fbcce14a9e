package minify

// A struct can be converted to a struct type of another package, such as
// image.Point, only as long as their fields have the same names.

import (
	"go/ast"
	"go/types"
	"slices"
	"strings"

	"example.com/weld/bundler/internal/source"
	"example.com/weld/bundler/internal/typeinfo"
)

// fieldsOfImportedStructs returns the field names of each struct type in a file
// that has the same list of them as an imported type that the file can reach.
func fieldsOfImportedStructs(f *source.File) (names []string) {
	own := map[string]bool{}
	for literal := range source.All[*ast.StructType](f) {
		if list := exportedFields(f.Info.TypeOf(literal).(*types.Struct)); list != "" {
			own[list] = true
		}
	}
	if len(own) == 0 {
		return nil
	}
	for t := range importedTypes(f) {
		if s, ok := t.(*types.Struct); ok && own[exportedFields(s)] {
			names = append(names, strings.Fields(exportedFields(s))...)
		}
	}
	return names
}

// exportedFields lists a struct's field names. It returns "" if one is not
// exported, since no other package can then declare an identical type.
func exportedFields(s *types.Struct) string {
	var names []string
	for field := range s.Fields() {
		if !field.Exported() {
			return ""
		}
		names = append(names, field.Name())
	}
	return strings.Join(names, " ")
}

// importedTypes returns the types of the imported objects that a file uses, and
// every type that those are made of or that their methods mention.
func importedTypes(f *source.File) map[types.Type]bool {
	found := map[types.Type]bool{}
	var visit func(types.Type) bool
	visit = func(t types.Type) bool {
		if found[t] {
			return false
		}
		found[t] = true
		for _, part := range definedBy(t) {
			typeinfo.Inspect(part, visit)
		}
		return true
	}
	for _, obj := range f.Info.Uses {
		if obj.Pkg() != f.Pkg {
			typeinfo.Inspect(obj.Type(), visit)
		}
	}
	return found
}

// definedBy returns the parts of a type that [typeinfo.Inspect] does not enter.
func definedBy(t types.Type) (parts []types.Type) {
	switch t := t.(type) {
	case *types.Named:
		parts = append(parts, t.Origin().Underlying())
		for method := range t.Origin().Methods() {
			parts = append(parts, method.Type())
		}
	case *types.Interface:
		parts = slices.Collect(t.EmbeddedTypes())
	case *types.Union:
		for term := range t.Terms() {
			parts = append(parts, term.Type())
		}
	}
	return parts
}
