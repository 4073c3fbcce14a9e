package optimize

// The collector runs whenever the heap has doubled, and marks every live object
// each time. With many small objects that can be half of a program's time. So
// under a stated memory limit, a finalizer lets the heap grow up to ninefold
// between collections, as long as it stays within a share of the limit. From there
// on, and while the heap is small or has few objects, the collector runs as usual.
//
// Garbage that waits takes memory that something else may need. Static data is
// known, and is taken off the limit. A large allocation starts a collection, after
// which the garbage is given back to the system. A growing stack starts none, so a
// program that may recurse deeply is left alone.

import (
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"slices"

	"example.com/weld/bundler/internal/analysis"
	"example.com/weld/bundler/internal/source"
	"example.com/weld/bundler/internal/target"
	"example.com/weld/bundler/internal/typeinfo"
)

var laterCollections = rewrite{
	Kind:  Kind{Loss: "left the garbage collector as it is", Gain: 0.1},
	steps: []func(*optimizer){(*optimizer).laterCollections},
}

const (
	heapPercent  = 40 // of the memory that static data leaves
	maxGCPercent = 800
	// minHeap is what the runtime allows any program at maxGCPercent.
	minHeap = 4 << 20 * maxGCPercent / 100
)

// collectLater takes the function's name, the heap's budget, maxGCPercent, and
// SetFinalizer, SetGCPercent, MemStats, ReadMemStats and FreeOSMemory.
const collectLater = `// %[1]s makes collections rarer while the heap is far below the memory limit.
func %[1]s(last int) {
	const budget = %[2]d << 20
	%[4]s(new(*int), func(**int) { // runs after the next collection
		if set := %[5]s(100); set != last {
			%[5]s(set)
			return
		}
		var stats %[6]s
		%[7]s(&stats)
		live, percent := stats.NextGC/2, 100
		if live > 3<<20 && live < budget/2 && stats.HeapObjects > 30000 {
			if percent = int(100*budget/live) - 100; percent > %[3]d {
				percent = %[3]d
			}
			%[5]s(percent)
		} else if last > 100 && stats.HeapSys-stats.HeapReleased > live+budget/4 {
			%[8]s()
		}
		%[1]s(percent)
	})
}`

func (o *optimizer) laterCollections() {
	allocation := o.smallAllocation()
	if o.mainFunction() == nil || allocation == nil {
		return
	}
	budget, obstacle := o.heapBudget()
	if obstacle != "" {
		o.missed(allocation, "the garbage collector runs as usual, as %s", obstacle)
		return
	}
	name := o.Fresh("collectLater")
	std := func(path, name string) string { return o.Qualified(path, name, token.NoPos) }
	o.Declare(fmt.Sprintf(collectLater, name, budget>>20, maxGCPercent,
		std("runtime", "SetFinalizer"), std("runtime/debug", "SetGCPercent"), std("runtime", "MemStats"),
		std("runtime", "ReadMemStats"), std("runtime/debug", "FreeOSMemory")))
	o.startMainWith(name + "(100)")
	o.made(allocation, "the garbage collector runs less often until the heap reaches %d MB", budget>>20)
}

func (o *optimizer) mainFunction() *ast.FuncDecl {
	for _, decl := range o.File.AST.Decls {
		if fn, ok := decl.(*ast.FuncDecl); ok && o.info.Defs[fn.Name] == o.File.Pkg.Scope().Lookup("main") {
			return fn
		}
	}
	return nil
}

func (o *optimizer) startMainWith(statements string) {
	brace := o.mainFunction().Body.Lbrace
	o.After(source.Span{From: brace, To: brace + 1}, source.Lit("\n"+statements+";"))
}

// heapBudget returns how large the heap may grow, or why the collector must be left alone.
func (o *optimizer) heapBudget() (budget int64, obstacle string) {
	if o.MemoryLimit == 0 {
		return 0, "no memory limit is stated; set memory_limit"
	}
	for id := range source.All[*ast.Ident](o.File) {
		if obj := o.info.Uses[id]; concernsCollector(obj) {
			return 0, fmt.Sprintf("the program uses %s.%s at %s", obj.Pkg().Name(), obj.Name(), o.where(id.Pos()))
		}
	}
	if fn, found := analysis.FindRecursion(o.File, o.mayRecurseDeeply); found {
		return 0, fn.Object.Name() + " may recurse deeply, and its stack may need the memory"
	}
	budget = o.MemoryLimit * heapPercent / 100
	for _, name := range o.File.Pkg.Scope().Names() {
		if v, ok := o.File.Pkg.Scope().Lookup(name).(*types.Var); ok {
			size := min(max(target.Sizes.Sizeof(v.Type()), 0), o.MemoryLimit)
			budget -= size * heapPercent / 100
			if holdsPointers(v.Type()) { // the runtime lets the heap grow in step with these too
				budget -= size * maxGCPercent / 100
			}
		}
	}
	if budget < minHeap {
		return 0, "the memory limit leaves too little room"
	}
	return budget, ""
}

// concernsCollector reports whether an object tunes the collector, or could show that it has been tuned.
func concernsCollector(obj types.Object) bool {
	if obj == nil || obj.Pkg() == nil || !typeinfo.IsPackageLevel(obj) {
		return false
	}
	switch obj.Pkg().Path() {
	case "runtime":
		return slices.Contains([]string{"GC", "ReadMemStats", "SetFinalizer", "AddCleanup", "NumGoroutine"}, obj.Name())
	case "runtime/debug":
		return obj.Name() != "Stack" && obj.Name() != "PrintStack"
	case "runtime/metrics", "weak":
		return true
	}
	return false
}

// mayRecurseDeeply is false of a standard sort, and of a function that descends a tree
// of nodes or halves something. Those are taken to recurse to a logarithmic depth.
func (o *optimizer) mayRecurseDeeply(fn analysis.Function) bool {
	if pkg := o.File.Origin(fn.Body.Pos()).Package(); pkg != nil && (pkg.Path == "sort" || pkg.Path == "slices") {
		return false
	}
	variables := slices.AppendSeq(slices.Collect(fn.Type.Params().Variables()), fn.Type.Results().Variables())
	if receiver := fn.Type.Recv(); receiver != nil {
		variables = append(variables, receiver)
	}
	if slices.ContainsFunc(variables, func(v *types.Var) bool { return selfReferences(v.Type()) > 1 }) {
		return false
	}
	for e := range source.Nodes[*ast.BinaryExpr](fn.Body) {
		value := o.info.Types[e.Y].Value
		if value != nil && (e.Op == token.SHR || e.Op == token.QUO && value.String() == "2") {
			return false
		}
	}
	return true
}

// selfReferences counts the pointers in a struct to its own type, up to 2: a list has one, and a tree more.
func selfReferences(t types.Type) (count int) {
	node := typeinfo.NamedBase(t)
	if node == nil {
		return 0
	}
	for _, field := range typeinfo.Components(node) {
		typeinfo.Inspect(field, func(part types.Type) bool {
			if named, ok := part.(*types.Named); ok && named.Origin() == node.Origin() {
				count++
				if !typeinfo.MayBe[*types.Pointer](field) { // an array, a slice or a map of them
					count++
				}
			}
			return true
		})
	}
	return count
}

// smallAllocation returns the first expression that may fill the heap with small
// live objects, or nil: a new node, or something new that is put in a container.
func (o *optimizer) smallAllocation() ast.Expr {
	for _, n := range o.File.Nodes() {
		switch n := n.(type) {
		case *ast.AssignStmt:
			if _, element := n.Lhs[0].(*ast.IndexExpr); element && o.allocatesLittle(n.Rhs[0]) {
				return n.Rhs[0]
			}
		case *ast.UnaryExpr, *ast.CallExpr:
			e := n.(ast.Expr)
			if o.allocatesLittle(e) && selfReferences(o.info.TypeOf(e)) > 0 || o.returnsListElement(e) {
				return e
			}
			if call, name := typeinfo.BuiltinCall(o.info, e); name == "append" && !call.Ellipsis.IsValid() {
				if i := slices.IndexFunc(call.Args[1:], o.allocatesLittle); i >= 0 {
					return call.Args[1+i]
				}
			}
		}
	}
	return nil
}

// allocatesLittle reports whether an expression makes an object whose size does not come from the input.
func (o *optimizer) allocatesLittle(e ast.Expr) bool {
	switch e := ast.Unparen(e).(type) {
	case *ast.UnaryExpr:
		_, literal := e.X.(*ast.CompositeLit)
		return literal
	case *ast.CompositeLit:
		return typeinfo.MayBe[*types.Slice](o.info.TypeOf(e)) || typeinfo.MayBe[*types.Map](o.info.TypeOf(e))
	}
	call, name := typeinfo.BuiltinCall(o.info, ast.Unparen(e))
	return name == "new" || name == "append" ||
		name == "make" && (len(call.Args) == 1 || o.info.Types[call.Args[len(call.Args)-1]].Value != nil)
}

func (o *optimizer) returnsListElement(e ast.Expr) bool {
	named := typeinfo.NamedBase(typeinfo.TypeOf(o.info, e))
	return named != nil && named.Obj().Pkg() != nil && named.Obj().Pkg().Path() == "container/list"
}

func holdsPointers(t types.Type) bool {
	switch t.Underlying().(type) {
	case *types.Struct, *types.Array:
		return slices.ContainsFunc(typeinfo.Components(t), holdsPointers)
	}
	return !typeinfo.IsBasic(t, types.IsNumeric|types.IsBoolean)
}
