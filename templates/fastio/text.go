package fastio

import "bytes"

// Word reads a token.
func (r *Reader) Word() string {
	return string(r.token("a word"))
}

// Words reads n tokens.
func (r *Reader) Words(n int) []string {
	words := make([]string, n)
	for i := range words {
		words[i] = r.Word()
	}
	return words
}

// Bytes reads a token into a new slice.
func (r *Reader) Bytes() []byte {
	return append([]byte(nil), r.token("a word")...)
}

// Grid reads rows tokens, each a row of cells.
func (r *Reader) Grid(rows int) [][]byte {
	grid := make([][]byte, rows)
	for i := range grid {
		grid[i] = r.Bytes()
	}
	return grid
}

// Byte reads the next byte that is not white space.
func (r *Reader) Byte() byte {
	r.skipSpace("a character")
	r.pos++
	return r.buf[r.pos-1]
}

// Line reads a line, without its "\n" or "\r\n". After a token it returns the
// rest of that token's line, less leading blanks, or the next line if the token
// was the last on its own.
func (r *Reader) Line() string {
	if r.buf[r.pos-1] != '\n' {
		if rest := bytes.TrimLeft(r.restOfLine(), " \t"); len(rest) > 0 {
			return string(rest)
		}
	}
	return string(r.restOfLine())
}

func (r *Reader) restOfLine() []byte {
	if !r.has(0) {
		panic("fastio: expected a line, found the end of input")
	}
	n := 1
	for r.buf[r.pos+n-1] != '\n' && (r.pos+n < r.end || r.has(n)) {
		n++
	}
	r.pos += n
	return bytes.TrimRight(r.buf[r.pos-n:r.pos], "\r\n")
}
