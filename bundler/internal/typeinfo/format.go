package typeinfo

import (
	"go/types"
	"regexp"
)

// FormatIndex returns the index of the format of a function that ends in (string, ...any), or -1.
func FormatIndex(sig *types.Signature) int {
	params, i := sig.Params(), sig.Params().Len()-2
	if !sig.Variadic() || i < 0 || !IsBasic(params.At(i).Type(), types.IsString) {
		return -1
	}
	if rest, ok := params.At(i + 1).Type().(*types.Slice); !ok || !types.IsInterface(rest.Elem()) {
		return -1
	}
	return i
}

// flags matches what may come between a % and its verb.
const flags = `[-+# \d.*\[\]]*`

var (
	fieldNameVerb = regexp.MustCompile(`%` + flags + `[+#]` + flags + `[vw]`)
	typeNameVerb  = regexp.MustCompile(`%` + flags + `(T|#` + flags + `v)`)
)

// MayPrintFieldNames reports whether a format of package fmt may have a verb such as %+v.
func MayPrintFieldNames(format string) bool { return fieldNameVerb.MatchString(format) }

// MayPrintTypeNames reports whether a format of package fmt may have a verb such as %T.
func MayPrintTypeNames(format string) bool { return typeNameVerb.MatchString(format) }
