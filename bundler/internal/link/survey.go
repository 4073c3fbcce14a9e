package link

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"

	"golang.org/x/tools/go/types/typeutil"

	"example.com/weld/bundler/internal/load"
	"example.com/weld/bundler/internal/shake"
)

// A survey is what the live code declares and uses, in an order that is the same in every run.
type survey struct {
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
}

// A fragment is a piece of live syntax.
type fragment struct {
	ast.Node
	info *types.Info
}

// A site is a use of a package-level name, which a local name might capture.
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

func newSurvey() survey {
	return survey{
		identifiers: map[string]bool{}, predeclared: map[string]bool{},
		importOf: map[*types.Package]*imported{}, sites: map[types.Object][]site{},
	}
}

// captor returns the local declaration that name would mean at the site, if any.
func (s site) captor(name string) types.Object {
	for _, local := range s.locals[name] {
		if _, found := local.Parent().LookupParent(name, s.pos); found == local && local.Parent().Contains(s.pos) {
			return local
		}
	}
	return nil
}

func (l *linker) surveyLiveCode() {
	l.predeclared["panic"] = l.live.Stubs()
	seen := map[ast.Node]bool{} // the names on a line share its type
	scopes := map[types.Object]locals{}
	for _, d := range l.live.Decls {
		if scopes[d.Objects[0]] == nil { // a method's body may be a Decl of its own
			scopes[d.Objects[0]] = locals{}
		}
		s := &surveyor{linker: l, decl: d, info: d.Package.Info, locals: scopes[d.Objects[0]]}
		for _, n := range d.Syntax {
			if !seen[n] {
				seen[n] = true
				l.code = append(l.code, fragment{n, s.info})
				ast.Inspect(n, s.visit)
			}
		}
	}
}

// A surveyor walks one declaration.
type surveyor struct {
	*linker
	decl      *shake.Decl
	info      *types.Info
	locals    locals
	repeating *ast.GenDecl // the latest const group with lines that repeat an earlier one
}

func (s *surveyor) visit(n ast.Node) bool {
	switch n := n.(type) {
	case *ast.Ident:
		s.identifiers[n.Name] = true
		s.define(s.info.Defs[n], n)
		s.use(n, "")
	case *ast.SelectorExpr:
		if qualifier := qualifierOf(s.info, n); qualifier != nil {
			if qualifier.Imported().Path() == "C" {
				s.refuseLive(s.decl, n.Pos(), "uses cgo")
			}
			s.identifiers[n.Sel.Name] = true
			s.define(s.info.Defs[n.Sel], n.Sel)
			s.use(n.Sel, qualifier.Name())
			return false
		}
	case *ast.GenDecl:
		if n.Tok == token.CONST && slices.ContainsFunc(n.Specs, func(spec ast.Spec) bool { return spec.(*ast.ValueSpec).Values == nil }) {
			s.repeating = n
		}
	case *ast.CaseClause:
		s.define(s.info.Implicits[n], nil)
	case *ast.StructType:
		typ := s.info.TypeOf(n).(*types.Struct)
		s.types, s.structs = append(s.types, typ), append(s.structs, structLiteral{n, typ})
	case *ast.CallExpr:
		if typeutil.Callee(s.info, n) == types.Unsafe.Scope().Lookup("Offsetof") {
			s.offsets = append(s.offsets, fragment{ast.Unparen(n.Args[0]), s.info})
		}
	}
	return true
}

func (s *surveyor) define(obj types.Object, id *ast.Ident) {
	switch obj := obj.(type) {
	case nil, *types.Label:
		return
	case *types.TypeName:
		if obj.IsAlias() {
			s.aliases = append(s.aliases, obj)
		} else {
			s.types = append(s.types, obj.Type())
		}
	case *types.Func:
		if isMethod(obj) && !obj.Exported() {
			s.methods = append(s.methods, obj)
		}
	case *types.Var:
		if obj.Embedded() {
			s.embedded = append(s.embedded, embeddedField{obj, s.info.Uses[id], id, s.decl.Objects[0]})
		}
	}
	if obj.Parent() != nil && !isPackageLevel(obj) {
		s.locals[obj.Name()] = append(s.locals[obj.Name()], obj)
	}
}

// use notes what an identifier refers to. Its qualifier, if it has one, is given.
func (s *surveyor) use(id *ast.Ident, qualifier string) {
	obj, at := s.info.Uses[id], site{id.Pos(), s.locals}
	if obj == nil {
		return
	}
	if group := s.repeating; group != nil && group.Lparen < at.pos && at.pos < group.Rparen {
		at.pos = group.Rparen // the name is looked up again on each later line
		if _, first := s.decl.Package.Types.Scope().Innermost(id.Pos()).LookupParent(id.Name, id.Pos()); qualifier == "" && first != nil && first != obj && isPackageLevel(first) && obj.Parent() != nil {
			s.refuse(id.Pos(), "%s means one constant on this line and another where the line is repeated; rename the local one", id.Name)
		}
	}
	_, isType := obj.(*types.TypeName)
	switch {
	case obj.Parent() == types.Universe:
		s.predeclared[obj.Name()] = true
	case s.inlined(obj.Pkg()):
		if qualifier != "" || isType { // an alias may be replaced by its target
			s.sites[obj] = append(s.sites[obj], at)
		}
	case obj.Pkg() != nil:
		s.seedsRand = s.seedsRand || isRandSeed(obj) && seedHasEffect(s.prog)
		if isPackageLevel(obj) {
			s.useImport(obj.Pkg(), qualifier, at)
		}
	}
}

func (s *survey) useImport(pkg *types.Package, spelling string, at site) {
	imp := s.importOf[pkg]
	if imp == nil {
		imp = &imported{pkg: pkg, spellings: map[string]bool{}}
		s.importOf[pkg], s.imports = imp, append(s.imports, imp)
	}
	imp.spellings[spelling], imp.sites = true, append(imp.sites, at)
}

// qualifierOf returns the import that a selector such as fmt.Println starts with, or nil.
func qualifierOf(info *types.Info, e *ast.SelectorExpr) *types.PkgName {
	id, _ := e.X.(*ast.Ident)
	name, _ := info.Uses[id].(*types.PkgName)
	return name
}

func isPackageLevel(obj types.Object) bool {
	return obj.Pkg() != nil && obj.Parent() == obj.Pkg().Scope()
}

func isMethod(obj types.Object) bool {
	fn, ok := obj.(*types.Func)
	return ok && fn.Signature().Recv() != nil
}

// eachFile calls visit for the files of every inlined package, in the bundle's order.
func (l *linker) eachFile(visit func(*load.Package, *ast.File)) {
	for _, pkg := range l.prog.Packages {
		for _, file := range pkg.Syntax {
			visit(pkg, file)
		}
	}
}
