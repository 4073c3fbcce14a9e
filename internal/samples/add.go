package samples

import (
	"bytes"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"example.com/weld/internal/textfile"
)

// Added says where a case given to [Add] is in the archive.
type Added struct {
	Name string
	New  bool // false if the archive already had all of it
}

// Add appends cases to the archive at path, and makes the archive with the
// standard script if there is none. All that the file holds stays as it is.
//
// A case that is already there, under any name, is not added again; if only
// its answer is new, the answer joins the old input. A name that is empty or
// taken gets the first free number: "2", "stress-2".
func Add(path string, cases ...Case) ([]Added, error) {
	var report []Added
	err := textfile.Edit(path, MaxSize, func(text []byte) ([]byte, error) {
		if len(bytes.TrimSpace(text)) == 0 {
			text = []byte(Script)
		}
		known, err := parse(path, text).Cases()
		if err != nil {
			return nil, err
		}
		e := editor{text: text, cases: known, names: make(map[string]bool)}
		for _, c := range known {
			e.names[strings.ToLower(c.Name)] = true
		}
		for _, c := range cases {
			report = append(report, e.add(c))
		}
		return e.text, nil
	})
	if err != nil {
		return nil, err
	}
	return report, nil
}

// An editor appends to the text of an archive, and never changes what is there.
type editor struct {
	text  []byte
	cases []Case
	names map[string]bool // in lower case, as some file systems see them
}

func (e *editor) add(c Case) Added {
	c.Input, c.Output = textfile.Decode(c.Input), textfile.Decode(c.Output)
	if i := slices.IndexFunc(e.cases, c.within); i >= 0 {
		return Added{Name: e.cases[i].Name}
	}
	i := slices.IndexFunc(e.cases, func(old Case) bool { return !old.HasOutput && sameText(old.Input, c.Input) })
	if i >= 0 {
		c.Name = e.cases[i].Name
		e.cases[i] = c
	} else {
		c.Name = e.claim(plainName(c.Name))
		e.cases = append(e.cases, c)
		e.appendFile(c.Name+".in", c.Input)
	}
	if c.HasOutput {
		e.appendFile(c.Name+".out", c.Output)
	}
	return Added{Name: c.Name, New: true}
}

// within reports whether old holds all that c does.
func (c Case) within(old Case) bool {
	return sameText(old.Input, c.Input) && (!c.HasOutput || old.HasOutput && sameText(old.Output, c.Output))
}

func sameText(a, b []byte) bool { return bytes.Equal(trimLineEnd(a), trimLineEnd(b)) }

func (e *editor) appendFile(name string, data []byte) {
	if !bytes.HasSuffix(e.text, newline) {
		e.text = append(e.text, '\n')
	}
	e.text = fmt.Appendf(e.text, "-- %s --\n%s", name, escape(data))
}

// claim takes name if it is free, or else the first free numbered form of it.
func (e *editor) claim(name string) string {
	stem, n := strings.TrimRight(name, "0123456789"), 1
	if stem == name && name != "" {
		stem, n = name+"-", 2
	}
	for ; name == "" || e.names[strings.ToLower(name)]; n++ {
		name = stem + strconv.Itoa(n)
	}
	e.names[strings.ToLower(name)] = true
	return name
}

// plainName makes a name fit for a marker line, a script and a file name.
func plainName(name string) string {
	const maxLength = 60
	words := strings.FieldsFunc(name, func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '_'
	})
	runes := []rune(strings.Join(words, "-"))
	return string(runes[:min(len(runes), maxLength)])
}
