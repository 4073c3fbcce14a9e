package main

import (
	"fmt"
	"os"

	"github.com/pelletier/go-toml/v2"
	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"
)

type heading struct{ Title string }

type page struct {
	heading
	Written toml.LocalDate
	Body    string
	Extra   map[string]any
}

const document = `
Title = "A &amp; B"
Written = 2020-01-02
Body = """
| a | b |
|---|---|
| *1* | ~~2~~ |

- [x] done[^1]

[^1]: A note.
"""
Extra = { ratio = 1.5, list = [1, 2] }
`

func main() {
	var p page
	fmt.Println(toml.Unmarshal([]byte(document), &p), toml.Unmarshal([]byte("a =="), &p))
	again, err := toml.Marshal(p)
	fmt.Printf("%+v\n%s%v\n", p, again, err)
	markdown := goldmark.New(goldmark.WithExtensions(extension.GFM, extension.Footnote))
	fmt.Println(markdown.Convert([]byte("# "+p.Title+"\n"+p.Body), os.Stdout))
}
