// Package lib holds the sources of the algorithm packages beneath it, which
// "weld init" copies into a workspace.
package lib

import "embed"

// Files is this folder. It is exported for weld itself, and its layout may change.
//
//go:embed *
var Files embed.FS
