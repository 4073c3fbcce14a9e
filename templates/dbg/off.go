//go:build !debug

package dbg

// Enabled reports whether Print prints.
const Enabled = false

// Print does nothing without the build tag "debug".
func Print(...any) {}
