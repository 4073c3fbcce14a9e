package vet

import (
	"go/types"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"golang.org/x/tools/go/analysis"
	"golang.org/x/tools/txtar"

	"example.com/weld/bundler/internal/passtest"
)

func TestAnalyzersAreValid(t *testing.T) {
	if err := analysis.Validate(analyzers); err != nil {
		t.Error(err)
	}
}

// An archive is named after a warning, and each of its files is a program. The lines that must
// get that warning, and no others, end with "// want" and a part of the message.
func TestWarnings(t *testing.T) {
	paths, _ := filepath.Glob("testdata/*.txtar")
	if len(paths) == 0 {
		t.Fatal("no archives")
	}
	for _, path := range paths {
		archive, err := txtar.ParseFile(path)
		if err != nil {
			t.Fatal(err)
		}
		name := strings.TrimSuffix(filepath.Base(path), ".txtar")
		for _, file := range archive.Files {
			t.Run(name+"/"+file.Name, func(t *testing.T) { checkProgram(t, name, string(file.Data)) })
		}
	}
}

// A countingImporter counts its imports.
type countingImporter struct{ atomic.Int32 }

func (c *countingImporter) Import(path string) (*types.Package, error) {
	c.Add(1)
	return passtest.Importer.Import(path)
}

// The later passes use the file's importer, which is for one goroutine.
func TestNoImportAfterStart(t *testing.T) {
	const code = `package main; import ("os"; "syscall"); func main() { syscall.Read(0, nil); os.Exit(0) }`
	f, judge, imports := passtest.File(t, code, "go1.26"), passtest.Target(t, "go1.12"), &countingImporter{}
	f.Importer, judge.Windows = imports, true
	wait := Start(f, judge, nil)
	before := imports.Load()
	if warnings := wait(); len(warnings) != 1 || imports.Load() != before {
		t.Errorf("%d imports after Start returned, and the warnings %v", imports.Load()-before, warnings)
	}
}

func checkProgram(t *testing.T, name, code string) {
	code = "package main; " + code
	judge := passtest.Target(t, "go1.12")
	judge.Windows = true
	f := passtest.File(t, code, "go1.26")
	warnings := Start(f, judge, nil)()
	lines := strings.Split(code, "\n")
	unmet := slices.Clone(lines)
	for _, w := range warnings {
		_, want, ok := strings.Cut(lines[w.Pos.Line-1], "// want ")
		if !ok || string(w.Name) != name || !strings.Contains(w.Message, want) {
			t.Errorf("unexpected %s: %s", w.Name, w)
		}
		unmet[w.Pos.Line-1] = ""
	}
	for _, line := range unmet {
		if strings.Contains(line, "// want ") {
			t.Errorf("no warning for %s", line)
		}
	}
	if warnings := Start(f, judge, []string{name})(); len(warnings) > 0 {
		t.Errorf("ignored, but given: %v", warnings)
	}
}
