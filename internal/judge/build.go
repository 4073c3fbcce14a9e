package judge

import (
	"cmp"
	"context"
	"fmt"
	"go/build"
	"go/token"
	"maps"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"

	"example.com/weld/bundler"
	"example.com/weld/internal/diag"
	"example.com/weld/internal/gobuild"
	"example.com/weld/internal/judge/driver"
	"example.com/weld/internal/judge/process"
	"example.com/weld/internal/text/lazyregexp"
	"example.com/weld/internal/workspace"
)

// A Program is the command line that starts a built program, or nil for none. It
// is valid until its Judge is closed.
type Program []string

// fastBuild leaves out debug information, which halves the time to link.
// Stack traces do not need it.
var fastBuild = []string{"build", "-gcflags=-dwarf=false", "-ldflags=-s -w"}

// BuildModule builds the modular solution, with the build tags that its bundle
// would have. Compile errors are a [diag.List].
func (j *Judge) BuildModule(ctx context.Context) (Program, error) {
	scratch, err := os.MkdirTemp(j.dir.Path, "module-")
	if err != nil {
		return nil, err
	}
	source := filepath.Join(j.settings.Bundle.Dir, j.settings.Bundle.File)
	var driverArgs []string
	if j.settings.Bundle.LeetCode {
		if driverArgs, err = j.driverArgs(source, scratch, false); err != nil {
			return nil, err
		}
	}
	return j.buildPackage(ctx, source, scratch, driverArgs)
}

// buildPackage builds a folder, or a Go file alone, into scratch. moreArgs come just before it.
func (j *Judge) buildPackage(
	ctx context.Context, source, scratch string, moreArgs []string, moreTags ...string,
) (Program, error) {
	local, err := j.localGo()
	if err != nil {
		return nil, err
	}
	dir, pattern, env := source, ".", []string{local.moduleFlags}
	if workspace.IsFile(source) {
		dir, pattern = filepath.Dir(source), source
	} else if p, _ := build.ImportDir(dir, 0); len(p.CgoFiles) == 0 && len(p.CFiles)+len(p.CXXFiles) > 0 {
		env = append(env, "CGO_ENABLED=0") // or go would refuse a package with a brute.cpp in its folder
	}
	tags := gobuild.Tags(slices.Concat(j.settings.Bundle.Tags, moreTags))
	// Without -buildmode=exe, go would write a package other than main as an archive.
	args := []string{"go", "-buildmode=exe", "-buildvcs=false", "-tags=" + strings.Join(tags, ",")}
	args = slices.Concat(args, moreArgs, []string{pattern})
	return compile(ctx, process.Command{Args: args, Dir: dir, Env: env}, scratch, "")
}

// BuildBundle compiles a bundle alone, in an empty directory outside any module,
// with the judge's own go command if its profile names one. Compile errors are a
// [diag.List], in which the bundle is called main.go.
func (j *Judge) BuildBundle(ctx context.Context, bundle *bundler.Result) (Program, error) {
	return j.buildAlone(ctx, j.settings.Judge.GoCommand, programFiles(bundle), bundle.KeptImports)
}

const bundleFile = "main.go"

// programFiles returns the files that make a program of a bundle, by their names.
func programFiles(bundle *bundler.Result) map[string][]byte {
	files := map[string][]byte{bundleFile: bundle.Compilable()}
	if bundle.Function != "" {
		files[driver.FileName] = driver.Source(bundle.Function)
	}
	return files
}

// buildAlone compiles a bundle's files, by their names, with judgesGo or else the local Go.
func (j *Judge) buildAlone(
	ctx context.Context, judgesGo string, sources map[string][]byte, keptImports []string,
) (Program, error) {
	local, err := j.localGo()
	if err != nil {
		return nil, err
	}
	scratch, err := os.MkdirTemp(j.dir.Path, "bundle-")
	if err != nil {
		return nil, err
	}
	// The go command takes the nearest go.mod, and ignores one that it finds in
	// the temporary directory. So this one hides any module further up.
	files := map[string][]byte{filepath.Join(scratch, "go.mod"): nil}
	dir, args := filepath.Join(scratch, "src"), []string{cmp.Or(judgesGo, local.command)}
	for _, name := range slices.Sorted(maps.Keys(sources)) {
		path := filepath.Join(dir, name)
		files[path], args = sources[name], append(args, path)
	}
	if err := writeFiles(files); err != nil {
		return nil, err
	}
	c := process.Command{Args: args, Dir: dir, Env: []string{
		"TMPDIR=" + scratch, "TMP=" + scratch, noFlags,
		"GOROOT=", "GOTOOLCHAIN=local", "GO111MODULE=on", "GOWORK=off", "GOPROXY=off",
	}}
	if judgesGo != "" {
		c.Env = append(c.Env, "GOEXPERIMENT=") // the user's are those of another version
	}
	// The judge provides the kept packages. Here they come from the user's module.
	switch {
	case len(keptImports) == 0:
	case judgesGo == "":
		c.Dir, c.Env = j.settings.Bundle.Dir, []string{"GOROOT=", "GOTOOLCHAIN=local", local.moduleFlags}
	default:
		if err := j.copyKeptImports(ctx, c, keptImports); err != nil {
			return nil, err
		}
	}
	return compile(ctx, c, scratch, filepath.Join(dir, bundleFile))
}

// compile runs "go build". c.Args holds the go command, then the arguments that
// follow "build". bundlePath is empty unless a bundle is being compiled.
func compile(ctx context.Context, c process.Command, scratch, bundlePath string) (Program, error) {
	program := programIn(scratch)
	c.Args = slices.Concat(c.Args[:1], fastBuild, []string{"-o", program}, c.Args[1:])
	// With GOTMPDIR here, even an interrupted build leaves nothing behind.
	c.Env = slices.Concat(c.Env, hostEnv(), []string{"GOTMPDIR=" + scratch})
	if os.Getenv("GOGC") == "" {
		c.Env = append(c.Env, "GOGC=800") // the compiler and linker exit before memory matters
	}
	result, err := process.Run(ctx, c)
	if err != nil {
		return nil, err
	}
	if !result.Success() {
		output := strings.TrimSpace(buildNoise().ReplaceAllString(string(result.Stderr)+string(result.Stdout), ""))
		if output == "" {
			output = fmt.Sprintf("%s build: %s", c.Args[0], result.Status())
		}
		return nil, parseCompileErrors(output, c.Dir, bundlePath)
	}
	return Program{program}, nil
}

var (
	buildNoise = lazyregexp.New(`(?m)^(# .*|go: warning: ignoring go\.mod in system temp root.*)\n`)
	// compileError matches file:line:column: message. The file may have a drive, and the column may be missing.
	compileError = lazyregexp.New(`^((?:[A-Za-z]:)?[^:]+\.go):(\d+)(?::(\d+))?: (.*)`)
)

// parseCompileErrors parses the output of a go command that ran in dir. An
// indented line is a note on the line before it.
func parseCompileErrors(output, dir, bundlePath string) diag.List {
	var list diag.List
	for line := range strings.Lines(output) {
		d := diag.Diagnostic{Message: strings.Trim(line, "\t\r\n")}
		if match := compileError().FindStringSubmatch(d.Message); match != nil {
			d.Pos, d.Message = token.Position{Filename: workspace.Abs(dir, match[1])}, match[4]
			d.Pos.Line, _ = strconv.Atoi(match[2])
			d.Pos.Column, _ = strconv.Atoi(match[3])
			if d.Pos.Filename == bundlePath {
				d.Pos.Filename = bundleFile
			}
		}
		if last := len(list) - 1; last >= 0 && strings.HasPrefix(line, "\t") {
			list[last].Notes = append(list[last].Notes, d)
		} else {
			list = append(list, d)
		}
	}
	return list
}

// programIn returns the path of the program that is built in a folder.
func programIn(scratch string) string {
	if runtime.GOOS == "windows" {
		return filepath.Join(scratch, "program.exe")
	}
	return filepath.Join(scratch, "program")
}

func writeFiles(files map[string][]byte) error {
	for path, data := range files {
		if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
			return err
		}
		if err := os.WriteFile(path, data, 0o666); err != nil {
			return err
		}
	}
	return nil
}
