package source

import (
	"slices"
	"sort"
)

// Text is source code in which every byte has an origin. The zero value is empty.
type Text struct {
	bytes []byte
	runs  []run
}

// A run is a stretch of a Text. It lasts until the next one starts.
type run struct {
	start  int
	origin Origin
	copied bool // the origin advances byte by byte, rather than standing for the whole run
}

// Text returns the input's content.
func (in *Input) Text() Text {
	return Text{slices.Clip(in.Content), []run{{0, Origin{in, 0}, true}}}
}

// Bytes returns the text. The caller must not change it.
func (t Text) Bytes() []byte { return t.bytes }

// Origin returns where the byte at the offset came from.
func (t Text) Origin(offset int) Origin {
	if offset < 0 || offset >= len(t.bytes) {
		return Origin{}
	}
	return t.runs[t.runAt(offset)].originAt(offset)
}

// Write appends code that stands for the given origin.
func (t *Text) Write(code string, origin Origin) {
	if code != "" {
		t.runs = append(t.runs, run{len(t.bytes), origin, false})
		t.bytes = append(t.bytes, code...)
	}
}

// Grow makes room for some more bytes, in some more pieces.
func (t *Text) Grow(bytes, pieces int) {
	t.bytes, t.runs = slices.Grow(t.bytes, bytes), slices.Grow(t.runs, pieces)
}

// Concat joins some texts.
func Concat(texts ...Text) (joined Text) {
	bytes, pieces := 0, 0
	for _, t := range texts {
		bytes, pieces = bytes+len(t.bytes), pieces+len(t.runs)
	}
	joined.Grow(bytes, pieces)
	for _, t := range texts {
		joined.Append(t)
	}
	return joined
}

// Append appends another text.
func (t *Text) Append(from Text) { t.AppendRange(from, 0, len(from.bytes)) }

// AppendRange appends the bytes of another text from lo up to hi.
func (t *Text) AppendRange(from Text, lo, hi int) {
	if lo == hi {
		return
	}
	for _, r := range from.runs[from.runAt(lo):] {
		if r.start >= hi {
			break
		}
		start := max(r.start, lo)
		t.runs = append(t.runs, run{len(t.bytes) + start - lo, r.originAt(start), r.copied})
	}
	t.bytes = append(t.bytes, from.bytes[lo:hi]...)
}

func (t Text) runAt(offset int) int {
	return sort.Search(len(t.runs), func(i int) bool { return t.runs[i].start > offset }) - 1
}

func (r run) originAt(offset int) Origin {
	if r.copied {
		return Origin{r.origin.Input, r.origin.Offset + offset - r.start}
	}
	return r.origin
}

// Runs yields the text in stretches, each with the origin of its first byte.
func (t Text) Runs(yield func(Origin, []byte) bool) {
	for i, r := range t.runs {
		end := len(t.bytes)
		if i+1 < len(t.runs) {
			end = t.runs[i+1].start
		}
		if !yield(r.origin, t.bytes[r.start:end]) {
			return
		}
	}
}
