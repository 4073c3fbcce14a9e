package loopvar_test

import (
	"testing"

	"golang.org/x/tools/txtar"

	"example.com/weld/bundler/internal/loopvar"
	"example.com/weld/bundler/internal/passtest"
	"example.com/weld/bundler/internal/source"
)

func TestShare(t *testing.T) {
	passtest.Run(t, func(f *source.File, _ *txtar.Archive) (*source.File, error) { return loopvar.Share(f) })
}
