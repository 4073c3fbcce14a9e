package lower

// min and max become helpers that the compiler inlines, one for each type and
// number of arguments. Nested calls would read a variable before a later argument
// had changed it.
//
//	max(best, a+b)        maxInt(best, a+b)
//	min(x, y, z)          min3Float64(x, y, z)
//
// For floats a NaN wins, and -0 is less than 0. A constant call stays constant:
// see constant.go.

import (
	"fmt"
	"go/ast"
	"go/types"
	"strconv"
	"strings"

	"example.com/weld/bundler/internal/source"
	"example.com/weld/bundler/internal/typeinfo"
)

// These say when the candidate, %[1]s, beats the best so far, a. %[2]s is < or >.
const (
	beats = `%[1]s %[2]s a`
	// The first test is the usual outcome, ties included, so the processor predicts it.
	beatsFloat = `!(a %[2]s= %[1]s && a != 0) && (` + beats + ` || %[1]s != %[1]s || %[1]s == a && 1/%[1]s %[2]s 1/a)`
	// A type parameter that allows strings or integers cannot be divided like that.
	// Equal values of those types are interchangeable, so their bits may decide too.
	beatsMixed = beats + ` || %[1]s != %[1]s || %[1]s == a && (
		unsafe.Sizeof(a) == 4 && *(*int32)(unsafe.Pointer(&%[1]s)) %[2]s *(*int32)(unsafe.Pointer(&a)) ||
		unsafe.Sizeof(a) == 8 && *(*int64)(unsafe.Pointer(&%[1]s)) %[2]s *(*int64)(unsafe.Pointer(&a)))`
)

const ordered = `type Self interface {
	~int | ~int8 | ~int16 | ~int32 | ~int64 | ~uint | ~uint8 | ~uint16 | ~uint32 | ~uint64 | ~uintptr |
		~float32 | ~float64 | ~string
}`

func (l *lowering) minMax(n ast.Node) {
	call, name := typeinfo.BuiltinCall(l.info, n)
	if name != "min" && name != "max" {
		return
	}
	if l.isConstant(call) {
		l.constantMinMax(call, name)
		return
	}
	count, operator := len(call.Args), "<"
	if results, ok := l.info.TypeOf(call.Args[0]).(*types.Tuple); ok {
		count = results.Len()
	}
	if name == "max" {
		operator = ">"
	}
	if count != 2 {
		name += strconv.Itoa(count)
	}
	t, test := l.info.TypeOf(call), beats
	if typeinfo.IsTypeParam(t) {
		if l.floats().mayHoldFloat(t) {
			test = beatsMixed
		}
		name = l.function(name+"Of", call, "[T "+l.declare("ordered", ordered)+"]"+chooser(count, test, operator))
	} else {
		if typeinfo.IsBasic(t, types.IsFloat) {
			test = beatsFloat
		}
		name = l.function(name+source.TypeLabel(t), call, chooser(count, test, operator), t)
	}
	l.Replace(call.Fun, source.Lit(name))
}

// chooser returns the template of a function that returns the best of its arguments.
func chooser(count int, test, operator string) string {
	params := []string{"a"}
	var body strings.Builder
	for i := 1; i < count; i++ {
		param := string(rune('a' + i%26))
		if i >= 26 {
			param += strconv.Itoa(i / 26)
		}
		params = append(params, param)
		fmt.Fprintf(&body, "if "+test+" {\na = %[1]s\n}\n", param, operator)
	}
	return "(" + strings.Join(params, ", ") + " T) T {\n" + body.String() + "return a\n}"
}
