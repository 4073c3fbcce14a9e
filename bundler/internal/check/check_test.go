package check_test

import (
	"cmp"
	"testing"

	"example.com/weld/bundler/internal/check"
	"example.com/weld/bundler/internal/passtest"
	"example.com/weld/bundler/internal/source"
)

func TestTarget(t *testing.T) {
	const lacksCompare = "time.Time.Compare needs Go 1.20, but the target is Go 1.19"
	for _, test := range []struct{ name, target, imports, code, want string }{
		{"old enough", "go1.18", `"strings"`, `var _, _, _ = strings.Cut("", "")`, ""},
		{"function", "go1.17", `"strings"`, `var _, _ = strings.Cut, strings.Cut`,
			"p.go:3:20: strings.Cut needs Go 1.18, but the target is Go 1.17"},
		{"promoted method", "go1.19", `"time"`, `var _ = struct{ time.Time }{}.Compare`, "p.go:3:31: " + lacksCompare},
		{"method of a hidden type", "go1.18", `"encoding/binary"`,
			`var _, _ = binary.BigEndian.Uint16, binary.BigEndian.AppendUint16`,
			"p.go:3:54: encoding/binary.bigEndian.AppendUint16 needs Go 1.19, but the target is Go 1.18"},
		{"method of a moved type", "go1.12", `"os"`, `func f(i os.FileInfo) bool { return i.Mode().IsDir() }`, ""},
		{"field", "go1.17", `"runtime/debug"`, `var _ = debug.BuildInfo{GoVersion: ""}`,
			"p.go:3:25: runtime/debug.BuildInfo.GoVersion needs Go 1.18, but the target is Go 1.17"},
		{"old unkeyed fields", "go1.12", `"debug/dwarf"`, `var _ = dwarf.CommonType{1, ""}`, ""},
		{"conversion", "go1.19", `"time"`, `var _ interface{ Compare(time.Time) int } = time.Now()`,
			"p.go:3:45: " + lacksCompare + "; an interface asks for that method"},
		{"conversion of results", "go1.19", `"time"`,
			`func f() (interface{ Compare(time.Time) int }, error) { return time.Parse("", "") }`,
			"p.go:3:1: " + lacksCompare + "; an interface asks for that method"},
		{"constraint", "go1.19", `"time"`, "func f[T interface{ Compare(T) int }](T) {}\nfunc g() { f(time.Now()) }",
			"p.go:4:12: " + lacksCompare + "; a constraint of f asks for that method"},
		{"assertion", "go1.19", `"time"`, `var _, _ = any(time.Now()).(interface{ Compare(time.Time) int })`,
			"p.go:3:29: " + lacksCompare + "; this type assertion looks for that method"},
		{"standard short cut", "go1.19", `("io"; "os")`, `var _, _ = io.Reader(os.Stdin).(io.WriterTo)`, ""},
		{"package", "go1.20", `_ "slices"`, ``, "p.go:2:8: package slices needs Go 1.21, but the target is Go 1.20"},
		{"new letter", "go1.12", `()`, `var é, aᲐ int`,
			"p.go:3:9: the letter U+1C90 in aᲐ is newer than the Unicode 10.0.0 of the target's compiler; " +
				"choose another name"},
		{"letter old enough", "go1.13", `()`, `var aᲐ int`, ""},
		{"unused import", "go1.26", `"os"`, ``, `p.go:2:8: "os" imported and not used`},
		{"language", "go1.20", `()`, `var _ = min(1, 2)`, "p.go:3:9: built-in min requires go1.21 or later"},
	} {
		t.Run(test.name, func(t *testing.T) {
			code := "package main\nimport " + test.imports + "\n" + test.code
			input := source.Input{Name: "p.go", Content: []byte(code)}
			got := ""
			target := passtest.Target(t, test.target)
			f, err := source.Check(input.Text(), passtest.Importer)
			if err == nil {
				err = cmp.Or(source.CheckTextAs(f.Text, f.Importer, target.Version), check.File(f, target))
			}
			if err != nil {
				got = err.Error()
			}
			if got != test.want {
				t.Errorf("got  %s\nwant %s", got, test.want)
			}
		})
	}
}
