package lower_test

import (
	"testing"

	"golang.org/x/tools/txtar"

	"example.com/weld/bundler/internal/lower"
	"example.com/weld/bundler/internal/passtest"
	"example.com/weld/bundler/internal/source"
)

// TestFile runs the archives, whose header "target" gives the version to lower to.
func TestFile(t *testing.T) {
	passtest.Run(t, func(f *source.File, archive *txtar.Archive) (*source.File, error) {
		target := passtest.Target(t, passtest.Header(archive, "target"))
		lowered, err := lower.File(f, target)
		if err != nil {
			return nil, err
		}
		return lowered, lowered.CheckAs(target.Version)
	})
}
