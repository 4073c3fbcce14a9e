package effects

import (
	"go/ast"
	"go/constant"
	"go/types"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/tools/go/types/typeutil"
)

// harmless reports whether a call of a standard function only builds a value
// from its arguments.
func (j judge) harmless(fn *types.Func, args []ast.Expr) bool {
	if fn.Signature().Recv() != nil {
		return false
	}
	switch fn.FullName() {
	case "errors.New", "math/big.NewInt", "reflect.TypeOf", "reflect.TypeFor",
		"bufio.NewReader", "bufio.NewWriter", "bufio.NewScanner",
		"math/rand.New", "math/rand.NewSource", "math/rand/v2.New", "math/rand/v2.NewPCG",
		"sync.OnceFunc", "sync.OnceValue", "sync.OnceValues":
		return true
	case "bufio.NewReaderSize", "bufio.NewWriterSize":
		return j.constant(args[1:]...)
	case "fmt.Errorf", "fmt.Sprintf":
		return !slices.ContainsFunc(args, j.mayRunMethods)
	case "strings.NewReplacer":
		return len(args)%2 == 0 && j.constant(args...)
	case "math/bits.Div", "math/bits.Div32", "math/bits.Div64", "math/bits.Rem", "math/bits.Rem32", "math/bits.Rem64":
		return false
	case "regexp.MustCompile":
		if !j.constant(args...) {
			return false
		}
		_, err := regexp.Compile(constant.StringVal(j.info.Types[args[0]].Value))
		return err == nil
	}
	return fn.Pkg().Path() == "math" || fn.Pkg().Path() == "math/bits"
}

// mayRunMethods reports whether formatting a value could run the program's own code.
func (j judge) mayRunMethods(arg ast.Expr) bool {
	if _, basic := types.Unalias(j.typeOf(arg)).(*types.Basic); basic {
		return false
	}
	// An error such as io.EOF is harmless, and so is one that errors.New has made.
	v := rootOf(j.info, arg)
	if v == nil || v.Pkg() == nil || v.Parent() != v.Pkg().Scope() || v.Type() != j.typeOf(arg) || j.Written(v) {
		return true
	}
	if init := j.values[v]; init.exprs != nil {
		call, ok := init.exprs[0].(*ast.CallExpr)
		if !ok {
			return true
		}
		fn := typeutil.StaticCallee(init.info, call)
		return fn == nil || fn.FullName() != "errors.New"
	}
	return !slices.Contains([]string{"errors", "io", "os", "strconv"}, v.Pkg().Path())
}

// Confined reports whether something predeclared or standard can affect only what it is given.
func (a *Analysis) Confined(obj types.Object) bool {
	switch obj := obj.(type) {
	case *types.Const, *types.TypeName, *types.Nil:
		return true
	case *types.Builtin:
		return obj.Name() != "print" && obj.Name() != "println"
	case *types.Var:
		if !obj.IsField() && a.Written(obj) {
			return false
		}
	}
	if obj.Pkg() == nil { // the method of error
		return true
	}
	switch obj.Pkg().Path() {
	case "fmt":
		return !strings.HasPrefix(obj.Name(), "Print") && !strings.HasPrefix(obj.Name(), "Scan")
	case "bufio", "bytes", "cmp", "container/heap", "container/list", "encoding/binary", "errors", "io", "iter", "maps",
		"math", "math/big", "math/bits", "regexp", "slices", "sort", "strconv", "strings", "sync", "sync/atomic",
		"unicode", "unicode/utf16", "unicode/utf8":
		return true
	}
	return false
}
