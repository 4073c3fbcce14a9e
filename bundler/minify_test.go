package bundler_test

import (
	"bytes"
	"path/filepath"
	"testing"

	"golang.org/x/tools/txtar"

	"example.com/weld/bundler"
)

func TestMinifiedSize(t *testing.T) {
	t.Parallel()
	var all []bundler.Options
	for _, problem := range []string{"camera", "rainfall", "regression"} {
		dir := filepath.Join("..", "problems", problem)
		all = append(all, bundler.Options{Dir: dir}, bundler.Options{Dir: dir, Minify: true})
	}
	outcomes := bundler.BundleAll(t.Context(), all)
	for i := 0; i < len(all); i += 2 {
		plain, minified := outcomes[i], outcomes[i+1]
		if plain.Err != nil || minified.Err != nil {
			t.Fatal(plain.Err, minified.Err)
		}
		if before, after := len(plain.Result.Source), len(minified.Result.Source); after*100 > before*60 {
			t.Errorf("%s goes from %d bytes to %d, which is over 60%%", all[i].Dir, before, after)
		}
	}
}

func TestMinifiedOrigins(t *testing.T) {
	t.Parallel()
	const code = `package main

type stack struct{ items []int }

func (s *stack) top() int {
	// Each of these statements can panic.
	if s.items[0] > 0 {
		return s.items[1]
	} else if s.items[2] > 0 {
		s.items[3]++
	}
	return s.items[4]
}

func main() { new(stack).top() }
`
	dir := writeModule(t, []txtar.File{{Name: "main.go", Data: []byte(code)}})
	result, err := bundler.Bundle(t.Context(), bundler.Options{Dir: dir, Minify: true})
	if err != nil {
		t.Fatal(err)
	}
	for index, want := range map[string]int{"[0]": 7, "[1]": 8, "[2]": 9, "[3]": 10, "[4]": 12} {
		before, _, _ := bytes.Cut(result.Source, []byte(index))
		if got, _ := result.Origin(1+bytes.Count(before, []byte("\n")), 0); got.Line != want {
			t.Errorf("the line with %s is traced to %v, want line %d of\n%s", index, got, want, result.Source)
		}
	}
	if got, _ := result.OriginalName("a.b"); got != "main.stack.top" {
		t.Errorf("a.b is traced to %q in\n%s", got, result.Source)
	}
}
