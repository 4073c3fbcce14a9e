//go:build !windows

package cli

import "os"

// endOfInput is the key that ends what is typed on a terminal.
const endOfInput = "Ctrl-D"

func enableEscapes(*os.File) bool { return true }
