package parallel

import (
	"context"
	"slices"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"
)

// run sleeps for each number of seconds, on a fake clock. It returns when each item started.
func run(t *testing.T, pool Pool[int], seconds []int) (starts []int) {
	synctest.Test(t, func(t *testing.T) {
		begin := time.Now()
		sleep := func(_ context.Context, n int) int {
			defer time.Sleep(time.Duration(n) * time.Second)
			return int(time.Since(begin).Seconds())
		}
		for i, start := range Map(t.Context(), pool, seconds, sleep) {
			if i != len(starts) {
				t.Errorf("result %d came after %d others", i, len(starts))
			}
			starts = append(starts, start)
		}
	})
	return starts
}

func TestSchedule(t *testing.T) {
	isTen := func(n int) bool { return n == 10 }
	for name, test := range map[string]struct {
		pool            Pool[int]
		seconds, starts []int
	}{
		"one at a time":               {Pool[int]{}, []int{2, 1, 1}, []int{0, 2, 3}},
		"a slow item holds no worker": {Pool[int]{Workers: 2}, []int{9, 1, 1, 1}, []int{0, 0, 1, 2}},
		"alone":                       {Pool[int]{4, isTen}, []int{3, 1, 10, 1, 1}, []int{0, 0, 3, 13, 13}},
		"nothing":                     {Pool[int]{Workers: 2}, nil, nil},
	} {
		if got := run(t, test.pool, test.seconds); !slices.Equal(got, test.starts) {
			t.Errorf("%s: started at %v, want %v", name, got, test.starts)
		}
	}
}

func TestBacklogIsBounded(t *testing.T) {
	seconds := append([]int{100}, make([]int, 2*backlog)...)
	if got := run(t, Pool[int]{Workers: 2}, seconds); slices.Index(got, 100) != 2*backlog {
		t.Errorf("started at %v", got)
	}
}

func TestStoppingCancelsAndWaits(t *testing.T) {
	var ended atomic.Int64
	work := func(ctx context.Context, blocks bool) bool {
		if blocks {
			<-ctx.Done()
		}
		return ended.Add(1) > 0
	}
	for range Map(t.Context(), Pool[bool]{Workers: 3}, []bool{false, true, true, true}, work) {
		break
	}
	if n := ended.Load(); n != 3 {
		t.Errorf("%d calls have ended, want 3", n)
	}
}

func TestGoWorksOnceAndAtOnce(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		calls := 0
		wait := Go(func() int { calls++; return 7 })
		if synctest.Wait(); calls != 1 {
			t.Errorf("%d calls before the wait, want 1", calls)
		}
		if first, second := wait(), wait(); first != 7 || second != 7 || calls != 1 {
			t.Errorf("got %d and %d from %d calls", first, second, calls)
		}
	})
}

func TestGoPanicsInTheCaller(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		wait := Go(func() int { panic("fault") })
		synctest.Wait()
		defer func() {
			if fault := recover(); fault != "fault" {
				t.Errorf("recovered %v", fault)
			}
		}()
		wait()
	})
}
