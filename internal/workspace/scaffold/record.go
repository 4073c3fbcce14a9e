package scaffold

import (
	"bytes"
	"crypto/sha256"
	_ "embed"
	"errors"
	"fmt"
	"go/token"
	"io/fs"
	"maps"
	"slices"
	"strings"

	"example.com/weld/internal/diag"
	"example.com/weld/internal/text/textfile"
)

const (
	// RecordFile says which version of each file of lib/ and templates/ a workspace was given.
	RecordFile    = "weld.sum"
	recordHeading = "# The files that weld wrote. With these sums, weld upgrade tells which of them you have edited.\n"
	maxRecordSize = 4 << 20
)

// firstRelease is the record of the release that wrote none.
//
//go:embed released.sum
var firstRelease []byte

// A record has the [writer.sum] of each file, by its slash-separated path from the root.
type record map[string]string

// sum identifies a version of a file. It does not depend on the module's path, which
// decides the order of imports too. The text must have been decoded.
func (w *writer) sum(text []byte) string {
	for _, top := range libraryFolders {
		text = bytes.ReplaceAll(text, []byte(`"`+w.module+"/"+top+"/"), []byte(`"`+ownModule+"/"+top+"/"))
	}
	lines := strings.Split(string(text), "\n")
	if start := slices.Index(lines, "import ("); start >= 0 {
		imports := lines[start+1:]
		slices.Sort(imports[:max(slices.Index(imports, ")"), 0)])
	}
	return fmt.Sprintf("%x", sha256.Sum256([]byte(strings.Join(lines, "\n"))))
}

func parseRecord(path string, text []byte) (record, error) {
	r := record{}
	for i, line := range strings.Split(string(text), "\n") {
		words := strings.Fields(line)
		if len(words) == 0 || strings.HasPrefix(words[0], "#") {
			continue
		}
		if len(words) != 2 || len(words[0]) != 2*sha256.Size || !isLibraryPath(words[1]) {
			return nil, diag.Errorf(token.Position{Filename: path, Line: i + 1},
				"this is not a sum and a path in lib/ or templates/; delete the line, and its file counts as edited")
		}
		r[words[1]] = strings.ToLower(words[0])
	}
	return r, nil
}

func isLibraryPath(name string) bool {
	top, rest, _ := strings.Cut(name, "/")
	return embedded(top) != nil && rest != "" && fs.ValidPath(name) && !strings.ContainsAny(name, `\:`)
}

func (w *writer) readRecord() (record, error) {
	path := w.abs(RecordFile)
	text, err := textfile.Read(path, maxRecordSize)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	return parseRecord(path, text)
}

// updateRecord sets some sums in the workspace's record. An empty sum removes its file from it.
func (w *writer) updateRecord(sums record) error {
	if len(sums) == 0 {
		return nil
	}
	path := w.abs(RecordFile)
	return textfile.Edit(path, maxRecordSize, func(text []byte) ([]byte, error) {
		r, err := parseRecord(path, text)
		if err != nil {
			return nil, err
		}
		maps.Copy(r, sums)
		text = []byte(recordHeading)
		for _, name := range slices.Sorted(maps.Keys(r)) {
			if r[name] != "" {
				text = fmt.Appendf(text, "%s  %s\n", r[name], name)
			}
		}
		return text, nil
	})
}
