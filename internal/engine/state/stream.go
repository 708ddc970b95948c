package state

import (
	"iter"
	"slices"

	"github.com/throng/throng/ecs"
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/base/radix"
)

// Stream is a buffer of items, each belonging to an actor. Sorted, it reads in actor order and then
// in the order of adding, which is what makes the number of workers invisible.
type Stream[T any] struct {
	keys  []uint64 // actor<<32 | index into items
	items []T
	peak  int
	age   int
}

// Add appends an item.
func (s *Stream[T]) Add(actor ecs.Entity, item T) {
	s.keys = append(s.keys, uint64(actor)<<32|uint64(len(s.items)))
	s.items = append(s.items, item)
}

// Extend appends an item for each of some rows, and returns them to be filled in. They hold garbage.
func (s *Stream[T]) Extend(rows []uint8, actors *batch.Words) []T {
	first, end := len(s.items), len(s.items)+len(rows)
	if end > s.Room() {
		// A spike comes a batch at a time. Append's own steps would copy it five times over, and Fit gives back the excess.
		s.keys, s.items = slices.Grow(s.keys, 3*end), slices.Grow(s.items, 3*end)
	}
	s.keys, s.items = s.keys[:end], s.items[:end]
	keys := s.keys[first:][:len(rows)]
	for n, i := range rows {
		keys[n] = uint64(actors[i])<<32 | uint64(first+n)
	}
	return s.items[first:]
}

// Len is the number of items.
func (s *Stream[T]) Len() int { return len(s.keys) }

// Room is the number of items that the stream can hold without growing.
func (s *Stream[T]) Room() int { return min(cap(s.keys), cap(s.items)) }

// At is the nth item and its actor.
func (s *Stream[T]) At(n int) (ecs.Entity, *T) {
	key := s.keys[n]
	return ecs.Entity(key >> 32), &s.items[uint32(key)]
}

// Items is the items in the order of adding, whether or not the stream is sorted.
func (s *Stream[T]) Items() []T { return s.items }

// All yields each item with its actor.
func (s *Stream[T]) All() iter.Seq2[ecs.Entity, *T] {
	return func(yield func(ecs.Entity, *T) bool) {
		for n := range s.keys {
			if !yield(s.At(n)) {
				return
			}
		}
	}
}

// Sort puts the items in actor order.
func (s *Stream[T]) Sort(with *radix.Sorter) { with.Sort(s.keys) }

// Take moves the items of another stream to the end of this one.
func (s *Stream[T]) Take(from *Stream[T]) {
	first, offset := len(s.keys), uint64(len(s.items))
	s.keys = append(s.keys, from.keys...)
	s.items = append(s.items, from.items...)
	for n := range s.keys[first:] {
		s.keys[first+n] += offset
	}
	from.Clear()
}

// MoveIf moves to another stream the items, from the nth on, that pass a test. The rest keep their order, and
// Items goes on listing all.
func (s *Stream[T]) MoveIf(n int, to *Stream[T], test func(*T) bool) {
	kept := slices.DeleteFunc(s.keys[n:], func(key uint64) bool {
		item := &s.items[uint32(key)]
		moves := test(item)
		if moves {
			to.Add(ecs.Entity(key>>32), *item)
		}
		return moves
	})
	s.keys = s.keys[:n+len(kept)]
}

// Clear empties the stream.
func (s *Stream[T]) Clear() {
	s.peak = max(s.peak, len(s.keys))
	s.keys, s.items = s.keys[:0], s.items[:0]
}

// trimEvery is the number of ticks over which a stream's peak is taken.
const trimEvery = 64

// Fit is called once a tick. It keeps room to spare above the recent peak, and
// above share, so that a steady tick never allocates; and it gives back the room that a spike left.
func (s *Stream[T]) Fit(share int) {
	s.peak = max(s.peak, share)
	s.age++
	room := s.Room()
	if room < s.peak+s.peak/8 || s.age == trimEvery && room > 3*s.peak/2+1024 {
		room = 4*s.peak/3 + 256
		s.keys, s.items = append(slices.Grow([]uint64(nil), room), s.keys...), append(slices.Grow([]T(nil), room), s.items...)
	}
	if s.age == trimEvery {
		s.peak, s.age = 0, 0
	}
}
