package testscript_test

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

// TestManual runs what the README and the getting-started page show. A Go block
// is saved under the name in its first line, and a command marked "# fails" must.
// make only says what it would do, since CI runs those targets itself.
func TestManual(t *testing.T) {
	root, err := filepath.Abs("..")
	if err != nil {
		t.Fatal(err)
	}
	scripts := t.TempDir()
	for _, page := range []string{"README.md", "docs/getting-started.md"} {
		text, err := os.ReadFile(filepath.Join(root, page))
		if err != nil {
			t.Fatal(err)
		}
		shell := shellScript(string(text))
		if !strings.Contains(shell, "weld bundle") {
			t.Fatalf("%s shows no commands", page)
		}
		archive := "[!exec:sh] skip\n[!exec:make] skip\nexec sh -ex page.sh\n-- page.sh --\n" + shell
		path := filepath.Join(scripts, filepath.Base(page)+".txtar")
		if err := os.WriteFile(path, []byte(archive), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	env := append(sharedEnvironment(t), "ROOT="+root)
	testscript.Run(t, testscript.Params{Dir: scripts, Setup: func(e *testscript.Env) error {
		e.Vars = append(e.Vars, env...)
		return nil
	}})
}

func shellScript(page string) string {
	script := "make() { command make -n -C \"$ROOT\" \"$@\"; }\n"
	for _, block := range regexp.MustCompile("(?s)```(sh|go)\n(.*?)```").FindAllStringSubmatch(page, -1) {
		if block[1] == "go" {
			name, code, _ := strings.Cut(strings.TrimPrefix(block[2], "// "), "\n")
			script += fmt.Sprintf("mkdir -p %s\ncat > %s <<'END'\n%sEND\n", filepath.Dir(name), name, code)
			continue
		}
		for line := range strings.Lines(block[2]) {
			if command, _, fails := strings.Cut(line, "# fails"); fails {
				line = "status=0; " + command + " || status=$?; test $status = 1\n"
			}
			script += line
		}
	}
	return script
}
