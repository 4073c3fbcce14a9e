package render

import (
	"context"
	"runtime"
	"slices"

	"example.com/weld/bundler/internal/source"
	"example.com/weld/internal/parallel"
)

// gofmt formats the blocks of a file, and keeps the origin of each token.
func gofmt(e *source.Editor, f *source.File, layout []source.Part, memo Memo) (Bundle, error) {
	blocks := make([]*block, len(layout))
	for i, part := range layout {
		b := &block{text: e.Render(part)}
		if i > 0 || f.StandIn() != nil {
			b.clause = "package p\n\n"
		}
		blocks[i], b.code = b, b.clause+string(b.text.Bytes())
	}
	chains, hidden := hideLongChains(e, f)
	if hidden {
		for i, b := range blocks {
			b.code = b.clause + string(e.Render(layout[i]).Bytes())
		}
	}
	unknown := memo.fill(blocks)
	untidy := slices.DeleteFunc(slices.Clone(blocks), func(b *block) bool { return b.formatted == b.code })
	pool := parallel.Pool[*block]{Workers: runtime.GOMAXPROCS(0)}
	formatBlock := func(_ context.Context, b *block) error { return b.format(chains) }
	for _, err := range parallel.Map(context.Background(), pool, untidy, formatBlock) {
		if err != nil {
			return Bundle{}, err
		}
	}
	if unknown > maxUnstoredBlocks {
		memo.store(blocks)
	}
	altered := slices.ContainsFunc(blocks, func(b *block) bool { return b.altered })
	return Bundle{Text: join(blocks), SameTokens: !altered && !hidden}, nil
}

// join puts a blank line between the blocks.
func join(blocks []*block) source.Text {
	var texts []source.Text
	for i, b := range blocks {
		if i > 0 && len(b.text.Bytes()) > 0 {
			var blank source.Text
			blank.Write("\n", b.text.Origin(0))
			texts = append(texts, blank)
		}
		texts = append(texts, b.text)
	}
	return source.Concat(texts...)
}
