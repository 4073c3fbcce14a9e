// Package templates holds what weld writes into a workspace: the fastio and dbg
// packages, a folder under problem/ for each template of "weld new", the
// skeletons under helper/, and the workspace's own files under workspace/.
package templates

import "embed"

// Files is this folder. It is exported for weld itself, and its layout may change.
//
//go:embed LICENSE dbg fastio helper problem all:workspace
var Files embed.FS
