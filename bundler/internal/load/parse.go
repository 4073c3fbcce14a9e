package load

import (
	"bytes"
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/scanner"
	"go/token"
	"os"
	"regexp"
	"slices"
	"strings"

	"example.com/weld/bundler/internal/source"
	"example.com/weld/internal/diag"
	"example.com/weld/internal/gobuild"
)

// maxFileSize limits each source, embedded and licence file. The most generous
// judge takes 1 MiB in all.
const maxFileSize = 32 << 20

func readFile(name string) ([]byte, error) {
	if info, err := os.Stat(name); err == nil && info.Size() > maxFileSize {
		return nil, diag.Errorf(token.Position{Filename: name}, "the file is over the limit of %d MiB", maxFileSize>>20)
	}
	return os.ReadFile(name)
}

func (l *Loader) parse(p *Package) error {
	var problems diag.List
	// The compiler takes files in order of name, and runs init functions in that order.
	for _, name := range slices.Sorted(slices.Values(p.meta.paths(p.meta.GoFiles, p.meta.CgoFiles))) {
		input := &source.Input{Name: name, Package: &p.Package}
		content, err := readFile(name)
		if err != nil {
			return err
		}
		// Go ignores these carriage returns even in raw strings.
		input.Content = bytes.ReplaceAll(content, []byte("\r\n"), []byte("\n"))
		file, err := parser.ParseFile(l.fset, name, input.Content, parser.ParseComments|parser.SkipObjectResolution)
		if syntax, ok := errors.AsType[scanner.ErrorList](err); ok {
			// Later errors in a file mostly follow from the first.
			at := source.Origin{Input: input, Offset: syntax[0].Pos.Offset}
			problems = append(problems, diag.New(at.Position(), "%s", syntaxMessage(syntax[0].Msg)))
			continue
		}
		if v, _ := gobuild.ParseVersion(file.GoVersion); v > gobuild.Newest {
			file.GoVersion = gobuild.Newest.Lang()
		}
		l.addFile(p, file, input)
	}
	if problems == nil && p.meta == l.solution {
		l.addMissingTypes(p)
	}
	return problems.Err()
}

func (l *Loader) addFile(p *Package, file *ast.File, input *source.Input) {
	p.Syntax, p.Inputs = append(p.Syntax, file), append(p.Inputs, input)
	l.mu.Lock()
	defer l.mu.Unlock()
	l.inputs[l.fset.File(file.FileStart)] = input
}

// syntaxMessage names the feature, where an older parser only sees an error.
func syntaxMessage(message string) string {
	if strings.HasPrefix(message, "method must have no type parameters") {
		return "a generic method needs Go 1.27, but weld was built with Go 1.26; install weld again with Go 1.27"
	}
	return fmt.Sprint("syntax error: ", message)
}

// assemblyData finds the lines such as "GLOBL ·table(SB), RODATA, $16".
func assemblyData(p *metadata) (names []string, err error) {
	for _, file := range p.paths(p.SFiles) {
		text, err := readFile(file)
		if err != nil {
			return nil, err
		}
		for _, match := range regexp.MustCompile(`\bGLOBL\s+\S*·([\pL\pN_]+)`).FindAllSubmatch(text, -1) {
			names = append(names, string(match[1]))
		}
	}
	return names, nil
}
