package workspace

import (
	"testing"
	"time"

	"example.com/weld/bundler"
)

// checkSpellings wants each spelling to give its value, and each bad one an error.
func checkSpellings[T comparable](t *testing.T, parse func(string) (T, error), good map[T][]string, bad ...string) {
	t.Helper()
	for want, spellings := range good {
		for _, text := range spellings {
			if got, err := parse(text); err != nil || got != want {
				t.Errorf("%q is %v, %v; want %v", text, got, err, want)
			}
		}
	}
	for _, text := range bad {
		if got, err := parse(text); err == nil {
			t.Errorf("%q was read as %v", text, got)
		}
	}
}

func TestTimeLimit(t *testing.T) {
	checkSpellings(t, ParseTimeLimit, map[time.Duration][]string{
		2 * time.Second:         {"2s", "2 s", "2000ms", "2", "2.0", " 2 Seconds ", "2,000 ms", "2\u00a0sec"},
		1500 * time.Millisecond: {"1.5", "1.5s", "1s500ms"},
	}, "", "0", "-1s", "2000", "1,5s", "NaN", "inf", "2 parsecs", "2h")
}

func TestMemoryLimit(t *testing.T) {
	checkSpellings(t, ParseMemoryLimit, map[int64][]string{
		256 << 20: {"256MB", "256 MiB", "256", "256m", "262144 KB", "256 megabytes", "0.25GB"},
	}, "", "0", "268435456", "256 bits", "-1MB", "1KB")
}

func TestSourceLimit(t *testing.T) {
	type limit struct {
		size int
		unit bundler.SizeUnit
	}
	checkSpellings(t, func(text string) (limit, error) {
		size, unit, err := parseSourceLimit(text)
		return limit{size, unit}, err
	}, map[limit][]string{
		{0, bundler.Bytes}:          {"0"},
		{50000, bundler.Bytes}:      {"50000", "50_000", "50,000", "50 KB", "50000 bytes"},
		{65536, bundler.Bytes}:      {"64KiB"},
		{65536, bundler.Characters}: {"65536 characters"},
	}, "", "-1", "50.000", "50,00", "1e30", "many")
}

func TestGoVersion(t *testing.T) {
	checkSpellings(t, parseGoVersion, map[string][]string{
		"1.20": {"1.20", "go1.20.6", "Go 1.20", "v1.20"},
	}, "", "1.2", "1.11", "2", "1", "latest")
}

func TestTolerance(t *testing.T) {
	checkSpellings(t, parseTolerance, map[float64][]string{
		1e-6: {"1e-6", "0.000001", "10^-6", "10^{-6}"},
	}, "", "-1", "NaN", "inf", "1,5")
}
