package cheapest

import (
	"math"
	"math/bits"
	"slices"
)

func (s *Search) state(n int32) []float32 { return s.states[int(n)*s.width:][:s.width] }

func hashOf(facts []float32) (h uint64) {
	for _, fact := range facts {
		h = (bits.RotateLeft64(h, 23) ^ uint64(math.Float32bits(fact))) * 0x9e3779b97f4a7c15
	}
	return h >> 40
}

// find gives the slot that holds a state, or else the empty one where it belongs.
func (s *Search) find(state []float32) *int32 {
	for at := hashOf(state); ; at++ {
		slot := &s.slots[at&uint64(len(s.slots)-1)]
		if *slot == 0 || slices.Equal(s.state(*slot-1), state) {
			return slot
		}
	}
}

// add gives a state a node, in the empty slot that find gave.
func (s *Search) add(slot *int32, state []float32, n node) {
	s.nodes, s.states = append(s.nodes, n), append(s.states, state...)
	*slot = int32(len(s.nodes))
	if 2*len(s.nodes) > len(s.slots) {
		s.rehash(4 * len(s.slots))
	}
}

// rehash makes a table whose size is a power of two.
func (s *Search) rehash(size int) {
	s.slots = slices.Grow(s.slots[:0], size)[:size]
	clear(s.slots)
	for n := range int32(len(s.nodes)) {
		*s.find(s.state(n)) = n + 1
	}
}

// push relies on the bits of a cost, which is not negative, being in the order of costs.
func (s *Search) push(cost float32, n int32) {
	key := uint64(math.Float32bits(cost))<<32 | uint64(n)
	s.queue = append(s.queue, key)
	at := len(s.queue) - 1
	for ; at > 0 && s.queue[(at-1)/2] > key; at = (at - 1) / 2 {
		s.queue[at] = s.queue[(at-1)/2]
	}
	s.queue[at] = key
}

func (s *Search) pop() uint64 {
	queue, last := s.queue, len(s.queue)-1
	top, key, at := queue[0], queue[last], 0
	for child := 1; child < last; child = 2*at + 1 {
		if queue[child+1] < queue[child] {
			child++
		}
		if key <= queue[child] {
			break
		}
		queue[at], at = queue[child], child
	}
	queue[at], s.queue = key, queue[:last]
	return top
}
