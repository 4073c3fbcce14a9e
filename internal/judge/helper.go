package judge

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"example.com/weld/internal/workspace"
)

// BuildHelper returns the program that runs a helper, compiling it if need be.
func (j *Judge) BuildHelper(ctx context.Context, h workspace.Helper) (Program, error) {
	words, err := h.Words()
	if err != nil {
		return nil, err
	}
	var program Program
	switch source, language := h.Source(); {
	case language == "":
		program, err = findExecutable(h.Dir, words[0])
	case !workspace.Exists(source):
		err = fmt.Errorf("there is no file %s", source)
	case language == workspace.Go:
		program, err = j.buildGoHelper(ctx, h, source)
	case language == workspace.Python:
		program, err = j.pythonProgram(source)
	default:
		program, err = j.compileSource(ctx, language, source)
	}
	if err != nil {
		return nil, err
	}
	return append(program, words[1:]...), nil
}

// findExecutable looks for a program in dir, and for a bare name on the PATH too.
func findExecutable(dir, name string) (Program, error) {
	path := workspace.Abs(dir, name)
	if !workspace.Exists(path) && filepath.Base(name) == name {
		path = name
	}
	path, err := exec.LookPath(path)
	if errors.Is(err, fs.ErrPermission) {
		const advice = `compile it, chmod +x it, or name its interpreter, as in "ruby check.rb"`
		return nil, fmt.Errorf("%s is not executable; %s", name, advice)
	}
	return Program{path}, err
}

// workDirFor returns where a generator or a brute force runs. A command runs where
// it was written, so that it works as it does in a shell. Others run in scratch.
func workDirFor(h workspace.Helper, scratch string) string {
	if _, language := h.Source(); h.IsSet() && language == "" {
		return h.Dir
	}
	return scratch
}

// withAbsolutePaths returns a command line that was written for dir, so that it can run in another folder.
func (p Program) withAbsolutePaths(dir string) Program {
	p = slices.Clone(p)
	for i, word := range p {
		path := workspace.Abs(dir, word)
		if strings.ContainsAny(word, "./"+string(os.PathSeparator)) && workspace.Exists(path) {
			p[i] = path
		}
	}
	return p
}
