package scaffold

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"go/version"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/mod/modfile"
	"golang.org/x/mod/module"

	"example.com/weld/internal/gobuild"
	"example.com/weld/internal/workspace"
)

const (
	// DefaultModule is the module path of a workspace that is given none.
	DefaultModule = "contest"
	// libraryGo is the oldest Go that builds all of the library.
	libraryGo gobuild.Version = 23
)

// Initialized is what [Init] did.
type Initialized struct {
	Module  string
	Created []string // absolute paths
	Notes   []string // to tell the user
}

// CheckModulePath returns an error unless a workspace can have this module path.
func CheckModulePath(path string) error {
	if slices.Contains([]string{"go", "toolchain", "std", "cmd"}, path) {
		return fmt.Errorf("the module path %q is reserved by Go", path)
	}
	return module.CheckImportPath(path)
}

// Init makes the absolute directory dir a workspace, or adds what it lacks. An
// empty modulePath means that of its go.mod, or else [DefaultModule].
func Init(ctx context.Context, dir, modulePath string) (*Initialized, error) {
	w := &writer{root: dir}
	goVersion, err := w.initModule(ctx, modulePath)
	if err != nil {
		return nil, err
	}
	notes, err := w.completeLibrary(ctx)
	if err != nil {
		return nil, err
	}
	files, err := w.embeddedTemplate("workspace")
	if err != nil {
		return nil, err
	}
	if err := w.instantiate(files, ".", strings.NewReplacer()); err != nil {
		return nil, err
	}
	done := &Initialized{Module: w.module, Created: w.created, Notes: notes}
	if gobuild.ModuleLanguage(goVersion) < libraryGo {
		const format = "go.mod says go %s, and parts of lib/ need %s or later: " +
			"update Go if need be, then raise the go line"
		done.Notes = append(done.Notes, fmt.Sprintf(format, goVersion, libraryGo))
	}
	return done, nil
}

// completeLibrary adds the files of lib/ and templates/ that the workspace lacks, unless they would break it.
func (w *writer) completeLibrary(ctx context.Context) (notes []string, err error) {
	plan, err := w.newPlan()
	if err != nil {
		return nil, err
	}
	outdated := slices.ContainsFunc(plan.Changes, Change.altersFile)
	plan.Changes = slices.DeleteFunc(plan.Changes, Change.altersFile)
	if outdated { // new files may need the new versions of old ones
		plan.Changes = slices.DeleteFunc(plan.Changes, func(c Change) bool { return !plan.wasGiven(c) })
		notes = append(notes, "lib/ and templates/ are from another version of weld; run weld upgrade")
	}
	if plan.joinsExistingCode() {
		if err := plan.holdBackWhatBreaks(ctx); err != nil {
			return nil, err
		}
	}
	for _, held := range plan.Held {
		dir, _ := filepath.Rel(w.root, held.Dir)
		reason := "it is a package of your own"
		if held.Reason != nil {
			reason = "that would cause an error: " + held.Reason[0].String()
		}
		notes = append(notes, fmt.Sprintf("added nothing to %s, as %s", dir, reason))
	}
	for _, change := range plan.Changes {
		w.created = append(w.created, change.Path)
	}
	return notes, plan.Apply()
}

// initModule reads go.mod, or writes one for the installed go command, which
// then needs no download. It returns the version on the go line.
func (w *writer) initModule(ctx context.Context, modulePath string) (string, error) {
	if workspace.Exists(w.abs("go.mod")) {
		existing, goVersion, err := (&workspace.Workspace{Root: w.root}).Module()
		if err == nil && modulePath != "" && modulePath != existing {
			err = fmt.Errorf("%s is already the module %s; leave out --module to add to it", w.root, existing)
		}
		w.module = existing
		return goVersion, err
	}
	if workspace.IsFile(w.root) {
		return "", errors.New(w.root + " is a file, not a directory")
	}
	w.module = cmp.Or(modulePath, DefaultModule)
	if err := CheckModulePath(w.module); err != nil {
		return "", err
	}
	goVersion := goLine(installedGo(ctx))
	goMod := fmt.Appendf(nil, "module %s\n\ngo %s\n", modfile.AutoQuote(w.module), goVersion)
	return goVersion, w.create("go.mod", goMod)
}

// installedGo returns the go command's version, or "" if it does not say.
func installedGo(ctx context.Context) string {
	cmd := exec.CommandContext(ctx, "go", "env", "GOVERSION")
	cmd.Dir = os.TempDir() // away from a go.mod that asks for another toolchain
	out, _ := cmd.Output()
	installed, _, _ := strings.Cut(strings.TrimSpace(string(out)), " ")
	return installed
}

// goLine returns the newest go line that both weld and the installed go accept.
func goLine(installed string) string {
	lang, newestGo := version.Lang(installed), gobuild.Newest.Lang()
	if lang == "" || version.Compare(lang, newestGo) > 0 {
		installed, lang = newestGo+".0", newestGo
	}
	// From 1.21 a go line names a release, and "1.N" is older than any 1.N.0.
	if version.Compare(lang, "go1.21") >= 0 && version.Compare(installed, lang+".0") >= 0 {
		lang += ".0"
	}
	return strings.TrimPrefix(lang, "go")
}
