package parallel

import "sync"

// Go starts work on another goroutine. The function that it returns waits for the
// result, and may be called any number of times. If the work panics, so does that function.
func Go[Result any](work func() Result) (wait func() Result) {
	wait = sync.OnceValue(work)
	go func() {
		defer func() { _ = recover() }() // OnceValue panics again for each later caller
		wait()
	}()
	return wait
}
