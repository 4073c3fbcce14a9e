package watch

import (
	"context"
	"path/filepath"
	"strings"

	"example.com/weld/internal/judge/process"
	"example.com/weld/internal/workspace"
)

// AddSource adds a package's folder, or one Go file.
func (s *Set) AddSource(path string) {
	if workspace.IsFile(path) {
		s.AddFiles(path)
	} else {
		s.AddPackage(path)
	}
}

// AddProgram adds a package's folder or one Go file, and all that it imports, except the
// standard library. That includes a package of the workspace that is imported but
// has yet to be written.
func (s *Set) AddProgram(ctx context.Context, w *workspace.Workspace, source string) {
	s.AddSource(source)
	dir, pattern := source, "."
	if workspace.IsFile(source) {
		dir, pattern = filepath.Dir(source), source
	}
	const format = "{{if and .DepOnly (not .Standard)}}{{.ImportPath}} {{.Dir}}{{end}}"
	// Errors are ignored: the save that fixes one triggers another run.
	args := []string{"go", "list", "-e", "-deps", "-f", format, pattern}
	listed, _ := process.Run(ctx, process.Command{Args: args, Dir: dir})
	module, _, _ := w.Module()
	for line := range strings.Lines(string(listed.Stdout)) {
		path, folder, _ := strings.Cut(strings.TrimRight(line, "\r\n"), " ")
		if rest, ok := strings.CutPrefix(path, module+"/"); ok && folder == "" {
			folder = filepath.Join(w.Root, filepath.FromSlash(rest))
		}
		if folder != "" {
			s.AddPackage(folder)
		}
	}
}
