package source

import (
	"go/ast"
	"go/token"
	"strings"
)

// A Part is a piece of a replacement: a [Lit], a [Copy], a [Text] or [Parts].
type Part interface {
	// write appends the part. New code in it stands for the origin at.
	write(e *Editor, out *Text, at Origin)
}

// Lit is new code.
type Lit string

// Parts is a sequence of parts.
type Parts []Part

// Span is a range of source that is not a node, such as one keyword.
type Span struct{ From, To token.Pos }

// Pos returns the start of the span.
func (s Span) Pos() token.Pos { return s.From }

// End returns the position after the span.
func (s Span) End() token.Pos { return s.To }

type copied struct{ node ast.Node }

// Copy stands for the node's source with every edit inside it applied, whether
// that edit is made before or after this call.
func Copy(n ast.Node) Part { return copied{n} }

// Format is the layout with each %s replaced by the next argument.
// There are no other verbs, and text that may hold a % belongs in an argument.
func Format(layout string, args ...Part) Part {
	pieces := strings.Split(layout, "%s")
	if len(pieces) != len(args)+1 {
		panic("source: wrong number of arguments for " + layout)
	}
	parts := Parts{Lit(pieces[0])}
	for i, arg := range args {
		parts = append(parts, arg, Lit(pieces[i+1]))
	}
	return parts
}

// Join is the parts with a separator between them.
func Join(parts []Part, separator string) Part {
	var joined Parts
	for i, part := range parts {
		if i > 0 {
			joined = append(joined, Lit(separator))
		}
		joined = append(joined, part)
	}
	return joined
}

func (l Lit) write(_ *Editor, out *Text, at Origin)   { out.Write(string(l), at) }
func (t Text) write(_ *Editor, out *Text, _ Origin)   { out.Append(t) }
func (c copied) write(e *Editor, out *Text, _ Origin) { e.copy(out, e.extentOf(c.node)) }

func (p Parts) write(e *Editor, out *Text, at Origin) {
	for _, part := range p {
		part.write(e, out, at)
	}
}
