package lower

// A conversion of a slice to an array, or to a pointer to one, becomes a call of
// a helper that checks the length and then copies or points:
//
//	[2]int(s)         toIntArray(s)
//	(*[2]int)(s)      toIntArrayPointer(s)
//	pair(s)           pair(toIntArray(s))

import (
	"fmt"
	"go/ast"
	"go/types"

	"example.com/weld/bundler/internal/source"
	"example.com/weld/bundler/internal/target"
	"example.com/weld/bundler/internal/typeinfo"
)

const (
	// A runtime.Error that formats its own message keeps the helpers small enough to inline.
	lengthError = `type Self [2]int

func (e Self) RuntimeError() {}

func (e Self) Error() string {
	return "runtime error: cannot convert slice with length " + strconv.Itoa(e[0]) +
		" to array or pointer to array with length " + strconv.Itoa(e[1])
}`
	lengthCheck = `
	if len(s) < %[1]d {
		panic(%[2]s{len(s), %[1]d})
	}`
	copyToArray = `(s U) (array T) {%s
	copy(array[:], s)
	return array
}`
	// The oldest compilers call a function for any copy.
	loadArray = `(s U) T {%s
	return *(*T)(unsafe.Pointer(&s[0]))
}`
	pointToArray = `(s U) T {%s
	return (T)(unsafe.Pointer(&s[0]))
}`
	// With no element to point to, the slice's own pointer serves. It is nil if the slice is.
	pointToEmptyArray = `(s U) T { return *(*T)(unsafe.Pointer(&s)) }`
)

func (l *lowering) sliceToArray(n ast.Node) {
	switch call, array := convertedSlice[*types.Array](l, n); {
	case array == nil:
	case array.Len() == 0 || l.target.Has(target.SliceToArrayPointer):
		l.convertBy(call, fmt.Sprintf(copyToArray, l.checkLength(array)))
	default:
		l.convertBy(call, fmt.Sprintf(loadArray, l.checkLength(array)))
	}
}

func (l *lowering) sliceToArrayPointer(n ast.Node) {
	switch call, array := convertedSlice[*types.Pointer](l, n); {
	case array == nil:
	case array.Len() == 0:
		l.convertBy(call, pointToEmptyArray)
	default:
		l.convertBy(call, fmt.Sprintf(pointToArray, l.checkLength(array)))
	}
}

// convertedSlice returns the node and the array type involved, if the node
// converts a slice to a type of the kind To.
func convertedSlice[To types.Type](l *lowering, n ast.Node) (*ast.CallExpr, *types.Array) {
	call := sliceConversion[To](l, n)
	if call == nil {
		return nil, nil
	}
	if mixedConversion[To](l, n) {
		l.refuseMixedTypes(call, l.feature.Name)
	}
	return call, typeinfo.ArrayOf(l.info.TypeOf(call))
}

// sliceConversion returns the node if it may convert a slice to a type of the kind To, or else nil.
func sliceConversion[To types.Type](l *lowering, n ast.Node) *ast.CallExpr {
	call, ok := n.(*ast.CallExpr)
	if ok && l.info.Types[call.Fun].IsType() &&
		typeinfo.MayBe[*types.Slice](l.info.TypeOf(call.Args[0])) && typeinfo.MayBe[To](l.info.TypeOf(call)) {
		return call
	}
	return nil
}

func (l *lowering) checkLength(array *types.Array) string {
	if array.Len() == 0 {
		return ""
	}
	return fmt.Sprintf(lengthCheck, array.Len(), l.declare("lengthError", lengthError))
}

func (l *lowering) convertBy(call *ast.CallExpr, template string) {
	to := l.info.TypeOf(call)
	if l.unevaluated(call) {
		// This has the type and uses the operand, and is not a call.
		const layout = "(struct{ from interface{}; to %s }{from: %s}).to"
		l.Replace(call, source.Format(layout, source.Copy(call.Fun), source.Copy(call.Args[0])))
		return
	}
	slice := types.NewSlice(typeinfo.ArrayOf(to).Elem())
	var plain types.Type = typeinfo.ArrayOf(to)
	name := "to" + source.TypeLabel(plain)
	if typeinfo.MayBe[*types.Pointer](to) {
		plain, name = types.NewPointer(plain), name+"Pointer"
	}
	if !types.Identical(plain, to) && types.ConvertibleTo(plain, to) {
		l.Replace(call.Args[0], convert(l.function(name, call, template, plain, slice), call.Args[0]))
	} else {
		l.Replace(call.Fun, source.Lit(l.function(name, call, template, to, slice)))
	}
}
