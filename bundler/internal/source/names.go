package source

import (
	"go/token"
	"go/types"
	"strconv"
	"unicode"
	"unicode/utf8"
)

// Capitalize returns a name with its first letter in upper case, to join it to another.
func Capitalize(name string) string {
	first, size := utf8.DecodeRuneInString(name)
	return string(unicode.ToUpper(first)) + name[size:]
}

// Uncapitalize returns a name with its first letter in lower case.
func Uncapitalize(name string) string {
	first, size := utf8.DecodeRuneInString(name)
	return string(unicode.ToLower(first)) + name[size:]
}

// TypeLabel describes a type in a word or two, to end the name of a helper: clearInts, pushJobHeap.
func TypeLabel(t types.Type) string {
	switch t := types.Unalias(t).(type) {
	case *types.Basic:
		return Capitalize(types.Default(t).(*types.Basic).Name())
	case *types.Named:
		return Capitalize(t.Obj().Name())
	case *types.Pointer:
		return TypeLabel(t.Elem())
	case *types.Slice:
		return TypeLabel(t.Elem()) + "s"
	case *types.Array:
		return TypeLabel(t.Elem()) + "Array"
	case *types.Map:
		return TypeLabel(t.Elem()) + "Map"
	}
	return "Value"
}

// IsReserved reports whether a name is a keyword or is predeclared.
func IsReserved(name string) bool { return token.IsKeyword(name) || types.Universe.Lookup(name) != nil }

// Numbered returns the nth name of the series base, base2, base3.
func Numbered(base string, n int) string {
	if n == 1 {
		return base
	}
	return base + strconv.Itoa(n)
}

// FreeName returns the first name of that series that is neither reserved nor taken.
func FreeName(base string, taken func(string) bool) string {
	for n := 1; ; n++ {
		if name := Numbered(base, n); !taken(name) && !IsReserved(name) {
			return name
		}
	}
}
