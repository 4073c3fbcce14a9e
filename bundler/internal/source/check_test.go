package source_test

import (
	"cmp"
	"fmt"
	"strings"
	"testing"

	"example.com/weld/bundler/internal/passtest"
	"example.com/weld/bundler/internal/source"
	"example.com/weld/internal/gobuild"
)

func TestRewritesKeepTheirLanguage(t *testing.T) {
	declare := func(f *source.File, language gobuild.Version, code string) (*source.File, error) {
		return f.Rewrite(func(r *source.Rewriter) error {
			r.Language = cmp.Or(language, r.Language)
			r.Declare(code)
			return nil
		})
	}
	f, err := declare(passtest.File(t, "package main", "go1.26"), 20, "var _ any")
	if err != nil || f.CheckAs(17) == nil {
		t.Fatalf("any is valid from Go 1.18, but got %v", err)
	}
	if _, err := declare(f, 0, "var _ = min(1, 2)"); !strings.Contains(fmt.Sprint(err), "requires go1.21") {
		t.Errorf("a later rewrite gives %v", err)
	}
}

func TestCheckAs(t *testing.T) {
	for _, test := range []struct {
		code           string
		language       gobuild.Version
		ofFile, ofText string
	}{
		{`import "unsafe"; var _ = min(unsafe.Sizeof(0), 2)`, 21, "<nil>", "<nil>"},
		{`var _ = min(1, 2)`, 20, "requires go1.21", "requires go1.21"},
		{`import "os"`, 12, "<nil>", "not used"},
		{`var x = f(); func f() int { return x }`, gobuild.Newest, "initialization cycle", "initialization cycle"},
	} {
		f := passtest.File(t, "package main; "+test.code, "go1.26")
		ofFile, ofText := f.CheckAs(test.language), source.CheckTextAs(f.Text, f.Importer, test.language)
		if !strings.Contains(fmt.Sprint(ofFile), test.ofFile) || !strings.Contains(fmt.Sprint(ofText), test.ofText) {
			t.Errorf("%s: the file gives %v, and its text %v", test.code, ofFile, ofText)
		}
	}
}
