package shake_test

import (
	"testing"

	"golang.org/x/tools/txtar"

	"example.com/weld/bundler/internal/passtest"
	"example.com/weld/bundler/internal/shake"
	"example.com/weld/bundler/internal/source"
)

func TestFile(t *testing.T) {
	passtest.Run(t, func(f *source.File, _ *txtar.Archive) (*source.File, error) { return shake.File(f) })
}
