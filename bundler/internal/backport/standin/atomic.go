package standin

import "sync/atomic"

func atomicUpdate[T any](p *T, load func(*T) T, swap func(p *T, from, to T) bool, change func(T) T) T {
	for {
		if old := load(p); swap(p, old, change(old)) {
			return old
		}
	}
}

func atomicAndInt32(p *int32, mask int32) int32 {
	return atomicUpdate(p, atomic.LoadInt32, atomic.CompareAndSwapInt32, func(x int32) int32 { return x & mask })
}

func atomicAndInt64(p *int64, mask int64) int64 {
	return atomicUpdate(p, atomic.LoadInt64, atomic.CompareAndSwapInt64, func(x int64) int64 { return x & mask })
}

func atomicAndUint32(p *uint32, mask uint32) uint32 {
	return atomicUpdate(p, atomic.LoadUint32, atomic.CompareAndSwapUint32, func(x uint32) uint32 { return x & mask })
}

func atomicAndUint64(p *uint64, mask uint64) uint64 {
	return atomicUpdate(p, atomic.LoadUint64, atomic.CompareAndSwapUint64, func(x uint64) uint64 { return x & mask })
}

func atomicAndUintptr(p *uintptr, mask uintptr) uintptr {
	return atomicUpdate(p, atomic.LoadUintptr, atomic.CompareAndSwapUintptr, func(x uintptr) uintptr { return x & mask })
}

func atomicOrInt32(p *int32, mask int32) int32 {
	return atomicUpdate(p, atomic.LoadInt32, atomic.CompareAndSwapInt32, func(x int32) int32 { return x | mask })
}

func atomicOrInt64(p *int64, mask int64) int64 {
	return atomicUpdate(p, atomic.LoadInt64, atomic.CompareAndSwapInt64, func(x int64) int64 { return x | mask })
}

func atomicOrUint32(p *uint32, mask uint32) uint32 {
	return atomicUpdate(p, atomic.LoadUint32, atomic.CompareAndSwapUint32, func(x uint32) uint32 { return x | mask })
}

func atomicOrUint64(p *uint64, mask uint64) uint64 {
	return atomicUpdate(p, atomic.LoadUint64, atomic.CompareAndSwapUint64, func(x uint64) uint64 { return x | mask })
}

func atomicOrUintptr(p *uintptr, mask uintptr) uintptr {
	return atomicUpdate(p, atomic.LoadUintptr, atomic.CompareAndSwapUintptr, func(x uintptr) uintptr { return x | mask })
}
