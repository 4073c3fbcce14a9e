package bundler

import (
	"errors"
	"go/token"
	"strings"

	"example.com/weld/bundler/internal/diag"
	"example.com/weld/bundler/internal/source"
)

// A Diagnostic is a message about a place in the user's source.
type Diagnostic struct {
	Pos     token.Position // zero if the message is about no one place
	Message string
	Notes   []Diagnostic
}

// String gives "file:line:col: message", then each note on an indented line.
func (d Diagnostic) String() string {
	text := diag.Diagnostic{Pos: d.Pos, Message: d.Message}.String()
	for _, note := range d.Notes {
		text += "\n\t" + note.String()
	}
	return text
}

// An Error is a program's compile errors, or the reasons why it is refused.
type Error struct {
	Diagnostics []Diagnostic
	// Files are the absolute paths of all that the program is made from.
	Files []string
}

func (e *Error) Error() string {
	lines := make([]string, len(e.Diagnostics))
	for i, d := range e.Diagnostics {
		lines[i] = d.String()
	}
	return strings.Join(lines, "\n")
}

func publicError(err error, files []string) error {
	if invalid, ok := errors.AsType[*source.Invalid](err); ok {
		// The program compiled, so a pass has met something that it does not know.
		first := publicDiagnostics(invalid.List)[0]
		first.Message = "cannot bundle this, as the result would not compile: " + first.Message
		first.Notes = append(first.Notes, Diagnostic{Message: "write it another way, and please report it as a fault in weld"})
		return &Error{[]Diagnostic{first}, files}
	}
	if list, ok := errors.AsType[diag.List](err); ok {
		return &Error{publicDiagnostics(list), files}
	}
	return err
}

func publicDiagnostics(list diag.List) (public []Diagnostic) {
	for _, d := range list {
		public = append(public, Diagnostic{d.Pos, d.Message, publicDiagnostics(d.Notes)})
	}
	return public
}
