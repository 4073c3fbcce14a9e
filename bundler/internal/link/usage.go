package link

import (
	"go/ast"
	"go/token"
	"go/types"

	"golang.org/x/tools/go/types/typeutil"

	"example.com/weld/bundler/internal/load"
	"example.com/weld/bundler/internal/shake"
	"example.com/weld/bundler/internal/source"
	"example.com/weld/bundler/internal/typeinfo"
)

// A usage records what the live code declares and uses, in an order that is the same in every run.
type usage struct {
	code        []fragment
	identifiers map[string]bool // every name that is spelt anywhere
	predeclared map[string]bool // those in use
	imports     []*imported
	importOf    map[*types.Package]*imported
	sites       map[types.Object][]site
	aliases     []*types.TypeName
	types       []types.Type // declared, or written as a struct
	structs     []structLiteral
	embedded    []embeddedField
	methods     []*types.Func // unexported, of interfaces too
	offsets     []fragment    // the arguments of unsafe.Offsetof
	seedsRand   bool

	printsTypeNames bool // has a format such as %T, or uses reflection
}

// A fragment is a piece of live syntax.
type fragment struct {
	ast.Node
	info *types.Info
}

// A site is a use of a package-level name, which a local name might shadow.
type site struct {
	pos    token.Pos
	locals locals
}

// locals are the local declarations within one top-level declaration, by name.
type locals map[string][]types.Object

// An imported package is one that the bundle imports by name.
type imported struct {
	pkg       *types.Package
	spellings map[string]bool
	sites     []site
	name      string
}

type structLiteral struct {
	*ast.StructType
	typ *types.Struct
}

func newUsage() usage {
	return usage{
		identifiers: map[string]bool{}, predeclared: map[string]bool{},
		importOf: map[*types.Package]*imported{}, sites: map[types.Object][]site{},
	}
}

// shadowingLocal returns the local declaration that name would mean at the site, if any.
func (s site) shadowingLocal(name string) types.Object {
	for _, local := range s.locals[name] {
		if _, found := local.Parent().LookupParent(name, s.pos); found == local && local.Parent().Contains(s.pos) {
			return local
		}
	}
	return nil
}

func (l *linker) collectUsage() {
	l.predeclared["panic"] = l.live.Stubs()
	seen := map[ast.Node]bool{} // the names on a line share its type
	scopes := map[types.Object]locals{}
	for _, d := range l.live.Decls {
		if scopes[d.Objects[0]] == nil { // a method's body may be a Decl of its own
			scopes[d.Objects[0]] = locals{}
		}
		c := &collector{linker: l, decl: d, info: d.Package.Info, locals: scopes[d.Objects[0]]}
		for _, n := range d.Syntax {
			if !seen[n] {
				seen[n] = true
				l.code = append(l.code, fragment{n, c.info})
				ast.Inspect(n, c.visit)
			}
		}
	}
}

// A collector walks one declaration.
type collector struct {
	*linker
	decl      *shake.Decl
	info      *types.Info
	locals    locals
	repeating *ast.GenDecl // the latest const group with lines that repeat an earlier one
}

func (c *collector) visit(n ast.Node) bool {
	switch n := n.(type) {
	case *ast.Ident:
		c.identifiers[n.Name] = true
		c.define(c.info.Defs[n], n)
		c.use(n, "")
	case *ast.SelectorExpr:
		if qualifier := typeinfo.Qualifier(c.info, n); qualifier != nil {
			if qualifier.Imported().Path() == "C" {
				c.refuseLive(c.decl, n.Pos(), "uses cgo")
			}
			c.identifiers[n.Sel.Name] = true
			c.define(c.info.Defs[n.Sel], n.Sel)
			c.use(n.Sel, qualifier.Name())
			return false
		}
	case *ast.GenDecl:
		if source.RepeatsValues(n) {
			c.repeating = n
		}
	case *ast.BasicLit:
		c.printsTypeNames = c.printsTypeNames || n.Kind == token.STRING && typeinfo.MayPrintTypeNames(n.Value)
	case *ast.CaseClause:
		c.define(c.info.Implicits[n], nil)
	case *ast.StructType:
		typ := c.info.TypeOf(n).(*types.Struct)
		c.types, c.structs = append(c.types, typ), append(c.structs, structLiteral{n, typ})
	case *ast.CallExpr:
		if typeutil.Callee(c.info, n) == types.Unsafe.Scope().Lookup("Offsetof") {
			c.offsets = append(c.offsets, fragment{ast.Unparen(n.Args[0]), c.info})
		}
	}
	return true
}

func (c *collector) define(obj types.Object, id *ast.Ident) {
	switch obj := obj.(type) {
	case nil, *types.Label:
		return
	case *types.TypeName:
		if obj.IsAlias() {
			c.aliases = append(c.aliases, obj)
		} else {
			c.types = append(c.types, obj.Type())
		}
	case *types.Func:
		if typeinfo.IsMethod(obj) && !obj.Exported() {
			c.methods = append(c.methods, obj)
		}
	case *types.Var:
		if obj.Embedded() {
			c.embedded = append(c.embedded, embeddedField{obj, c.info.Uses[id], id, c.decl.Objects[0]})
		}
	}
	if obj.Parent() != nil && !typeinfo.IsPackageLevel(obj) {
		c.locals[obj.Name()] = append(c.locals[obj.Name()], obj)
	}
}

// use notes what an identifier refers to. Its qualifier, if it has one, is given.
func (c *collector) use(id *ast.Ident, qualifier string) {
	obj, at := c.info.Uses[id], site{id.Pos(), c.locals}
	if obj == nil {
		return
	}
	if group := c.repeating; group != nil && group.Lparen < at.pos && at.pos < group.Rparen {
		at.pos = group.Rparen // the name is looked up again on each later line
		if qualifier == "" {
			c.checkRepeatedConstant(id, obj)
		}
	}
	_, isType := obj.(*types.TypeName)
	switch {
	case obj.Parent() == types.Universe:
		c.predeclared[obj.Name()] = true
	case c.inlined(obj.Pkg()):
		if qualifier != "" || isType { // an alias may be replaced by its target
			c.sites[obj] = append(c.sites[obj], at)
		}
	case obj.Pkg() != nil:
		c.seedsRand = c.seedsRand || isRandSeed(obj) && seedHasEffect(c.prog)
		c.printsTypeNames = c.printsTypeNames || obj.Pkg().Path() == "reflect"
		if typeinfo.IsPackageLevel(obj) {
			c.useImport(obj.Pkg(), qualifier, at)
		}
	}
}

// checkRepeatedConstant refuses a name that first means a package-level constant,
// and then obj, a local one, where its line is implicitly repeated.
func (c *collector) checkRepeatedConstant(id *ast.Ident, obj types.Object) {
	_, first := c.decl.Package.Types.Scope().Innermost(id.Pos()).LookupParent(id.Name, id.Pos())
	if first != nil && first != obj && typeinfo.IsPackageLevel(first) && obj.Parent() != nil {
		c.refuse(id.Pos(), "%s means one constant on this line and another where the line is repeated; "+
			"rename the local one", id.Name)
	}
}

func (u *usage) useImport(pkg *types.Package, spelling string, at site) {
	imp := u.importOf[pkg]
	if imp == nil {
		imp = &imported{pkg: pkg, spellings: map[string]bool{}}
		u.importOf[pkg], u.imports = imp, append(u.imports, imp)
	}
	imp.spellings[spelling], imp.sites = true, append(imp.sites, at)
}

// eachFile calls visit for the files of every inlined package, in the bundle's order.
func (l *linker) eachFile(visit func(*load.Package, *ast.File)) {
	for _, pkg := range l.prog.Packages {
		for _, file := range pkg.Syntax {
			visit(pkg, file)
		}
	}
}
