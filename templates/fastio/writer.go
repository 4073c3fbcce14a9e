package fastio

import (
	"encoding/binary"
	"io"
	"math/bits"
)

// A Writer buffers output until Flush. Its methods add no separators, and chain:
// w.Int(a).Space().Int(b).Newline(). It panics if the destination fails.
type Writer struct {
	dst io.Writer
	n   int
	buf [bufferSize]byte
}

// NewWriter returns a Writer to dst.
func NewWriter(dst io.Writer) *Writer {
	return &Writer{dst: dst}
}

// Flush writes out what is buffered.
func (w *Writer) Flush() {
	pending := w.buf[:w.n]
	w.n = 0
	if _, err := w.dst.Write(pending); err != nil {
		panic("fastio: " + err.Error())
	}
}

// Byte writes c.
func (w *Writer) Byte(c byte) *Writer {
	if w.n == bufferSize {
		w.Flush()
	}
	w.buf[w.n] = c
	w.n++
	return w
}

// Space writes ' '.
func (w *Writer) Space() *Writer { return w.Byte(' ') }

// Newline writes '\n'.
func (w *Writer) Newline() *Writer { return w.Byte('\n') }

// String writes s.
func (w *Writer) String(s string) *Writer {
	for {
		n := copy(w.buf[w.n:], s)
		w.n += n
		if s = s[n:]; s == "" {
			return w
		}
		w.Flush()
	}
}

// Line writes s and a newline.
func (w *Writer) Line(s string) *Writer { return w.String(s).Newline() }

// Bytes writes b.
func (w *Writer) Bytes(b []byte) *Writer { return w.String(string(b)) }

// Write makes a Writer an io.Writer, for fmt.Fprintf.
func (w *Writer) Write(b []byte) (int, error) {
	w.Bytes(b)
	return len(b), nil
}

// Int writes v in decimal.
func (w *Writer) Int(v int) *Writer { return w.Int64(int64(v)) }

// Ints writes values as one line, separated by spaces.
func (w *Writer) Ints(values []int) *Writer {
	for i, v := range values {
		if i > 0 {
			w.Space()
		}
		w.Int(v)
	}
	return w.Newline()
}

// Int64s writes values as one line, separated by spaces.
func (w *Writer) Int64s(values []int64) *Writer {
	for i, v := range values {
		if i > 0 {
			w.Space()
		}
		w.Int64(v)
	}
	return w.Newline()
}

// Int64 writes v in decimal.
func (w *Writer) Int64(v int64) *Writer {
	if v < 0 {
		w.Byte('-')
		v = -v
	}
	return w.Uint64(uint64(v))
}

// Uint64 writes v in decimal.
func (w *Writer) Uint64(v uint64) *Writer {
	if w.n > bufferSize-24 {
		w.Flush()
	}
	var groups [2]uint64 // of eight digits, after the leading ones
	count := 0
	for ; v >= 1e8; count++ {
		groups[count], v = v%1e8, v/1e8
	}
	word := splitDigits(v)
	zeros := uint(bits.TrailingZeros64(word|1<<56)) / 8
	n := w.n
	binary.LittleEndian.PutUint64(w.buf[n:n+8], word>>(8*zeros)|'0'*eachByte)
	for n += 8 - int(zeros); count > 0; n += 8 {
		count--
		binary.LittleEndian.PutUint64(w.buf[n:n+8], splitDigits(groups[count])|'0'*eachByte)
	}
	w.n = n
	return w
}

// splitDigits returns the eight digits of v < 1e8, the first in the lowest byte.
// Each step divides every lane at once, by multiplying with a reciprocal.
func splitDigits(v uint64) uint64 {
	v = v<<32 - v/1e4*(1e4<<32-1)
	v = v<<16 - (v*10486>>20&0x0000007f0000007f)*(100<<16-1)
	return v<<8 - (v*103>>10&0x000f000f000f000f)*(10<<8-1)
}
