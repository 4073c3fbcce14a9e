package bundler

import (
	"fmt"
	"go/version"
	"strings"
	"unicode"
)

const oldestTarget = "go1.12"

// Options says what to bundle, and for which judge. The zero value bundles the
// main package in the current directory for the local toolchain.
type Options struct {
	// Dir is the directory of the main package.
	Dir string
	// GoVersion is the oldest compiler that must accept the bundle, such as
	// "1.18". It is 1.12 or later; empty means the local toolchain.
	GoVersion string
	// Tags are build tags, in addition to purego, noasm and safe.
	Tags []string
	// KeepImports are import path prefixes that the judge provides. Packages
	// under them stay imports. A prefix does not cover a later major version.
	KeepImports []string
	// Specialize says when generic code is copied for each instantiation.
	Specialize Specialization
	// Minify removes comments and spacing, and shortens names.
	Minify bool
	// MaxSize is the judge's source limit in SizeUnit, or 0 for none.
	MaxSize  int
	SizeUnit SizeUnit
}

// Specialization says when generic code is copied for each instantiation.
type Specialization int

const (
	// SpecializeAuto specialises what the target cannot compile, and also what
	// can run faster for it, as long as the bundle stays within MaxSize.
	SpecializeAuto Specialization = iota
	// SpecializeAlways leaves no generic code.
	SpecializeAlways
	// SpecializeNever refuses generic code that the target cannot compile.
	SpecializeNever
)

// SizeUnit is what a judge counts towards its source limit.
type SizeUnit int

const (
	// Bytes counts the bytes of the UTF-8 source.
	Bytes SizeUnit = iota
	// Characters counts Unicode code points.
	Characters
)

func (o *Options) validate() error {
	if target := o.target(oldestTarget); version.Compare(target, oldestTarget) < 0 || !strings.HasPrefix(target, "go1.") {
		return fmt.Errorf("cannot bundle for Go %q: the version must be 1.12 or later", o.GoVersion)
	}
	for _, tag := range o.Tags {
		if strings.ContainsFunc(tag, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '_' && r != '.' }) {
			return fmt.Errorf("%q is not a build tag", tag)
		}
	}
	if o.MaxSize < 0 {
		return fmt.Errorf("the size limit %d is negative", o.MaxSize)
	}
	return nil
}

// target returns the language version to bundle for, such as "go1.18".
func (o *Options) target(local string) string {
	if o.GoVersion == "" {
		return local
	}
	return version.Lang("go" + strings.TrimPrefix(o.GoVersion, "go"))
}
