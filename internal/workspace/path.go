package workspace

// This file has the questions about paths. One that cannot be examined counts as missing.

import (
	"os"
	"path/filepath"
	"strings"
)

// Abs resolves a path that was typed in the directory dir, or written in a file there.
func Abs(dir, path string) string {
	if filepath.IsAbs(path) {
		return path
	}
	return filepath.Join(dir, path)
}

// relativeTo returns path relative to dir, and whether it is dir or inside it.
func relativeTo(dir, path string) (string, bool) {
	rel, err := filepath.Rel(dir, path)
	return rel, err == nil && filepath.IsLocal(rel)
}

// Exists reports whether there is a file or a folder at path.
func Exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

// IsFile reports whether path leads to anything but a folder.
func IsFile(path string) bool {
	info, err := os.Stat(path)
	return err == nil && !info.IsDir()
}

// IsDir reports whether path leads to a folder.
func IsDir(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

func sameFile(a, b string) bool {
	infoA, errA := os.Stat(a)
	infoB, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(infoA, infoB)
}

// HasGoFiles reports whether dir has Go files other than tests.
func HasGoFiles(dir string) bool { return len(goFiles(dir)) > 0 }

// goFiles returns the paths of the Go files in dir, without tests.
func goFiles(dir string) []string {
	entries, _ := os.ReadDir(dir)
	var paths []string
	for _, entry := range entries {
		if !entry.IsDir() && IsSourceFile(entry.Name()) {
			paths = append(paths, filepath.Join(dir, entry.Name()))
		}
	}
	return paths
}

// IsSourceFile reports whether a file name is that of a package's Go source, and not of a test.
func IsSourceFile(name string) bool {
	return isGoFile(name) && !strings.HasSuffix(name, "_test.go") && !goIgnores(name)
}

func isGoFile(path string) bool { return strings.HasSuffix(path, ".go") }

// goIgnores reports whether "./..." skips a file or folder.
func goIgnores(name string) bool {
	return strings.HasPrefix(name, ".") || strings.HasPrefix(name, "_") || name == "testdata"
}
