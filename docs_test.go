package weld

import (
	"io/fs"
	"net/url"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/text"
)

var repository = os.DirFS(".")

func TestReadmeListsEveryPage(t *testing.T) {
	links, _ := outline(read(t, "README.md"))
	for _, page := range pages(t) {
		if !slices.Contains(links, page) {
			t.Errorf("the README does not list %s", page)
		}
	}
}

func TestLinksLeadSomewhere(t *testing.T) {
	for _, page := range append(pages(t), "README.md") {
		links, _ := outline(read(t, page))
		for _, link := range links {
			if !resolves(repository, page, link) {
				t.Errorf("%s has the link %s, which leads nowhere", page, link)
			}
		}
	}
}

// TestSourcesNamePagesThatExist covers the pages that comments, help texts and test scripts name.
func TestSourcesNamePagesThatExist(t *testing.T) {
	mention := regexp.MustCompile(`\bdocs/[\w-]+\.md(#[\w-]+)?`)
	err := fs.WalkDir(repository, ".", func(name string, _ fs.DirEntry, err error) error {
		if strings.HasSuffix(name, ".txtar") || strings.HasSuffix(name, ".go") && !strings.HasSuffix(name, "_test.go") {
			for _, link := range mention.FindAllString(string(read(t, name)), -1) {
				if !resolves(repository, "README.md", link) {
					t.Errorf("%s names %s, which does not exist", name, link)
				}
			}
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}

func TestDeadLinksAreFound(t *testing.T) {
	const page = "# The `go` key, again\n\n```sh\n# comment\n[a](in-code.md)\n```\n\n" +
		"[a](#the-go-key-again) [b](../top.md#top) [c](https://go.dev/x#y) [d](#comment)\n\n" +
		"| A |\n|---|\n| [`e`](missing.md) [f](../top.md#bottom) |\n"
	files := fstest.MapFS{"top.md": {Data: []byte("# Top\n")}, "dir/page.md": {Data: []byte(page)}}
	links, _ := outline([]byte(page))
	dead := slices.DeleteFunc(links, func(link string) bool { return resolves(files, "dir/page.md", link) })
	if want := []string{"#comment", "missing.md", "../top.md#bottom"}; !slices.Equal(dead, want) {
		t.Errorf("the dead links are %q, want %q", dead, want)
	}
}

// resolves reports whether a link on a page leads to a file and a heading in it, or to another site.
func resolves(files fs.FS, page, link string) bool {
	target, err := url.Parse(link)
	if err != nil || target.IsAbs() {
		return err == nil
	}
	if target.Path != "" {
		page = path.Join(path.Dir(page), target.Path)
	}
	source, err := fs.ReadFile(files, page)
	_, anchors := outline(source)
	return err == nil && (target.Fragment == "" || slices.Contains(anchors, target.Fragment))
}

var notInAnchor = regexp.MustCompile(`[^\w -]`)

// outline returns a page's links, and the names that GitHub gives to its headings.
func outline(source []byte) (links, anchors []string) {
	root := goldmark.New(goldmark.WithExtensions(extension.Table)).Parser().Parse(text.NewReader(source))
	_ = ast.Walk(root, func(node ast.Node, entering bool) (ast.WalkStatus, error) { // never fails
		if link, ok := node.(*ast.Link); ok && entering {
			links = append(links, string(link.Destination))
		} else if node.Kind() == ast.KindHeading && entering {
			title := strings.ToLower(string(node.Lines().Value(source)))
			anchors = append(anchors, strings.ReplaceAll(notInAnchor.ReplaceAllString(title, ""), " ", "-"))
		}
		return ast.WalkContinue, nil
	})
	return links, anchors
}

func pages(t *testing.T) []string {
	names, err := fs.Glob(repository, "docs/*.md")
	if len(names) == 0 {
		t.Fatalf("found no pages: %v", err)
	}
	return names
}

func read(t *testing.T, name string) []byte {
	data, err := fs.ReadFile(repository, name)
	if err != nil {
		t.Fatal(err)
	}
	return data
}
