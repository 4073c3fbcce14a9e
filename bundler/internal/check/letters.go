package check

import (
	"go/ast"
	"unicode"

	"golang.org/x/text/unicode/rangetable"
)

// unicodeVersions lists the Unicode tables that compilers have had, each with the Go that replaced it.
var unicodeVersions = []struct{ name, until string }{
	{"10.0.0", "go1.13"}, {"11.0.0", "go1.14"}, {"12.0.0", "go1.16"}, {"13.0.0", "go1.21"}, {"15.0.0", "go1.27"},
}

// letters refuses the first name with a letter that the target's compiler does not know.
func (c *checker) letters() {
	for _, version := range unicodeVersions {
		if c.library.Reaches(version.until) {
			continue
		}
		for n := range ast.Preorder(c.AST) {
			id, ok := n.(*ast.Ident)
			if !ok {
				continue
			}
			for _, r := range id.Name {
				if r > unicode.MaxASCII && !unicode.Is(rangetable.Assigned(version.name), r) {
					c.refuse(id, "the letter %U in %s is newer than the Unicode %s of the target's compiler; choose another name", r, id.Name, version.name)
					return
				}
			}
		}
		return
	}
}
