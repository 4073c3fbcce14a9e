package gobuild_test

import (
	"testing"

	"example.com/weld/internal/gobuild"
)

func TestParseVersion(t *testing.T) {
	for text, want := range map[string]string{"1.18": "1.18", "go1.18.2": "1.18", "go1.27rc1": "1.27", "1.9": "1.9"} {
		if got, ok := gobuild.ParseVersion(text); !ok || got.String() != want || got.Lang() != "go"+want {
			t.Errorf("%s is read as %s, %t", text, got, ok)
		}
	}
	for _, text := range []string{"", "new", "2.1", "1.x", "18"} {
		if got, ok := gobuild.ParseVersion(text); ok {
			t.Errorf("%q is read as %s", text, got)
		}
	}
}

func TestModuleLanguage(t *testing.T) {
	for goLine, want := range map[string]gobuild.Version{"": 16, "1.12": 12, "1.22.3": 22, "1.27rc1": 27} {
		if got := gobuild.ModuleLanguage(goLine); got != want {
			t.Errorf("ModuleLanguage(%q) = %s, want %s", goLine, got, want)
		}
	}
}
