// Gen writes table.txt from the api folder of the go command on the PATH.
package main

import (
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"example.com/weld/bundler/internal/stdapi"
)

func main() {
	root, err := exec.Command("go", "env", "GOROOT").Output()
	if err != nil {
		log.Fatal(err)
	}
	table, err := stdapi.Index(filepath.Join(strings.TrimSpace(string(root)), "api"), 0)
	if err != nil {
		log.Fatal(err)
	}
	if err := os.WriteFile("table.txt", []byte(table), 0o644); err != nil {
		log.Fatal(err)
	}
}
