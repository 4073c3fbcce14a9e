package standin

import "unsafe"

type unsafeInteger interface {
	~int | ~int8 | ~int16 | ~int32 | ~int64 | ~uint | ~uint8 | ~uint16 | ~uint32 | ~uint64 | ~uintptr
}

type unsafeHeader struct {
	data             unsafe.Pointer
	length, capacity int
}

func unsafeHeaderOf(data unsafe.Pointer, n int) unsafeHeader {
	if n < 0 || data == nil && n > 0 {
		panic("unsafe: length out of range")
	}
	return unsafeHeader{data, n, n}
}

func unsafeAdd[N unsafeInteger](p unsafe.Pointer, n N) unsafe.Pointer {
	return unsafe.Pointer(uintptr(p) + uintptr(n))
}

func unsafeSlice[E any, N unsafeInteger](p *E, n N) []E {
	header := unsafeHeaderOf(unsafe.Pointer(p), int(n))
	return *(*[]E)(unsafe.Pointer(&header))
}

func unsafeString[N unsafeInteger](p *byte, n N) string {
	header := unsafeHeaderOf(unsafe.Pointer(p), int(n))
	return *(*string)(unsafe.Pointer(&header))
}

func unsafeSliceData[E any](s []E) *E { return *(**E)(unsafe.Pointer(&s)) }

func unsafeStringData(s string) *byte { return *(**byte)(unsafe.Pointer(&s)) }
