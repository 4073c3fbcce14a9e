package load

import (
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"example.com/weld/bundler/internal/source"
)

// notice returns the licence of a third party's package: the files nearest to it
// within its module. It is nil for the user's own packages, and for a folder that
// go.mod names in a replace line and that has no licence.
func (l *Loader) notice(p *metadata) (*source.Notice, error) {
	m := p.Module
	if m == nil || m.Main {
		return nil, nil
	}
	name, local := m.Path+" "+m.Version, m.Replace != nil && m.Replace.Version == ""
	if local {
		name = m.Path
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	// Counting path elements finds the module's root under vendor too.
	for dir, importPath := p.Dir, p.ImportPath; ; dir, importPath = filepath.Dir(dir), path.Dir(importPath) {
		if notice := l.notices[dir]; notice != nil {
			return notice, nil
		}
		text, err := licenceIn(dir)
		atRoot := len(importPath) <= len(m.Path)
		if err != nil || text == "" && atRoot && local {
			return nil, err
		}
		if text != "" || atRoot {
			l.notices[dir] = &source.Notice{Module: name, Text: text}
			return l.notices[dir], nil
		}
	}
}

func licenceIn(dir string) (string, error) {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return "", err
	}
	var texts []string
	for _, entry := range entries {
		if entry.IsDir() || !isLicence(entry.Name()) {
			continue
		}
		text, err := readFile(filepath.Join(dir, entry.Name()))
		if err != nil {
			return "", err
		}
		texts = append(texts, string(text))
	}
	return strings.Join(texts, "\n"), nil
}

// isLicence accepts such names as LICENSE, Licence.md, MIT-LICENSE.txt and LICENSE.APACHE.
func isLicence(name string) bool {
	words := strings.FieldsFunc(strings.ToLower(name), func(r rune) bool { return strings.ContainsRune(".-_", r) })
	hasAny := func(wanted ...string) bool {
		return slices.ContainsFunc(words, func(word string) bool { return slices.Contains(wanted, word) })
	}
	return hasAny("license", "licence", "unlicense", "copying", "copyright", "notice") &&
		!hasAny("go", "sh", "py", "json", "yml", "yaml", "toml", "tmpl")
}
