package toolchain

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"go/token"
	"go/types"
	"io"
	"os"
	"strings"

	"golang.org/x/tools/go/gcexportdata"
	"golang.org/x/tools/go/packages"
)

// An Importer imports standard packages from export data. Importing one package
// can add to another, so each goroutine needs an Importer of its own.
type Importer struct {
	ctx       context.Context
	toolchain *Toolchain
	fset      *token.FileSet
	packages  map[string]*types.Package
	fetched   map[string]export
}

// An export is a package's export data, or the reason why that cannot be read.
type export struct {
	data []byte
	err  error
}

// NewImporter returns an importer that records positions in fset.
func (t *Toolchain) NewImporter(ctx context.Context, fset *token.FileSet) *Importer {
	return &Importer{ctx, t, fset, map[string]*types.Package{"unsafe": types.Unsafe}, map[string]export{}}
}

// Import returns a standard package.
func (im *Importer) Import(path string) (*types.Package, error) {
	if im.complete(path) {
		return im.packages[path], nil
	}
	if err := im.Fetch([]string{path}); err != nil {
		return nil, err
	}
	if err := im.fetched[path].err; err != nil {
		reason := cmp.Or(im.toolchain.MismatchAdvice(), err.Error())
		return nil, fmt.Errorf("cannot read the types of %s: %s", path, reason)
	}
	return gcexportdata.Read(bytes.NewReader(im.fetched[path].data), im.fset, im.packages, path)
}

func (im *Importer) complete(path string) bool {
	return im.packages[path] != nil && im.packages[path].Complete()
}

// Fetch gets the export data of packages that are about to be imported, with one
// run of the go command for all that the cache lacks.
func (im *Importer) Fetch(paths []string) error {
	var missing []string
	for _, path := range paths {
		if _, ok := im.fetched[path]; ok || im.complete(path) {
			continue
		}
		if data, ok := im.toolchain.cache.Get("export " + path); ok {
			im.fetched[path] = export{data: data}
		} else {
			missing = append(missing, path)
		}
	}
	if len(missing) == 0 {
		return nil
	}
	loaded, err := packages.Load(&packages.Config{
		Context: im.ctx,
		Mode:    packages.NeedName | packages.NeedExportFile,
		Dir:     im.toolchain.dir,
		Env:     append(append(os.Environ(), judgeEnv...), "GOPACKAGESDRIVER=off"),
	}, missing...)
	if err != nil {
		return fmt.Errorf("compiling %s: %w", strings.Join(missing, ", "), err)
	}
	for _, pkg := range loaded {
		if len(pkg.Errors) > 0 {
			return fmt.Errorf("compiling %s: %s", pkg.PkgPath, pkg.Errors[0].Msg)
		}
		data, err := exportData(pkg.ExportFile)
		if err != nil {
			return fmt.Errorf("reading the types of %s: %w", pkg.PkgPath, err)
		}
		im.store(pkg.PkgPath, data)
	}
	return nil
}

// store keeps a package's export data, if that can be read. A failed read would leave part of
// the package among the imported ones, and a second read would take that for the whole.
func (im *Importer) store(path string, data []byte) {
	data, err := typesOnly(data, path)
	if im.fetched[path] = (export{data, err}); err == nil {
		im.toolchain.cache.Put("export "+path, data)
	}
}

// exportData reads an export file, which up to Go 1.27 is the compiler's archive.
func exportData(name string) ([]byte, error) {
	data, err := os.ReadFile(name)
	if err != nil || !bytes.HasPrefix(data, []byte("!<arch>\n")) {
		return data, err
	}
	r, err := gcexportdata.NewReader(bytes.NewReader(data)) //nolint:staticcheck // nothing else reads those archives
	if err != nil {
		return nil, err
	}
	return io.ReadAll(r)
}

// typesOnly returns export data without the function bodies that the compiler keeps
// for inlining. That is a fifth of the size, and quicker to import.
func typesOnly(data []byte, path string) ([]byte, error) {
	var out bytes.Buffer
	fset := token.NewFileSet()
	pkg, err := gcexportdata.Read(bytes.NewReader(data), fset, map[string]*types.Package{}, path)
	if err != nil || gcexportdata.Write(&out, fset, pkg) != nil {
		return data, err
	}
	return out.Bytes(), nil
}
