package judge

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"unicode"

	"example.com/weld/internal/workspace"
)

// A tool is a checker or an interactor, ready to run.
type tool struct {
	role string
	args []string
	dir  string
}

// newTool returns nil if the problem has no such tool.
func (j *Judge) newTool(ctx context.Context, role string, spec workspace.Tool) (*tool, error) {
	if spec == (workspace.Tool{}) {
		return nil, nil
	}
	args, err := j.toolArgs(ctx, spec)
	if err != nil {
		return nil, fmt.Errorf("the %s cannot run: %w", role, err)
	}
	return &tool{role: role, args: args, dir: spec.Dir}, nil
}

func (j *Judge) toolArgs(ctx context.Context, spec workspace.Tool) ([]string, error) {
	// The whole command may be one path with blanks in it, or empty for Dir itself.
	args := []string{spec.Command}
	if _, err := os.Stat(toolPath(spec, spec.Command)); err != nil {
		if args, err = splitCommand(spec.Command); err != nil {
			return nil, err
		}
	}
	// "go run" would turn every exit status into 1, which means a wrong answer.
	if len(args) > 2 && args[0] == "go" && args[1] == "run" {
		if _, err := os.Stat(toolPath(spec, args[2])); err != nil {
			return nil, fmt.Errorf("%q must name a folder or a Go file right after \"go run\"", spec.Command)
		}
		args = args[2:]
	}
	path := toolPath(spec, args[0])
	info, err := os.Stat(path)
	var program Program
	switch {
	case err == nil && info.IsDir():
		program, err = j.buildPackage(ctx, path, ".")
	case err == nil && filepath.Ext(path) == ".go":
		program, err = j.buildPackage(ctx, filepath.Dir(path), path)
	default:
		if err != nil && filepath.Base(args[0]) == args[0] {
			path = args[0] // for the PATH
		}
		if path, err = exec.LookPath(path); errors.Is(err, fs.ErrPermission) {
			err = fmt.Errorf("%s is not executable; compile it, chmod +x it, or name its interpreter, as in \"python3 check.py\"", args[0])
		}
		program = Program(path)
	}
	return append([]string{string(program)}, args[1:]...), err
}

// ToolPaths returns the existing files and folders that a tool's command names.
func ToolPaths(spec workspace.Tool) []string {
	if spec == (workspace.Tool{}) {
		return nil
	}
	words, _ := splitCommand(spec.Command) // building the tool reports a mistake
	var paths []string
	for _, word := range append(words, spec.Command) {
		if _, err := os.Stat(toolPath(spec, word)); err == nil {
			paths = append(paths, toolPath(spec, word))
		}
	}
	return paths
}

func toolPath(spec workspace.Tool, path string) string {
	if filepath.IsAbs(path) {
		return path
	}
	return filepath.Join(spec.Dir, path)
}

// splitCommand splits a command line at blanks outside quotes. No shell is
// involved, and a backslash is an ordinary character, as Windows paths need.
func splitCommand(line string) ([]string, error) {
	var (
		words  []string
		word   strings.Builder
		inWord bool
		quote  rune
	)
	for _, r := range line + " " {
		switch {
		case quote != 0 && r == quote:
			quote = 0
		case quote == 0 && (r == '"' || r == '\''):
			quote, inWord = r, true
		case quote != 0 || !unicode.IsSpace(r):
			word.WriteRune(r)
			inWord = true
		case inWord:
			words, inWord = append(words, word.String()), false
			word.Reset()
		}
	}
	if quote != 0 {
		return nil, fmt.Errorf("%q has an unclosed quote", line)
	}
	if len(words) == 0 {
		return nil, fmt.Errorf("%q is not a command", line)
	}
	return words, nil
}
