// Package dbg prints labelled values to standard error while you debug:
//
//	dbg.Print("n", n, "dist", dist) // n=3 dist=[0 4 7]
//
// It prints only under the build tag "debug", which "weld run" and
// "weld test --debug" set. Otherwise Print is empty and the compiler drops the
// call, so it can stay in a submission. Arguments are evaluated either way; put
// a costly one under "if dbg.Enabled".
package dbg
