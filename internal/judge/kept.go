package judge

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/mod/modfile"
	"golang.org/x/mod/module"

	"example.com/weld/internal/gobuild"
	"example.com/weld/internal/judge/process"
	"example.com/weld/internal/text/lazyregexp"
)

// A keptPackage is what "go list" says of a package that the judge provides.
type keptPackage struct {
	ImportPath, Dir string
	Module          *struct{ Path, GoVersion string } // nil in the standard library
	EmbedFiles      []string
}

// copyKeptImports makes build.Dir a module from which the judge's go command,
// which build runs, can import the given packages. That command cannot use the
// user's own module, whose go.mod may ask for a newer Go.
func (j *Judge) copyKeptImports(ctx context.Context, build process.Command, imports []string) error {
	newest, err := languageVersion(ctx, build)
	if err != nil {
		return err
	}
	packages, err := j.listWithDependencies(ctx, imports)
	if err != nil {
		return err
	}
	files, moduleDirs := map[string][]byte{}, map[string]string{}
	mainMod := moduleFile("weld.invalid/bundle", newest)
	for _, p := range packages {
		dir, known := moduleDirs[p.Module.Path]
		if !known {
			dir = "kept" + strconv.Itoa(len(moduleDirs))
			moduleDirs[p.Module.Path] = dir
			language := min(gobuild.ModuleLanguage(p.Module.GoVersion), newest)
			files[filepath.Join(build.Dir, dir, "go.mod")] = moduleFile(p.Module.Path, language)
			mainMod = appendReplacement(mainMod, p.Module.Path, "./"+dir)
		}
		inModule := strings.TrimPrefix(p.ImportPath, p.Module.Path)
		if err := p.readFiles(files, filepath.Join(build.Dir, dir, inModule)); err != nil {
			return err
		}
	}
	files[filepath.Join(build.Dir, "go.mod")] = mainMod
	return writeFiles(files)
}

var goRelease = lazyregexp.New(`go1\.\d+`)

// languageVersion returns the version of the go command that build runs.
func languageVersion(ctx context.Context, build process.Command) (gobuild.Version, error) {
	build.Args = []string{build.Args[0], "version"}
	output, err := runGo(ctx, build)
	if err != nil {
		return 0, err
	}
	version, ok := gobuild.ParseVersion(string(goRelease().Find(output)))
	if !ok {
		return 0, fmt.Errorf("%s is not a go command: its version is %q", build.Args[0], output)
	}
	return version, nil
}

// listWithDependencies lists packages and all that they import, without the standard library.
func (j *Judge) listWithDependencies(ctx context.Context, imports []string) ([]keptPackage, error) {
	local, err := j.localGo()
	if err != nil {
		return nil, err
	}
	args := append([]string{"go", "list", "-deps", "-json=ImportPath,Dir,Module,EmbedFiles", "--"}, imports...)
	env := append(hostEnv(), local.moduleFlags)
	output, err := runGo(ctx, process.Command{Args: args, Dir: j.settings.Bundle.Dir, Env: env})
	if err != nil {
		return nil, err
	}
	var packages []keptPackage
	for decoder := json.NewDecoder(bytes.NewReader(output)); decoder.More(); {
		var p keptPackage
		if err := decoder.Decode(&p); err != nil {
			return nil, err
		}
		if p.Module != nil {
			packages = append(packages, p)
		}
	}
	return packages, nil
}

// readFiles adds the package's sources to files, under the folder to. It takes
// those of every build constraint, since the judge's Go may choose other ones.
func (p keptPackage) readFiles(files map[string][]byte, to string) error {
	entries, err := os.ReadDir(p.Dir)
	if err != nil {
		return err
	}
	names := slices.Clone(p.EmbedFiles)
	for _, entry := range entries {
		isSource := slices.Contains([]string{".go", ".s", ".h", ".c"}, filepath.Ext(entry.Name()))
		if isSource && !entry.IsDir() && !strings.HasSuffix(entry.Name(), "_test.go") {
			names = append(names, entry.Name())
		}
	}
	for _, name := range names {
		if files[filepath.Join(to, name)], err = os.ReadFile(filepath.Join(p.Dir, name)); err != nil {
			return err
		}
	}
	return nil
}

func moduleFile(path string, language gobuild.Version) []byte {
	return fmt.Appendf(nil, "module %s\n\ngo %s\n", modfile.AutoQuote(path), language)
}

// appendReplacement adds to a go.mod a module that is in a local folder.
func appendReplacement(goMod []byte, path, dir string) []byte {
	major := "v0"
	if _, suffix, _ := module.SplitPathVersion(path); suffix != "" {
		major = module.PathMajorPrefix(suffix)
	}
	return fmt.Appendf(goMod, "\nrequire %s %s.0.0\nreplace %[1]s => %[3]s\n", modfile.AutoQuote(path), major, dir)
}
