package deque_test

import (
	"slices"
	"testing"

	"example.com/weld/lib/deque"
	"example.com/weld/lib/internal/trial"
	"example.com/weld/lib/random"
)

func TestAgainstASlice(t *testing.T) {
	trial.Sizes(t, 100, 1, func(rng *random.Rand, steps int) {
		var d deque.Deque[int]
		var twin []int
		for x := range steps {
			switch kind, n := rng.Intn(7), len(twin); {
			case kind == 0 && n > 0:
				trial.Equal(t, "PopFront", d.PopFront(), twin[0])
				twin = twin[1:]
			case kind == 1 && n > 0:
				trial.Equal(t, "PopBack", d.PopBack(), twin[n-1])
				twin = twin[:n-1]
			case kind == 2 && n > 0:
				i := rng.Intn(n)
				trial.Equal(t, "Get", d.Get(i), twin[i])
				d.Set(i, x)
				twin[i] = x
			case kind%2 == 0:
				d.PushFront(x)
				twin = slices.Insert(twin, 0, x)
			default:
				d.PushBack(x)
				twin = append(twin, x)
			}
		}
		trial.Equal(t, "Len", d.Len(), len(twin))
		trial.Equal(t, "All", slices.Collect(d.All()), twin)
		for first := range d.All() {
			trial.Equal(t, "Front", d.Front(), first)
			break
		}
	})
}

func TestInAtOneEndAndOutAtTheOther(t *testing.T) {
	var d deque.Deque[int]
	for i := range trial.Huge {
		d.PushFront(i)
	}
	for i := range trial.Huge {
		trial.True(t, "first in is first out", d.PopBack() == i)
	}
}

func TestPanics(t *testing.T) {
	var d deque.Deque[int]
	trial.Panics(t, "deque: the deque is empty",
		func() { d.Front() }, func() { d.Back() }, func() { d.PopFront() }, func() { d.PopBack() })
	d.PushBack(1)
	trial.Panics(t, "deque: index", func() { d.Get(1) }, func() { d.Set(-1, 0) })
}
