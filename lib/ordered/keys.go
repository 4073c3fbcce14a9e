package ordered

import (
	"iter"

	"example.com/weld/lib/internal/check"
)

// The methods here are those that Set, Multiset and Map have in common.

// Len returns n. O(1).
func (t *tree[K, V, O]) Len() int {
	return t.n
}

// Has reports whether key is present. O(log n).
func (t *tree[K, V, O]) Has(key K) bool {
	_, found := t.find(key)
	return found
}

// Delete removes one occurrence of key, and reports whether there was one. O(log n).
func (t *tree[K, V, O]) Delete(key K) bool {
	rank, found := t.find(key)
	if found {
		t.remove(rank)
	}
	return found
}

// Rank returns the number of keys less than key. O(log n).
func (t *tree[K, V, O]) Rank(key K) int {
	return t.rank(key, false)
}

// RankAfter returns the number of keys no greater than key. O(log n).
func (t *tree[K, V, O]) RankAfter(key K) int {
	return t.rank(key, true)
}

// Kth returns the key of the given rank. It needs 0 <= rank < n. O(log n).
func (t *tree[K, V, O]) Kth(rank int) K {
	check.Index("ordered", rank, t.n)
	leaf, i := t.locate(rank)
	return leaf.keys[i]
}

// Min returns the first key, if there is one. O(log n).
func (t *tree[K, V, O]) Min() (K, bool) {
	return t.keyAt(0)
}

// Max returns the last key, if there is one. O(log n).
func (t *tree[K, V, O]) Max() (K, bool) {
	return t.keyAt(t.n - 1)
}

// Below returns the last key less than key, if there is one. O(log n).
func (t *tree[K, V, O]) Below(key K) (K, bool) {
	return t.keyAt(t.Rank(key) - 1)
}

// Floor returns the last key no greater than key, if there is one. O(log n).
func (t *tree[K, V, O]) Floor(key K) (K, bool) {
	return t.keyAt(t.RankAfter(key) - 1)
}

// Ceil returns the first key no less than key, if there is one. O(log n).
func (t *tree[K, V, O]) Ceil(key K) (K, bool) {
	return t.keyAt(t.Rank(key))
}

// Above returns the first key greater than key, if there is one. O(log n).
func (t *tree[K, V, O]) Above(key K) (K, bool) {
	return t.keyAt(t.RankAfter(key))
}

// Keys yields every key in order. At most O(log n) a key.
func (t *tree[K, V, O]) Keys() iter.Seq[K] {
	return func(yield func(K) bool) {
		t.walk(0, t.n, func(key K, _ V) bool { return yield(key) })
	}
}

// Between yields the keys in [lo, hi) in order. At most O(log n) a key.
func (t *tree[K, V, O]) Between(lo, hi K) iter.Seq[K] {
	return func(yield func(K) bool) {
		t.walk(t.Rank(lo), t.Rank(hi), func(key K, _ V) bool { return yield(key) })
	}
}

func (t *tree[K, V, O]) keyAt(rank int) (key K, ok bool) {
	if rank < 0 || rank >= t.n {
		return key, false
	}
	return t.Kth(rank), true
}

// find returns the rank of key, and whether it is present.
func (t *tree[K, V, O]) find(key K) (int, bool) {
	rank := t.Rank(key)
	return rank, rank < t.n && !t.order.Less(key, t.Kth(rank))
}
