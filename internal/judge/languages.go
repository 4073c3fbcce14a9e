package judge

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"syscall"

	"example.com/weld/internal/cache"
	"example.com/weld/internal/judge/process"
	"example.com/weld/internal/judge/shrink"
	"example.com/weld/internal/text/excerpt"
	"example.com/weld/internal/text/lazyregexp"
	"example.com/weld/internal/workspace"
)

// defaultCompiler returns the command for a language that no setting gives one.
// Accepted solutions often open files of their own unless ONLINE_JUDGE is defined.
func defaultCompiler(language workspace.Language) []string {
	switch {
	case language == workspace.CPP:
		return []string{"g++", "-O2", "-std=gnu++2a", "-DONLINE_JUDGE"}
	case language == workspace.C:
		return []string{"gcc", "-O2", "-DONLINE_JUDGE"}
	case language == workspace.Rust:
		return []string{"rustc", "-O", "--edition=2021"}
	case runtime.GOOS == "windows":
		return []string{"python"}
	}
	return []string{"python3"}
}

// compilerArgs returns the arguments that make a compiler write a program, and
// in depFile the list of the files that it read.
func compilerArgs(language workspace.Language, source, program, depFile string) []string {
	if language == workspace.Rust {
		return []string{source, "-o", program, "--crate-name=helper", "--emit=link,dep-info=" + depFile}
	}
	return []string{source, "-o", program, "-MMD", "-MF", depFile, "-lm"}
}

// compiler returns the compiler or the interpreter for a source file.
func (j *Judge) compiler(language workspace.Language, source string) (workspace.Command, error) {
	c := j.settings.Compilers[language]
	if len(c.Args) == 0 {
		c = workspace.Command{Args: defaultCompiler(language), Dir: filepath.Dir(source)}
	}
	path, err := exec.LookPath(c.Args[0])
	if err != nil {
		const format = "%s needs %s, which was not found; install it, or name another with %s in %s"
		return c, fmt.Errorf(format, source, c.Args[0], language.CommandKey(), workspace.ConfigFile)
	}
	c.Args = slices.Concat([]string{path}, c.Args[1:])
	return c, nil
}

func (j *Judge) pythonProgram(source string) (Program, error) {
	if len(j.settings.Compilers[workspace.Python].Args) == 0 && namesItsInterpreter(source) {
		return Program{source}, nil
	}
	c, err := j.compiler(workspace.Python, source)
	return append(Program(c.Args).withAbsolutePaths(c.Dir), source), err
}

// A first line that ends in CRLF names no interpreter that the system can find.
var shebang = lazyregexp.New(`^#![^\r\n]*\n`)

func namesItsInterpreter(script string) bool {
	_, err := exec.LookPath(script)
	text, _ := os.ReadFile(script)
	return err == nil && runtime.GOOS != "windows" && shebang().Match(text)
}

// compileSource compiles a C, C++ or Rust file. The program is cached until the
// command, the compiler, the file or one that it includes changes.
func (j *Judge) compileSource(ctx context.Context, language workspace.Language, source string) (Program, error) {
	compiler, err := j.compiler(language, source)
	if err != nil {
		return nil, err
	}
	scratch, err := os.MkdirTemp(j.dir.Path, "helper-")
	if err != nil {
		return nil, err
	}
	program, depFile := programIn(scratch), filepath.Join(scratch, "dependencies")
	compile := func() ([]byte, []string, error) {
		args := slices.Concat(compiler.Args, compilerArgs(language, source, program, depFile))
		env := []string{"TMPDIR=" + scratch, "TMP=" + scratch} // an interrupted compiler leaves nothing behind
		result, err := process.Run(ctx, process.Command{Args: args, Dir: compiler.Dir, Env: env})
		if err != nil {
			return nil, nil, err
		}
		if !result.Success() {
			const maxLines, width = 30, 300
			output := excerpt.Head(slices.Concat(result.Stderr, result.Stdout), maxLines, width)
			return nil, nil, fmt.Errorf("%s does not compile:\n%s", source, strings.Join(output, "\n"))
		}
		executable, err := os.ReadFile(program)
		return executable, readDepFile(depFile, compiler.Dir), err
	}
	cached := cache.Derived[[]byte]{Key: source, Known: []string{source}, Compute: compile, Digest: cache.FileDigest}
	executable, err := cached.Get(cache.Open().ForProgram(compiler.Args[0]).Scope(compiler.Args...).Scope(compiler.Dir))
	if err != nil {
		return nil, err
	}
	return Program{program}, writeExecutable(program, executable)
}

var (
	// depPath matches a path in a makefile, where a backslash comes before a blank or #.
	depPath   = lazyregexp.New(`(?:\\ |\S)+`)
	depEscape = strings.NewReplacer(`\ `, " ", `\#`, "#", "$$", "$")
)

// readDepFile returns the prerequisites of a makefile's first rule. If it cannot
// find them all, it returns none, and the program is not cached.
func readDepFile(path, dir string) []string {
	text, _ := os.ReadFile(path)
	joined := strings.NewReplacer("\\\r\n", " ", "\\\n", " ").Replace(string(text))
	rule, _, _ := strings.Cut(joined, "\n")
	_, prerequisites, _ := strings.Cut(rule, ": ")
	paths := depPath().FindAllString(prerequisites, -1)
	for i, path := range paths {
		if paths[i] = workspace.Abs(dir, depEscape.Replace(path)); !workspace.Exists(paths[i]) {
			return nil
		}
	}
	return paths
}

// buildGoHelper builds a Go folder or file. The go command caches all but the
// link, which it skips if it finds its output up to date. So it gets the last one.
func (j *Judge) buildGoHelper(ctx context.Context, h workspace.Helper, source string) (Program, error) {
	scratch, err := os.MkdirTemp(j.dir.Path, "helper-")
	if err != nil {
		return nil, err
	}
	programs := cache.Open().Scope("Go helpers")
	last, cached := programs.Get(source)
	if cached {
		if err := writeExecutable(programIn(scratch), last); err != nil {
			return nil, err
		}
	}
	var driverArgs []string
	if j.needsDriver(h, source) {
		if driverArgs, err = j.driverArgs(source, scratch, true); err != nil {
			return nil, err
		}
	}
	program, err := j.buildPackage(ctx, source, scratch, driverArgs, shrink.BuildTag)
	if err != nil {
		return nil, err
	}
	if built, err := os.ReadFile(program[0]); err == nil && !bytes.Equal(built, last) {
		programs.Put(source, built)
	}
	return program, nil
}

// writeExecutable starts no process meanwhile. A child would inherit the open
// file, and running it could then fail with "text file busy".
func writeExecutable(path string, executable []byte) error {
	syscall.ForkLock.RLock()
	defer syscall.ForkLock.RUnlock()
	return os.WriteFile(path, executable, 0o777)
}
