package scaffold

import (
	"context"
	"errors"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"maps"
	"os"
	"path"
	"slices"
	"strings"

	"example.com/weld/internal/diag"
	"example.com/weld/internal/text/textfile"
	"example.com/weld/internal/workspace"
)

// maxLibraryFileSize is the size past which a file of lib/ or templates/ is not read, and counts as edited.
const maxLibraryFileSize = 16 << 20

// A Plan is what an upgrade does. Paths in it are absolute.
type Plan struct {
	Changes []Change
	Edited  []Edited
	Held    []Held

	*writer
	library  library
	records  []record // the workspace's own, then that of the first release
	upToDate record   // the files that need no change
}

// A Change is made to one file, which the user has not edited.
type Change struct {
	Kind ChangeKind
	Path string

	name     string // in weld's library; Path differs if the user renamed the file
	old, new []byte
}

func (c Change) altersFile() bool { return c.Kind != Add }

// ChangeKind says what happens to a file.
type ChangeKind string

// The kinds of change.
const (
	Add     ChangeKind = "add"
	Replace ChangeKind = "replace"
	Remove  ChangeKind = "remove"
)

// Edited is a file that stays as the user left it.
type Edited struct {
	Path string
	// Text is nil if the file is not text. Latest is weld's version, or nil if weld has retired the file.
	Text, Latest []byte
	// Current reports whether the user edited the latest version, and so misses nothing.
	Current bool
}

// Held is a folder that stays as it is.
type Held struct {
	Dir string
	// Reason has the errors that its changes would cause. It is nil for a package of the user's own.
	Reason diag.List
}

// PlanUpgrade works out how to bring a workspace's lib/ and templates/ up to this weld's. It changes nothing.
func PlanUpgrade(ctx context.Context, ws *workspace.Workspace) (*Plan, error) {
	w, err := newWriter(ws)
	if err != nil {
		return nil, err
	}
	p, err := w.newPlan()
	if err != nil {
		return nil, err
	}
	if len(p.upToDate)+len(p.Edited) == 0 && !slices.ContainsFunc(p.Changes, Change.altersFile) {
		return nil, errors.New(ws.Root + " has none of weld's lib/ and templates/; weld init adds them")
	}
	return p, p.holdBackWhatBreaks(ctx)
}

// Blocked reports whether there were changes to make, and each would cause an error.
func (p *Plan) Blocked() bool {
	return len(p.Changes) == 0 && slices.ContainsFunc(p.Held, func(h Held) bool { return h.Reason != nil })
}

func (w *writer) newPlan() (*Plan, error) {
	files, err := w.library()
	if err != nil {
		return nil, err
	}
	own, err := w.readRecord()
	if err != nil {
		return nil, err
	}
	released, err := parseRecord("released.sum", firstRelease)
	if err != nil {
		return nil, err
	}
	p := &Plan{writer: w, library: files, records: []record{own, released}, upToDate: record{}}
	names := slices.Collect(maps.Keys(files))
	for _, r := range p.records {
		names = slices.AppendSeq(names, maps.Keys(r))
	}
	slices.Sort(names)
	for _, name := range slices.Compact(names) {
		if err := p.planFile(name); err != nil {
			return nil, err
		}
	}
	p.avoidOwnPackages()
	return p, nil
}

// avoidOwnPackages adds nothing to a package that the user made before weld had one of that name.
func (p *Plan) avoidOwnPackages() {
	fromWeld := map[string]bool{}
	for _, r := range append(p.records, p.upToDate) {
		for name := range r {
			fromWeld[path.Dir(name)] = true
		}
	}
	for _, c := range slices.Clone(p.Changes) {
		if dir := path.Dir(c.name); !fromWeld[dir] && workspace.HasGoFiles(p.abs(dir)) {
			p.hold(p.abs(dir), nil)
		}
	}
}

func (p *Plan) planFile(name string) error {
	latest, file := p.library[name], p.abs(name)
	info, err := os.Lstat(file)
	if errors.Is(err, fs.ErrNotExist) {
		if file = p.renamed(name); file == "" {
			if latest != nil {
				p.Changes = append(p.Changes, Change{Kind: Add, Path: p.abs(name), name: name, new: latest})
			} else if p.records[0][name] != "" {
				p.upToDate[name] = ""
			}
			return nil
		}
		info, err = os.Lstat(file)
	}
	if err != nil {
		return err
	}
	var text []byte
	if info.Mode().IsRegular() || info.Mode()&fs.ModeSymlink != 0 {
		text, _ = textfile.Read(file, maxLibraryFileSize) // what cannot be read counts as edited
	}
	switch sum := p.sum(text); {
	case latest != nil && sum == p.sum(latest):
		p.upToDate[name] = sum
	case !p.isGiven(name, sum) || !info.Mode().IsRegular(): // the target of a link may be shared
		current := latest != nil && p.given(name) == p.sum(latest)
		p.Edited = append(p.Edited, Edited{Path: file, Text: text, Latest: latest, Current: current})
	case latest == nil:
		p.Changes = append(p.Changes, Change{Kind: Remove, Path: file, name: name, old: text})
	default:
		p.Changes = append(p.Changes, Change{Kind: Replace, Path: file, name: name, old: text, new: latest})
	}
	return nil
}

// given returns the sum of the version of a file that the workspace was last given, or "".
func (p *Plan) given(name string) string {
	for _, r := range p.records {
		if r[name] != "" {
			return r[name]
		}
	}
	return ""
}

// isGiven reports whether weld once wrote a file with some sum under a name.
func (p *Plan) isGiven(name, sum string) bool {
	return slices.ContainsFunc(p.records, func(r record) bool { return r[name] == sum })
}

// wasGiven reports whether a change only restores a file, in the version that the workspace had.
func (p *Plan) wasGiven(c Change) bool { return p.given(c.name) == p.sum(c.new) }

// renamed returns the path that the user gave to a missing Go file, or "". It is a file
// beside it that is not weld's, and is a version of it or declares most of what it does.
func (p *Plan) renamed(name string) string {
	if path.Ext(name) != ".go" {
		return ""
	}
	entries, _ := os.ReadDir(p.abs(path.Dir(name)))
	for _, entry := range entries {
		other := path.Join(path.Dir(name), entry.Name())
		if !workspace.IsSourceFile(entry.Name()) || p.library[other] != nil || p.given(other) != "" {
			continue
		}
		text, err := textfile.Read(p.abs(other), maxLibraryFileSize)
		if err != nil {
			continue
		}
		if p.isGiven(name, p.sum(text)) || p.given(name) != "" && declaresMost(text, p.library[name]) {
			return p.abs(other)
		}
	}
	return ""
}

// declaresMost reports whether a Go file declares at least half of the names that the original does.
func declaresMost(text, original []byte) bool {
	declared, wanted := declarations(text), declarations(original)
	shared := 0
	for name := range wanted {
		if declared[name] {
			shared++
		}
	}
	return shared > 0 && 2*shared >= len(wanted)
}

// declarations returns the names of a Go file's functions, methods and types.
func declarations(text []byte) map[string]bool {
	names := map[string]bool{}
	file, _ := parser.ParseFile(token.NewFileSet(), "", string(text), parser.SkipObjectResolution)
	for n := range ast.Preorder(file) {
		switch n := n.(type) {
		case *ast.TypeSpec:
			names[n.Name.Name] = true
		case *ast.FuncDecl:
			receiver := ""
			if n.Recv.NumFields() > 0 {
				receiver, _, _ = strings.Cut(types.ExprString(n.Recv.List[0].Type), "[")
			}
			names[receiver+"."+n.Name.Name] = true
		}
	}
	return names
}
