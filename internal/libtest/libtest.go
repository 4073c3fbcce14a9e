// Package libtest holds the assertions that the tests of lib share. It lives
// outside lib so that it is not copied into workspaces.
package libtest

import (
	"fmt"
	"runtime"
	"slices"
	"strings"
	"testing"
)

// Equal stops the test unless got is want. The label names the call and its
// arguments, and is formatted only on failure.
func Equal[T comparable](t *testing.T, got, want T, label ...any) {
	if got != want {
		t.Helper()
		t.Fatalf("%v: got %v, want %v", label, got, want)
	}
}

// EqualSlices is [Equal] for slices. Nil equals empty.
func EqualSlices[T comparable](t *testing.T, got, want []T, label ...any) {
	if !slices.Equal(got, want) {
		t.Helper()
		t.Fatalf("%v: got %v, want %v", label, got, want)
	}
}

// Panics fails the test unless call panics on purpose, with text in its message.
func Panics(t *testing.T, text string, call func()) {
	t.Helper()
	value := recovered(call)
	if _, accident := value.(runtime.Error); accident || value == nil || !strings.Contains(fmt.Sprint(value), text) {
		t.Errorf("got panic %v, want one that says %q", value, text)
	}
}

func recovered(call func()) (value any) {
	defer func() { value = recover() }()
	call()
	return nil
}
