package render

import (
	"fmt"
	"go/format"
	"strings"
	"testing"

	"example.com/weld/bundler/internal/passtest"
	"example.com/weld/bundler/internal/source"
	"example.com/weld/internal/cache"
)

// untidy returns a program of several blocks, of which gofmt changes every other one.
func untidy(result int) string {
	code := fmt.Sprintf("package main\n\nfunc main() { println(%d) }\n", result)
	for i := range 8 {
		body := []string{"\tprintln(1 + 2)\n", "if (true) {println(1+2)}\n"}[i%2]
		code += fmt.Sprintf("\nfunc f%d() {\n%s}\n", i, strings.Repeat(body, blockSize/10))
	}
	return code
}

func TestMemoChangesNothing(t *testing.T) {
	t.Setenv("WELD_CACHE", t.TempDir())
	memo := Memo{Cache: cache.Open(), Key: "program"}
	for edit := range 3 {
		f := passtest.File(t, untidy(edit), "go1.26")
		want, _ := File(f, Commented, "", Memo{})
		got, err := File(f, Commented, "", memo)
		formatted, _ := format.Source(got.Bytes())
		if err != nil || !got.SameTokens || string(got.Bytes()) != string(formatted) {
			t.Fatalf("edit %d: %v, %v:\n%s", edit, err, got.SameTokens, got.Bytes())
		}
		for i := range want.Bytes() {
			if got.Bytes()[i] != want.Bytes()[i] || got.Origin(i) != want.Origin(i) {
				t.Fatalf("edit %d: byte %d differs with the memo", edit, i)
			}
		}
	}
}

func TestCodeThatGofmtBreaksStaysAsWritten(t *testing.T) {
	for _, body := range []string{
		"if (G[int]{} == G[int]{}) {\n}",
		"for range (L[int]{1}) {\n}",
		"var f func() (\n/* a statement, after gofmt */ T)\n_ = f",
		"var _ struct{ f func() (\n/* an embedded field, after gofmt */ T) }",
	} {
		code := "package main\ntype (T int; G[P any] struct{}; L[P any] []P)\nfunc main() {\n" + body + "\n}\n"
		bundle, err := File(passtest.File(t, code, "go1.26"), Commented, "", Memo{})
		if err != nil || !strings.Contains(string(bundle.Bytes()), body) {
			t.Errorf("%q: %v:\n%s", body, err, bundle.Bytes())
		}
	}
}

func TestMemoKnowsTheLastBlocks(t *testing.T) {
	t.Setenv("WELD_CACHE", t.TempDir())
	memo := Memo{Cache: cache.Open(), Key: "program"}
	f := passtest.File(t, untidy(0), "go1.26")
	if _, err := File(f, Commented, "", memo); err != nil {
		t.Fatal(err)
	}
	last := "package p\n\n" + f.Source(f.AST.Decls[len(f.AST.Decls)-1]) + "\n"
	want, _ := format.Source([]byte(last))
	blocks := []*block{{code: last}, {code: last + "var edited int\n"}}
	if unknown := memo.fill(blocks); unknown != 1 || blocks[0].formatted != string(want) {
		t.Errorf("%d are unknown, and the last block is\n%s", unknown, blocks[0].formatted)
	}
}

func TestOnlyLayoutKeepsTheTokens(t *testing.T) {
	const code = "var x = f((1), 2,); var y = 3"
	for formatted, altered := range map[string]bool{
		"var x = f(1, 2)\nvar y = 3 // z\n": false,

		"var x = f(1, 2)\n":                       true,
		"var x = f(1, -2)\nvar y = 3\n":           true,
		"var x = f(1, 2) // var y = 3\n":          true,
		"package p\nvar x = f(1, 2)\nvar y = 3\n": true,
	} {
		b := &block{}
		b.text.Write(code, source.Origin{})
		if b.realign(formatted); b.altered != altered || string(b.text.Bytes()) != formatted {
			t.Errorf("%q: altered is %v, and the text %q", formatted, b.altered, b.text.Bytes())
		}
	}
	f := passtest.File(t, untidy(0), "go1.26")
	for _, style := range []Style{Terse, Minified} {
		if bundle, _ := File(f, style, "", Memo{}); bundle.SameTokens {
			t.Errorf("style %d is taken on trust", style)
		}
	}
}
