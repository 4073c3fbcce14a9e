package gobuild

import (
	"go/version"
	"strconv"
	"strings"
)

// A Version is a release of Go 1, by its minor number: 18 is Go 1.18.
type Version int

// Oldest is the oldest version that weld bundles for.
const Oldest Version = 12

// ParseVersion reads a version such as "1.18", "go1.18.2" or "go1.27rc1".
func ParseVersion(text string) (Version, bool) {
	minor, ok := strings.CutPrefix(version.Lang("go"+strings.TrimPrefix(text, "go")), "go1.")
	n, err := strconv.Atoi(minor)
	return Version(n), ok && err == nil
}

// ModuleLanguage returns the language of a module, given the version on its go line or "".
func ModuleLanguage(goLine string) Version {
	if v, ok := ParseVersion(goLine); ok {
		return v
	}
	return 16 // what the go command assumes
}

// String gives the version as users write it, such as "1.18".
func (v Version) String() string { return "1." + strconv.Itoa(int(v)) }

// Lang gives the version as go/types and the compiler take it, such as "go1.18".
func (v Version) Lang() string { return "go" + v.String() }
