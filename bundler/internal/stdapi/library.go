// Package stdapi knows which version of Go added each package, declaration,
// method and field of the standard library, on linux/amd64.
package stdapi

import (
	_ "embed"
	"fmt"
	"go/version"
	"os"
	"path/filepath"
	"strings"
	"sync"
)

//go:generate go run ./gen

// The table lists old symbols too, so that one it has never heard of is known to be new.
//
//go:embed table.txt
var embedded string

// A Library is the standard library of a target, as seen from a local toolchain.
type Library struct {
	Target string // such as "go1.18"

	root, local string
	known       table
	later       func() table // what the toolchain has added since the embedded table
}

// New returns the library of a target. The toolchain that the program was written
// for has its GOROOT at root, and a version such as "go1.26.8".
func New(target, root, toolchainVersion string) *Library {
	l := &Library{Target: target, root: root, local: version.Lang(toolchainVersion), known: table(embedded)}
	l.later = sync.OnceValue(func() table {
		// Without an api folder, what is unknown counts as new in this toolchain.
		text, _ := Index(filepath.Join(root, "api"), l.known.newest())
		return table(text)
	})
	return l
}

// Complete reports whether the target has all that the local toolchain has.
func (l *Library) Complete() bool { return l.Reaches(l.local) }

// Reaches reports whether the target is the given version or a later one.
func (l *Library) Reaches(goVersion string) bool { return version.Compare(l.Target, goVersion) >= 0 }

// Has reports whether the target has a symbol.
func (l *Library) Has(s Symbol) bool { return l.Reaches(l.Since(s)) }

// Standard reports whether an import path is in the standard library.
func (l *Library) Standard(path string) bool {
	if first, _, _ := strings.Cut(path, "/"); strings.Contains(first, ".") {
		return false
	}
	if l.known.since(path) != "" {
		return true
	}
	_, err := os.Stat(filepath.Join(l.root, "src", path))
	return err == nil
}

// Since returns the version that added a symbol. For one that is on no record
// it returns the toolchain's version, the only one known to have it.
func (l *Library) Since(s Symbol) string {
	if s.Path == "unsafe" {
		return unsafeSince(s.Name)
	}
	if s.Path == "io/fs" && s.Type != "" {
		// Some of these types were in os before, where aliases remain.
		if v := l.known.since(Symbol{"os", s.Type, s.Name}.String()); v != "" && s.Type != "File" {
			return v
		}
	}
	if v := l.known.find(s); v != "" {
		return v
	}
	if v := l.later().find(s); v != "" {
		return v
	}
	return l.local
}

// Lack says that the target lacks a symbol, and which version has it.
func (l *Library) Lack(s Symbol) string { return l.Needs(s.String(), l.Since(s)) }

// Needs says that something needs a version later than the target.
func (l *Library) Needs(what, goVersion string) string {
	return fmt.Sprintf("%s needs Go %s, but the target is Go %s", what, strings.TrimPrefix(goVersion, "go"), strings.TrimPrefix(l.Target, "go"))
}

// unsafeSince covers the one package that the api folder leaves out.
func unsafeSince(name string) string {
	switch name {
	case "Add", "Slice":
		return "go1.17"
	case "SliceData", "String", "StringData":
		return "go1.20"
	}
	return "go1.0"
}
