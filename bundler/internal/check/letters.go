package check

import (
	"go/ast"
	"unicode"

	"golang.org/x/text/unicode/rangetable"

	"example.com/weld/bundler/internal/source"
)

// letters refuses the first name with a letter that the target's compiler does not know.
func (c *checker) letters() {
	version := c.target.Unicode()
	if version == "" {
		return
	}
	for id := range source.All[*ast.Ident](c.File) {
		for _, r := range id.Name {
			if r > unicode.MaxASCII && !unicode.Is(rangetable.Assigned(version), r) {
				c.refuse(id, "the letter %U in %s is newer than the Unicode %s of the target's compiler; "+
					"choose another name", r, id.Name, version)
				return
			}
		}
	}
}
