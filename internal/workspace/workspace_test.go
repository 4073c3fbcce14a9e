package workspace

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/tools/txtar"
)

const layout = `
-- cmd/tool/main.go --
package main
-- problems/a/main.go --
package main
-- problems/a/problem.toml --
-- problems/a/gen/main.go --
package main
-- problems/a/solver/solver.go --
package solver
-- problems/round/a/main.go --
package main
-- problems/round/b/main.go --
package main
-- problems/round/shared/shared.go --
package shared
-- problems/_old/main.go --
package main
`

// newWorkspace writes a module with the files of a txtar archive, and returns its root.
func newWorkspace(t *testing.T, archive string) string {
	t.Helper()
	files, err := txtar.FS(txtar.Parse([]byte("-- go.mod --\nmodule ws\ngo 1.24.1\n" + archive)))
	must(t, err)
	root := t.TempDir()
	must(t, os.CopyFS(root, files))
	return root
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestProblems(t *testing.T) {
	w, err := Find(filepath.Join(newWorkspace(t, layout), "cmd"))
	must(t, err)
	if got, want := w.ProblemNames(), []string{"a", "round/a", "round/b"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestResolveAll(t *testing.T) {
	root := newWorkspace(t, layout)
	for _, c := range []struct{ cwd, args, want string }{
		{".", "a", "a"},
		{".", "problems/a/ a problems/a/main.go", "a"},
		{".", "round a", "round/a round/b a"},
		{".", "a/gen", "a/gen"},
		{".", "./cmd/tool", "cmd/tool"},
		{"problems/a/solver", "", "a"},
		{"problems/a/gen", "", "a"},
		{"problems/a", "round/b", "round/b"},
		{"problems/round", "a", "round/a"},
		{"problems/round", "", "round/a round/b"},
		{".", "ruond/b", `no problem or directory named "ruond/b"; did you mean "round/b"?`},
		{".", "", "no Go files in " + root + "; name a problem, such as a"},
	} {
		var got []string
		problems, err := ResolveAll(filepath.Join(root, c.cwd), strings.Fields(c.args))
		if err != nil {
			got = []string{err.Error()}
		}
		for _, p := range problems {
			got = append(got, p.Name)
		}
		if strings.Join(got, " ") != c.want {
			t.Errorf("in %s, %q gives %q; want %q", c.cwd, c.args, got, c.want)
		}
	}
}

func TestWriteBundleLeavesOwnPackagesInDist(t *testing.T) {
	root := newWorkspace(t, layout+"-- dist/dist.go --\npackage dist\n")
	p, err := Resolve(root, "a")
	must(t, err)
	goMod := filepath.Join(root, "dist", "go.mod")

	must(t, p.WriteBundle(p.BundlePath(), nil, []string{filepath.Join(root, "dist", "dist.go")}))
	if IsFile(goMod) {
		t.Fatal("dist/go.mod removes an imported package from the module")
	}
	must(t, p.WriteBundle(p.BundlePath(), nil, nil))
	if text, _ := os.ReadFile(goMod); !strings.HasSuffix(string(text), "module dist\n\ngo 1.24\n") {
		t.Errorf("dist/go.mod is %q", text)
	}
}
