package toolchain

import (
	"fmt"
	"go/constant"
	"go/importer"
	"go/token"
	"go/types"
	"strings"
	"testing"
)

// The cache holds types in another format than the compiler's, which must lose
// nothing: not even a digit of math.Pi.
func TestImportsAreTheCompilers(t *testing.T) {
	t.Setenv("WELD_CACHE", t.TempDir())
	tools, err := Find(t.Context(), ".")
	if err != nil {
		t.Fatal(err)
	}
	ours, compilers := tools.NewImporter(t.Context(), token.NewFileSet()), importer.Default()
	for _, path := range []string{"math", "math/big", "math/rand/v2", "slices", "sync/atomic", "io/fs"} {
		want, err := compilers.Import(path)
		if err != nil {
			t.Fatal(err)
		}
		got, err := ours.Import(path)
		if err != nil {
			t.Fatal(err)
		}
		for _, name := range want.Scope().Names() {
			if token.IsExported(name) {
				compareObjects(t, got.Scope().Lookup(name), want.Scope().Lookup(name))
			}
		}
	}
}

// A weld built with Go 1.26 cannot read Go 1.27's math/rand/v2, which has a generic method.
func TestUnreadableTypesAreNeverImported(t *testing.T) {
	t.Setenv("WELD_CACHE", t.TempDir())
	tools, err := Find(t.Context(), ".")
	if err != nil {
		t.Fatal(err)
	}
	im := tools.NewImporter(t.Context(), token.NewFileSet())
	im.store("math", []byte("from a later Go"))
	for range 2 {
		if _, err := im.Import("math"); !strings.HasPrefix(fmt.Sprint(err), "cannot read the types of math: ") {
			t.Errorf("got %v", err)
		}
	}
	if _, err := tools.NewImporter(t.Context(), token.NewFileSet()).Import("math"); err != nil {
		t.Errorf("the cache has kept the data: %v", err)
	}
}

func compareObjects(t *testing.T, got, want types.Object) {
	describe := func(obj types.Object) string {
		return obj.String() + types.NewMethodSet(types.NewPointer(obj.Type())).String()
	}
	if got == nil || describe(got) != describe(want) {
		t.Fatalf("got %v, want %v", got, want)
	}
	if c, ok := want.(*types.Const); ok && !constant.Compare(got.(*types.Const).Val(), token.EQL, c.Val()) {
		t.Errorf("%s is %s, want %s", c.Name(), got.(*types.Const).Val().ExactString(), c.Val().ExactString())
	}
}
