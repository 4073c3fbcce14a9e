package optimize

// container/heap calls a heap's methods through an interface, and boxes each element.
// A copy of its algorithm for the heap's own type lets the compiler inline the methods,
// and then the boxes stay on the stack:
//
//	heap.Push(h, x)             heapPushPiles(h, x)
//	heap.Pop(h).(pile)          heapTopLastPiles(h).Pop().(pile)

import (
	"go/ast"
	"go/types"

	"golang.org/x/tools/go/types/typeutil"

	"example.com/weld/bundler/internal/analysis"
	"example.com/weld/bundler/internal/source"
	"example.com/weld/bundler/internal/typeinfo"
)

var directHeaps = rewrite{
	Kind:  Kind{Loss: "left container/heap as it is", Gain: 0.5},
	steps: []func(*optimizer){(*optimizer).directHeaps},
}

// heapHelpers has the helper for each function of container/heap, and the call that follows it.
var heapHelpers = map[string]struct{ name, then string }{
	"container/heap.Init":   {"heapInit", ""},
	"container/heap.Push":   {"heapPush", ""},
	"container/heap.Pop":    {"heapTopLast", ".Pop()"},
	"container/heap.Remove": {"heapMoveLast", ".Pop()"},
	"container/heap.Fix":    {"heapFix", ""},
}

func (o *optimizer) directHeaps() {
	var code *template
	var instances typeutil.Map
	o.eachStandardCall(func(call *ast.CallExpr, function string) bool {
		helper, ok := heapHelpers[function]
		if !ok {
			return true
		}
		t := o.info.TypeOf(call.Args[0])
		plan := &hoisting{optimizer: o}
		if typeinfo.IsInterface(t) || o.info.Types[call.Args[0]].IsNil() {
			plan.block("the heap is in an interface; pass its own type")
		}
		if o.isCopiedEarly(call) {
			plan.block("a call in the arguments may change the heap; put the heap in a variable")
		}
		spelt := plan.spell(t)
		if plan.obstacle != "" {
			o.missed(call, "%s stays, as %s", function, plan.obstacle)
			return true
		}
		plan.hoist()
		if code == nil {
			code = helperTemplate("heap.go")
		}
		if instances.At(t) == nil {
			instances.Set(t, o.instantiate(code, source.TypeLabel(t), map[string]string{"heapType": spelt}))
		}
		o.Replace(call.Fun, source.Lit(instances.At(t).(*instance).name(helper.name)))
		if helper.then != "" {
			o.After(call, source.Lit(helper.then))
		}
		o.made(call, "%s calls the methods of %s directly", function, o.typeString(t))
		return true
	})
}

// isCopiedEarly reports whether a heap that is no variable is put in its interface before a later argument's call.
func (o *optimizer) isCopiedEarly(call *ast.CallExpr) bool {
	heap := o.info.Types[call.Args[0]]
	return !heap.Addressable() && !typeinfo.MayBe[*types.Pointer](heap.Type) &&
		len(call.Args) > 1 && analysis.HasCall(o.info, call.Args[1])
}
