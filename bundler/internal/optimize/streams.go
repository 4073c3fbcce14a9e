package optimize

// An unbuffered stream costs a system call for each print, and for each byte that fmt scans.
// The standard streams are replaced by values of package fastfmt that have buffers:
//
//	solve(os.Stdin, os.Stdout)         defer bufferStdout()()
//	os.Exit(0)                         solve(bufferedStdin, bufferedStdout)
//	                                   flushAndExit(0)
//
// The output is written before whatever could wait for it, be seen after it, or end the
// program. So every use of the three streams must be followed, and whatever else
// is imported must pass [analysis.AllowsBuffering].

import (
	"cmp"
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"slices"

	"golang.org/x/tools/go/ast/edge"
	"golang.org/x/tools/go/ast/inspector"
	"golang.org/x/tools/go/types/typeutil"

	"example.com/weld/bundler/internal/analysis"
	"example.com/weld/bundler/internal/source"
	"example.com/weld/bundler/internal/typeinfo"
)

// A stream is what the program does with one of the standard streams.
type stream struct {
	methods  []string     // that its replacement has
	mentions []ast.Node   // of the variable in package os
	fields   []*types.Var // that may hold it
	// costly is the first use that a buffer would speed up, and other is one by something other than fmt.
	costly, other ast.Node
	// certain says that the costly use can be of nothing but this stream.
	certain  bool
	obstacle string // why it cannot be replaced
}

// A streamPlan says which streams get buffers, and what must then flush the output.
type streamPlan struct {
	*optimizer
	stdin, stdout, stderr stream
	followed              map[ast.Node]bool // the methods that are selected from a stream
	pauses                []ast.Expr        // the mentions of os.Exit and time.Sleep
	debugPrints           []ast.Stmt        // the calls of print and println
	logs                  bool
	buffersIn, buffersOut bool
}

func (o *optimizer) planStreams() *streamPlan {
	p := &streamPlan{optimizer: o, followed: map[ast.Node]bool{}}
	p.stdin.methods = []string{"Read"}
	p.stdout.methods = []string{"Write", "WriteString", "Sync"}
	p.stderr.methods = []string{"Write", "WriteString"}
	for c, obj := range o.uses().Imported() {
		if s := p.streamNamed(obj); s != nil {
			p.follow(s, c)
		} else if u, ok := asFmtUse(c, obj); ok && !u.hasStream() {
			p.noteFmtUse(p.streamOf(u), u, true)
		}
	}
	if p.stdin.costly == nil && p.stdout.costly == nil || o.mainFunction() == nil {
		return p
	}
	p.findObstacles()
	inObstacle := p.stdin.obstacle
	if p.stdin.other != nil {
		inObstacle = cmp.Or(inObstacle, "something other than fmt reads it at "+o.where(p.stdin.other.Pos()))
	}
	p.buffersIn = p.decide(&p.stdin, "input", inObstacle)
	p.buffersOut = p.decide(&p.stdout, "output", cmp.Or(p.stdout.obstacle, p.stdin.obstacle, p.stderr.obstacle))
	return p
}

func (p *streamPlan) decide(s *stream, name, obstacle string) (buffers bool) {
	switch {
	case s.costly == nil:
	case obstacle == "":
		p.made(s.costly, "the standard %s has a buffer", name)
		return true
	case s.certain:
		p.missed(s.costly, "the standard %s has no buffer, as %s", name, obstacle)
	}
	return false
}

func (p *streamPlan) streams() []*stream { return []*stream{&p.stdin, &p.stdout, &p.stderr} }

func (p *streamPlan) streamNamed(obj types.Object) *stream {
	switch qualifiedName(obj) {
	case "os.Stdin":
		return &p.stdin
	case "os.Stdout":
		return &p.stdout
	case "os.Stderr":
		return &p.stderr
	}
	return nil
}

// streamOf returns the stream of a function such as Scan or Println.
func (p *streamPlan) streamOf(u fmtUse) *stream {
	if u.scans() {
		return &p.stdin
	}
	return &p.stdout
}

func (p *streamPlan) block(s *stream, at ast.Node, what string) {
	s.obstacle = cmp.Or(s.obstacle, what+" at "+p.where(at.Pos()))
}

// noteFmtUse takes any scan as costly, since a single token may be long.
func (p *streamPlan) noteFmtUse(s *stream, u fmtUse, certain bool) {
	if s.costly == nil && (u.scans() || p.uses().MayRepeat(u.Cursor)) {
		s.costly, s.certain = u.Node(), certain
	}
}

// follow checks that a stream's replacement would do wherever one mention of it goes.
func (p *streamPlan) follow(s *stream, mention inspector.Cursor) {
	s.mentions = append(s.mentions, mention.Node())
	name := p.File.Source(mention.Node())
	holders, sinks := p.uses().Follow(mention)
	for i, v := range holders {
		inferred := i == 0 && p.declaresWithoutType(mention) && !p.program.Has(v, analysis.Written)
		if !inferred && !s.implements(v.Type()) {
			p.block(s, mention.Node(), fmt.Sprintf("%s is kept in the %s %s", name, p.typeString(v.Type()), v.Name()))
		} else if v.IsField() {
			s.fields = append(s.fields, v)
		}
	}
	for _, sink := range sinks {
		if !p.noteSink(s, sink, len(holders) == 0) {
			p.block(s, sink.Node(), name+" is used in a way that weld cannot follow")
		}
	}
}

// declaresWithoutType reports whether an expression gives a new variable its type.
func (p *streamPlan) declaresWithoutType(value inspector.Cursor) bool {
	value = value.UnparenEnclosing()
	switch parent := value.Parent().Node().(type) {
	case *ast.AssignStmt:
		return p.info.Defs[typeinfo.NameIn(parent.Lhs[value.ParentEdgeIndex()])] != nil
	case *ast.ValueSpec:
		return parent.Type == nil
	}
	return false
}

// implements reports whether a type is an interface that the stream's replacement implements.
func (s *stream) implements(t types.Type) bool {
	return typeinfo.IsInterface(t) && !slices.ContainsFunc(slices.Collect(t.Underlying().(*types.Interface).Methods()),
		func(method *types.Func) bool { return !slices.Contains(s.methods, method.Name()) })
}

// plainStreamUsers use their first argument only through the methods that a replacement has.
var plainStreamUsers = []string{
	"bufio.NewReader", "bufio.NewReaderSize", "bufio.NewScanner", "bufio.NewWriter", "bufio.NewWriterSize",
	"(*bufio.Reader).Reset", "(*bufio.Writer).Reset",
	"io.ReadAll", "io.ReadFull", "io.WriteString", "io/ioutil.ReadAll",
}

// noteSink reports whether a stream's replacement may stand at an expression that uses it.
func (p *streamPlan) noteSink(s *stream, sink inspector.Cursor, certain bool) bool {
	var costly bool
	switch kind, index := sink.ParentEdge(); {
	case kind == edge.SelectorExpr_X:
		method := sink.Parent().Node().(*ast.SelectorExpr).Sel.Name
		if !slices.Contains(s.methods, method) {
			return false
		}
		p.followed[sink.Parent().Node()] = true
		costly = method == "WriteString" || method == "Write" && writesNewBytes(analysis.CallOf(sink.Parent()))
	case kind == edge.CallExpr_Args && index == 0:
		callee := typeutil.StaticCallee(p.info, sink.Parent().Node().(*ast.CallExpr))
		if u, ok := asFmtUse(sink.Parent().ChildAt(edge.CallExpr_Fun, -1), callee); ok && u.hasStream() {
			p.noteFmtUse(s, u, certain)
			return u.scans() == (s == &p.stdin)
		}
		if callee == nil || !slices.Contains(plainStreamUsers, callee.FullName()) ||
			!s.implements(callee.Signature().Params().At(0).Type()) {
			return false
		}
		costly = callee.FullName() == "io.WriteString"
	default:
		return false
	}
	if s.other == nil {
		s.other = sink.Node()
	}
	if costly && s.costly == nil && p.uses().MayRepeat(sink) {
		s.costly, s.certain = sink.Node(), certain
	}
	return true
}

// writesNewBytes tells Write([]byte(line)) from the Write of a program's own buffer.
func writesNewBytes(call *ast.CallExpr) bool {
	if call == nil {
		return false
	}
	switch ast.Unparen(call.Args[0]).(type) {
	case *ast.CallExpr, *ast.CompositeLit:
		return true
	}
	return false
}

// findObstacles looks at all that might use a stream unseen, wait, or end the program.
// An obstacle for the input is one for the output too.
func (p *streamPlan) findObstacles() {
	for statement := range source.All[*ast.GoStmt](p.File) {
		p.block(&p.stdin, statement, "a goroutine is started")
	}
	for _, s := range p.streams() {
		if i := slices.IndexFunc(s.fields, func(v *types.Var) bool { return p.live().FieldEscapes(v) }); i >= 0 {
			p.block(s, source.Span{From: s.fields[i].Pos()}, "a struct that is put in an interface holds a stream")
		}
	}
	for _, spec := range p.File.AST.Imports {
		if path := p.info.PkgNameOf(spec).Imported().Path(); !p.Target.Standard(path) {
			p.block(&p.stdin, spec, "the package "+path+" is imported")
		}
	}
	for c, obj := range p.uses().Imported() {
		_, isFmt := asFmtUse(c, obj)
		ownCode := p.File.Origin(c.Node().Pos()).Input == nil
		if !isFmt && !ownCode && p.streamNamed(obj) == nil && !p.followed[c.Node()] {
			p.noteImported(c, obj)
		}
	}
}

func (p *streamPlan) noteImported(c inspector.Cursor, obj types.Object) {
	switch name := qualifiedName(obj); name {
	case "os.Exit", "time.Sleep":
		p.pauses = append(p.pauses, c.Node().(ast.Expr))
	case "print", "println":
		call := c.UnparenEnclosing().Parent()
		statement, _ := call.Parent().Node().(*ast.ExprStmt)
		inList := statement != nil && call.Parent().ParentEdgeIndex() >= 0
		if inList && !slices.ContainsFunc(call.Node().(*ast.CallExpr).Args, p.mayPrint) {
			p.debugPrints = append(p.debugPrints, statement)
		} else {
			p.block(&p.stderr, c.Node(), name+" is called")
		}
	case "log.Print", "log.Printf", "log.Println", "log.Fatal", "log.Fatalf", "log.Fatalln",
		"log.Panic", "log.Panicf", "log.Panicln", "log.SetFlags", "log.SetPrefix":
		p.logs = true // each writes to the standard error, and so flushes, before it does anything else
	default:
		if !analysis.AllowsBuffering(obj) {
			p.block(&p.stdin, c.Node(), "the program uses "+cmp.Or(name, obj.Name()))
		}
	}
}

// mayPrint reports whether evaluating an expression may run the program's own code.
func (p *streamPlan) mayPrint(e ast.Expr) bool {
	for call := range source.Nodes[*ast.CallExpr](e) {
		if _, builtin := typeinfo.BuiltinCall(p.info, call); builtin == "" && analysis.IsCall(p.info, call) {
			return true
		}
	}
	return false
}

// replacement returns the declaration of package fastfmt that stands for a stream, or "" if that stays.
func (p *streamPlan) replacement(s *stream) string {
	switch {
	case s == &p.stdin && p.buffersIn:
		return "BufferedStdin"
	case !p.buffersOut:
		return ""
	case s == &p.stdin:
		return "FlushingStdin"
	case s == &p.stdout:
		return "BufferedStdout"
	}
	return "FlushingStderr"
}

// spell returns how the top level of the bundle names the standard input or output.
func (p *streamPlan) spell(s *stream, helpers *instance) string {
	switch name := p.replacement(s); {
	case name != "":
		return helpers.name(name)
	case s == &p.stdin:
		return p.Qualified("os", "Stdin", token.NoPos)
	}
	return p.Qualified("os", "Stdout", token.NoPos)
}

func (p *streamPlan) apply(helpers *instance) {
	if p.buffersIn && p.buffersOut {
		helpers.placeholders["rawStdin"] = helpers.name("FlushingStdin")
	} else if p.buffersIn {
		helpers.placeholders["rawStdin"] = p.Qualified("os", "Stdin", token.NoPos)
	}
	for _, s := range p.streams() {
		for _, mention := range s.mentions {
			if name := p.replacement(s); name != "" {
				p.Replace(mention, source.Lit(helpers.name(name)))
			}
		}
	}
	if !p.buffersOut {
		return
	}
	for _, pause := range p.pauses {
		p.Replace(pause, source.Lit(helpers.name("FlushAnd"+typeinfo.NameIn(pause).Name)))
	}
	for _, statement := range p.debugPrints {
		p.Before(statement, source.Lit(helpers.name("FlushStdout")+"()\n"))
	}
	start := "defer " + helpers.name("BufferStdout") + "()()"
	if p.logs {
		setOutput := p.Qualified("log", "SetOutput", p.mainFunction().Body.Lbrace)
		start += "\n" + setOutput + "(" + helpers.name("FlushingStderr") + ")"
	}
	p.startMainWith(start)
}
