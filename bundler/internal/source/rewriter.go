package source

import (
	"errors"
	"go/token"
	"go/types"
	"maps"
	"slices"
	"strconv"

	"example.com/weld/internal/diag"
	"example.com/weld/internal/gobuild"
)

// A Rewriter edits a [File], and finds the names that new code may use.
//
// New code gets each name that it does not declare from [Rewriter.Name],
// [Rewriter.Predeclared], [Rewriter.Qualified] or [Rewriter.Type]. These take the
// position where the name will stand, [token.NoPos] being the top level.
type Rewriter struct {
	*Editor
	File *File
	// Language is the one that the result is checked in. It starts as the file's.
	Language gobuild.Version

	taken    map[string]bool       // every name in the file, and those handed out
	numbered map[string]int        // the last number that Fresh tried for each base
	imported map[string]string     // path to name, of the imports to add
	declared Parts                 // to add at the end of the file
	hiding   map[types.Object]bool // declarations that hide a name which new code needs
	err      error
}

// Rewrite calls edit, and returns the edited file, checked again; or f itself
// if there were no edits.
//
// If a declaration hides a name that the new code needs, Rewrite renames the
// declaration and starts over. So edit may be called again, with a different
// r.File, and must keep no state between calls.
func (f *File) Rewrite(edit func(r *Rewriter) error) (*File, error) {
	for {
		r := f.newRewriter()
		if err := edit(r); err != nil {
			return nil, err
		}
		if len(r.hiding) == 0 {
			return r.apply()
		}
		var err error
		if f, err = f.renameAll(r.hiding); err != nil {
			return nil, err
		}
	}
}

// RewriteIfPossible is [File.Rewrite] for edits that are only for speed. If the new code
// cannot have a name or a type that it needs, it makes none of them, and returns f and the reason.
func (f *File) RewriteIfPossible(edit func(r *Rewriter)) (result *File, obstacle diag.List, err error) {
	result, err = f.Rewrite(func(r *Rewriter) error {
		edit(r)
		obstacle, _ = errors.AsType[diag.List](r.err)
		return r.err
	})
	if obstacle != nil {
		return f, obstacle, nil
	}
	return result, nil, err
}

func (f *File) newRewriter() *Rewriter {
	return &Rewriter{
		Editor: f.NewEditor(), File: f, Language: f.language,
		imported: map[string]string{}, hiding: map[types.Object]bool{},
	}
}

func (r *Rewriter) apply() (*File, error) {
	if r.err != nil {
		return nil, r.err
	}
	if len(r.edits) == 0 && len(r.declared) == 0 && len(r.imported) == 0 {
		return r.File, nil
	}
	for _, path := range slices.Sorted(maps.Keys(r.imported)) {
		r.After(r.File.AST.Name, Lit("\nimport "+r.imported[path]+" "+strconv.Quote(path)))
	}
	whole := Span{r.File.AST.FileStart, r.File.AST.FileEnd}
	return check(r.Render(Copy(whole), r.declared), r.File.Importer, r.Language)
}

// Try calls f, and returns the refusal that a name or a type asked for in it would
// cause. The rewrite goes on as if that had not been asked for.
func (r *Rewriter) Try(f func()) (err error) {
	earlier := r.err
	r.err = nil
	f()
	err, r.err = r.err, earlier
	return err
}

func (r *Rewriter) fail(err error) {
	if r.err == nil {
		r.err = err
	}
}

// Fresh returns a name that nothing in the file has: base, or base with a number.
func (r *Rewriter) Fresh(base string) string {
	if r.taken == nil {
		r.numbered = map[string]int{}
		r.taken = map[string]bool{"_": true, "init": true}
		for id := range r.File.Info.Defs {
			r.taken[id.Name] = true
		}
		for _, obj := range r.File.Info.Implicits {
			r.taken[obj.Name()] = true
		}
	}
	for {
		r.numbered[base]++
		if name := Numbered(base, r.numbered[base]); !r.taken[name] && !IsReserved(name) {
			r.taken[name] = true
			return name
		}
	}
}

// Name returns the name of a declaration that is in scope at a position.
func (r *Rewriter) Name(obj types.Object, at token.Pos) string {
	if pkg := obj.Pkg(); pkg != nil && pkg != r.File.Pkg {
		return r.Qualified(pkg.Path(), obj.Name(), at)
	}
	// Comparing depth keeps a misplaced question from renaming an outer declaration.
	if found := r.File.Lookup(obj.Name(), at); found != nil && found != obj && depth(found) > depth(obj) {
		r.rename(found)
	}
	return obj.Name()
}

func depth(obj types.Object) (n int) {
	for scope := obj.Parent(); scope != nil; scope = scope.Parent() {
		n++
	}
	return n
}

// Predeclared returns a name such as "len", "true" or "int", for use at a position.
func (r *Rewriter) Predeclared(name string, at token.Pos) string {
	r.Claim(name, at)
	return name
}

// Claim takes a name from whatever the file declares by it at a position.
func (r *Rewriter) Claim(name string, at token.Pos) {
	if found := r.File.Lookup(name, at); found != nil && found.Pkg() != nil {
		r.rename(found)
	}
}

// Qualified returns a name such as "math.Inf", and imports its package if need be.
func (r *Rewriter) Qualified(path, name string, at token.Pos) string {
	for _, spec := range r.File.AST.Imports {
		if pkg := r.File.Info.PkgNameOf(spec); pkg.Imported().Path() == path && pkg.Name() != "_" {
			return r.Name(pkg, at) + "." + name
		}
	}
	if r.imported[path] == "" {
		pkg, err := r.File.Importer.Import(path)
		if err != nil {
			r.fail(err)
			return name
		}
		r.imported[path] = r.Fresh(pkg.Name())
	}
	return r.imported[path] + "." + name
}

// Declare adds top-level declarations at the end of the file. They may spell
// out predeclared names without asking for them.
func (r *Rewriter) Declare(code string) {
	for _, t := range Scan([]byte(code), 0) {
		if types.Universe.Lookup(t.Text) != nil {
			r.Predeclared(t.Text, token.NoPos)
		}
	}
	r.Append(Lit(code))
}

// Append adds top-level declarations at the end of the file, as they are.
func (r *Rewriter) Append(parts ...Part) {
	r.declared = append(r.declared, Lit("\n\n"), Parts(parts), Lit("\n"))
}
