package backport

import (
	"context"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"example.com/weld/bundler/internal/passtest"
	"example.com/weld/bundler/internal/source"
	"example.com/weld/bundler/internal/toolchain"
)

// What the copies do is tested by running bundles: see the library cases of package bundler.

var installed *toolchain.Toolchain

func TestMain(m *testing.M) {
	cache, err := os.MkdirTemp("", "weld-backport")
	if err == nil {
		defer os.RemoveAll(cache)
		os.Setenv("WELD_CACHE", cache)
		installed, err = toolchain.Find(context.Background(), ".")
	}
	if err != nil {
		panic(err)
	}
	m.Run()
}

// A keptImporter adds to the standard library a package that stays an import and uses iter.Seq.
type keptImporter struct{ types.Importer }

func (k keptImporter) Import(path string) (*types.Package, error) {
	if path != "judge.example/kept" {
		return k.Importer.Import(path)
	}
	fset := token.NewFileSet()
	file, err := parser.ParseFile(fset, "kept.go", `package kept; import "iter"; var Numbers iter.Seq[int]`, 0)
	if err != nil {
		return nil, err
	}
	return (&types.Config{Importer: k.Importer}).Check(path, fset, []*ast.File{file}, nil)
}

// run applies the pass to declarations, which start on line 2.
func run(t *testing.T, target, imports, code string) (*source.File, error) {
	t.Helper()
	input := &source.Input{Name: "main.go", Content: fmt.Appendf(nil, "package main; import (%s)\n%s", imports, code)}
	f, err := source.Check(input.Text(), keptImporter{installed.NewImporter(t.Context(), token.NewFileSet())})
	if err != nil {
		t.Fatal(err)
	}
	return File(t.Context(), f, passtest.Target(t, target), installed)
}

func TestSpelling(t *testing.T) {
	for _, test := range []struct {
		name, target, imports, code string
		want, absent                []string
	}{
		{"what the target has stays", "go1.21", `"slices"`, `var _ = slices.Index(slices.Concat([]int{}), 0)`,
			[]string{"slices.Index(slicesConcat(", "slices.Grow[S]"}, []string{"slicesGrow"}},
		{"a function that has changed since", "go1.21", `"slices"`, `var _ = slices.Delete([]int{1}, 0, 1)`,
			[]string{"= slicesDelete("}, nil},
		{"an old name", "go1.15", `"io"`, `var _ = io.ReadAll`, []string{"= ioutil.ReadAll"}, []string{"func "}},
		{"an internal helper", "go1.17", `"strings"`, `var _ = strings.Cut`,
			[]string{"func stringsCut(", "strings.Index("}, []string{"stringslite", "stringsCut2"}},
		{"a cache is copied", "go1.22", `"encoding/binary"`, `var _ = binary.Append`, []string{"var structSize"}, nil},
		{"a name that is taken", "go1.20", `"slices"`, `var slicesReverse = slices.Reverse[[]int]`,
			[]string{"var slicesReverse = slicesReverse2[[]int]"}, nil},
		{"a type keeps its name", "go1.20", `"cmp"; "iter"`, `type Seq[T cmp.Ordered] iter.Seq[T]`,
			[]string{"type Seq[T Ordered] iterSeq[T]"}, nil},
		{"an embedded type names its field", "go1.18", `"sync/atomic"`, `type Bool struct{ atomic.Bool }`,
			[]string{"type Bool2 struct{ Bool }"}, nil},
		{"a hidden predeclared name", "go1.20", `"slices"`, `var len = slices.Clip([]int{})`,
			[]string{"var len2 ="}, nil},
		{"a local that would hide an import", "go1.17", `s "strings"`, `var _ = s.Cut`,
			[]string{"s.Index(s_, sep)"}, nil},
		{"a format with no %w", "go1.12", `"fmt"`, `var _ = fmt.Errorf("100%%wrong")`, []string{"fmt.Errorf"}, nil},
		{"one %w", "go1.13", `"fmt"`, `var _ = fmt.Errorf("%w", nil)`, []string{"fmt.Errorf"}, nil},
		{"several %w", "go1.19", `"errors"; "fmt"`, `var _ = errors.Is(fmt.Errorf("%w %[1]w", nil), nil)`,
			[]string{"errorsIs(fmtErrorf("}, nil},
	} {
		t.Run(test.name, func(t *testing.T) {
			f, err := run(t, test.target, test.imports, test.code)
			if err != nil {
				t.Fatal(err)
			}
			got := string(f.Text.Bytes())
			for _, text := range slices.Concat(test.want, test.absent) {
				if want := slices.Contains(test.want, text); strings.Contains(got, text) != want {
					t.Errorf("contains %q = %t in\n%s", text, !want, got)
				}
			}
		})
	}
}

func TestRefusals(t *testing.T) {
	for _, test := range []struct{ target, imports, code, want string }{
		{"go1.22", `"iter"`, `var _, _ = iter.Pull[int](nil)`,
			"main.go:2:12: iter.Pull needs Go 1.23, but the target is Go 1.22; weld cannot inline it, because "},
		{"go1.12", `"time"`, `var _ = time.Now().IsDST()`,
			"main.go:2:20: time.Time.IsDST needs Go 1.17, but the target is Go 1.12"},
		{"go1.12", `"log"`, `var _, _ = log.Default(), log.Default()`,
			"main.go:2:12: log.Default needs Go 1.16, but the target is Go 1.12"},
		{"go1.20", `"errors"`, `var _ = errors.ErrUnsupported`,
			"main.go:2:9: errors.ErrUnsupported needs Go 1.21, but the target is Go 1.20; " +
				"weld cannot inline it, because a copy of errors.ErrUnsupported would not equal the original"},
		{"go1.22", `"iter"; "judge.example/kept"`, `var _ iter.Seq[int] = kept.Numbers`,
			"main.go:2:7: iter.Seq needs Go 1.23, but the target is Go 1.22\n" +
				"main.go:2:23: the program does not compile with inlined copies: "},
		{"go1.12", `"bufio"; "iter"; "judge.example/kept"`,
			`var _ iter.Seq[int] = kept.Numbers; func _(r bufio.Reader) { r.Reset(nil) }`,
			"main.go:2:7: iter.Seq needs Go 1.23, but the target is Go 1.12\n" +
				"main.go:2:23: the program does not compile with inlined copies: "},
	} {
		_, err := run(t, test.target, test.imports, test.code)
		if rest, ok := strings.CutPrefix(fmt.Sprint(err), test.want); !ok || strings.Contains(rest, "\n") {
			t.Errorf("%s:\n got %v\nwant %s", test.code, err, test.want)
		}
	}
}

func TestOrigins(t *testing.T) {
	f, err := run(t, "go1.20", `"maps"; "slices"`, `var _, _ = slices.Reverse[[]int], maps.Clone[map[int]int]`)
	if err != nil {
		t.Fatal(err)
	}
	origin := f.Origin(f.Pkg.Scope().Lookup("slicesReverse").Pos())
	if want := filepath.Join(installed.Root, "src", "slices", "slices.go"); origin.Input.Name != want {
		t.Errorf("the copy is from %s, want %s", origin.Input.Name, want)
	}
	if at := string(origin.Input.Content[origin.Offset:]); !strings.HasPrefix(at, "Reverse[") {
		t.Errorf("the copy's name is from %.20q", at)
	}
	if pkg := origin.Package(); pkg.Path != "slices" || !strings.Contains(pkg.Notice.Text, "The Go Authors") {
		t.Errorf("the copy is of package %s, with the notice %q", pkg.Path, pkg.Notice.Text)
	}
	if pkg := f.Origin(f.Pkg.Scope().Lookup("mapsClone").Pos()).Package(); pkg != nil {
		t.Errorf("a polyfill is credited to %s", pkg.Path)
	}
}

func TestCopiesAreInitialisedFirst(t *testing.T) {
	f, err := run(t, "go1.21", `"math/rand/v2"`, `var first, second = rand.Int(), len([]int{})`)
	if err != nil {
		t.Fatal(err)
	}
	order := f.Info.InitOrder
	last := []*types.Var{order[len(order)-2].Lhs[0], order[len(order)-1].Lhs[0]}
	if len(order) == 2 || last[0].Name() != "first" || last[1].Name() != "second" {
		t.Errorf("the order is %v", order)
	}
}

// A GOROOT may be newer than weld's build, or have changed in ways that no rule foresees.
func TestUnforeseenSource(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "src", "sort")
	const code = `package sort
type Fresh struct{}
func (Fresh) Plain() {}
func (Fresh) Generic[T any](T) {}
func Broken() { undefined() }
func Bodiless()
var count int
func Counts() { count++ }
var buffer [4]byte
func Slices() { copy(buffer[:], "x") }
type Float64Slice struct{ hidden int }
func Peeks(s Float64Slice) int { return s.hidden }
`
	if err := os.MkdirAll(dir, 0o755); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(filepath.Join(dir, "sort.go"), []byte(code), 0o644); err != nil {
		t.Fatal(err)
	}
	tools := &toolchain.Toolchain{Root: filepath.Dir(filepath.Dir(dir)), Version: installed.Version}
	root := newGoroot(t.Context(), tools)
	for name, want := range map[string]error{
		"Fresh":    nil,
		"Broken":   obstacle("its source is in a Go that this build of weld does not understand"),
		"Bodiless": obstacle("the runtime provides sort.Bodiless"),
		"Counts":   obstacle("a copy would not share the variable sort.count"),
		"Slices":   obstacle("a copy would not share the variable sort.buffer"),
		"Peeks":    obstacle("it uses sort.Float64Slice.hidden"),
		"Absent":   obstacle("there is no Go source for sort.Absent"),
	} {
		p := newPlan(passtest.Target(t, "go1.12"), root)
		if got := p.need(symbol{Path: "sort", Name: name}); fmt.Sprint(got) != fmt.Sprint(want) {
			t.Errorf("%s: got %v, want %v", name, got, want)
		}
		if want == nil && len(p.copies) != 2 {
			t.Errorf("%s: %d copies, want the type and its plain method", name, len(p.copies))
		}
	}
}
