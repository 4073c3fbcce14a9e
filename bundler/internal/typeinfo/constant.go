package typeinfo

import (
	"go/ast"
	"go/constant"
	"go/types"
)

// ConstantInt returns the value of an expression, if that is a constant integer which fits.
func ConstantInt(info *types.Info, e ast.Expr) (int64, bool) {
	if value := info.Types[e].Value; value != nil {
		return constant.Int64Val(constant.ToInt(value))
	}
	return 0, false
}

// ConstantString returns the value of an expression, if that is a constant string.
func ConstantString(info *types.Info, e ast.Expr) (string, bool) {
	if value := info.Types[e].Value; value != nil && value.Kind() == constant.String {
		return constant.StringVal(value), true
	}
	return "", false
}
