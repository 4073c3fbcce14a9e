package source

import (
	"unicode"
	"unicode/utf8"
)

// Capitalize returns a name with its first letter in upper case, to join it to another.
func Capitalize(name string) string {
	first, size := utf8.DecodeRuneInString(name)
	return string(unicode.ToUpper(first)) + name[size:]
}
