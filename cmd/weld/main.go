// Weld bundles a modular Go solution into one file for an online judge, and
// tests it. Run "weld --help" for the commands.
package main

import (
	"os"

	"example.com/weld/internal/cli"
)

func main() { os.Exit(cli.Main()) }
