package effects

import (
	"go/ast"
	"go/constant"
	"go/types"
	"regexp"
	"strings"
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
		return len(args) == 1 && j.constant(args...) // further arguments may have String methods
	case "regexp.MustCompile":
		if !j.constant(args...) {
			return false
		}
		_, err := regexp.Compile(constant.StringVal(j.info.Types[args[0]].Value))
		return err == nil
	}
	return fn.Pkg().Path() == "math"
}

// Confined reports whether something predeclared or standard can affect only what it is given.
func (a *Analysis) Confined(obj types.Object) bool {
	switch obj := obj.(type) {
	case *types.Const, *types.TypeName, *types.Nil:
		return true
	case *types.Builtin:
		return obj.Name() != "print" && obj.Name() != "println"
	case *types.Var:
		if !obj.IsField() && a.isWritten(obj) {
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
