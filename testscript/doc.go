// Package testscript runs txtar suites against a solution, both as the modular
// program and as its bundle. It adds a few commands to those of
// [github.com/rogpeppe/go-internal/testscript]; docs/testscript.md describes them.
package testscript
