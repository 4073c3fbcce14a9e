package stdapi

import (
	"go/token"
	"sort"
	"strconv"
	"strings"
)

// A table is sorted lines of a symbol and the minor version that added it, such as
// "bufio.Writer.AvailableBuffer 18". It is searched as it stands, with no parsing.
type table string

// newestKey sorts first, and gives the last version that a table covers.
const newestKey = "#newest"

func (t table) newest() int {
	minor, _ := strconv.Atoi(strings.TrimPrefix(t.since(newestKey), "go1."))
	return minor
}

// find returns the version that added a symbol, or "".
func (t table) find(s Symbol) string {
	if s.Type == "" || token.IsExported(s.Type) {
		return t.since(s.String())
	}
	// A member of an unexported type is on record only under the types that
	// embed it, or the interfaces that it serves.
	oldest := -1
	for line := range strings.Lines(t.from(s.Path + ".")) {
		rest, ok := strings.CutPrefix(line, s.Path+".")
		if !ok {
			break
		}
		if _, digits, ok := strings.Cut(rest, "."+s.Name+" "); ok {
			if minor, _ := strconv.Atoi(strings.TrimSpace(digits)); oldest < 0 || minor < oldest {
				oldest = minor
			}
		}
	}
	if oldest < 0 {
		return ""
	}
	return "go1." + strconv.Itoa(oldest)
}

func (t table) since(key string) string {
	rest, ok := strings.CutPrefix(t.from(key+" "), key+" ")
	if !ok {
		return ""
	}
	return "go1." + rest[:strings.IndexAny(rest, "\r\n")]
}

// from returns the table from the first line that does not sort before prefix.
func (t table) from(prefix string) string {
	fromLineAt := func(i int) string { return string(t[strings.LastIndexByte(string(t[:i]), '\n')+1:]) }
	return fromLineAt(sort.Search(len(t), func(i int) bool { return fromLineAt(i) >= prefix }))
}
