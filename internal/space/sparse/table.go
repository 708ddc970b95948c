// Package sparse is a hash table for small integers that keeps its memory when emptied, so that,
// unlike a built-in map, it never allocates once it has reached its working size.
package sparse

import "math/bits"

const leastSlots = 64

// Table maps keys to values other than 0, which stands for absence. The zero Table is empty.
type Table struct {
	slots []slot // a power of two, at most half full, probed linearly
	spare []slot // holds the entries while slots grows in place
	count int
	shift uint8
}

type slot struct {
	key   uint32
	value int32
}

// Len is the number of keys.
func (t *Table) Len() int { return t.count }

// Clear empties the table in constant time: it starts small again, inside the memory it has.
func (t *Table) Clear() { t.slots, t.count = t.slots[:0], 0 }

// Reserve gives an empty table the memory for a number of keys.
func (t *Table) Reserve(keys int) {
	t.slots, t.spare = make([]slot, 0, 4*keys), make([]slot, 0, 2*keys)
}

// Get returns the value of key, or 0.
func (t *Table) Get(key uint32) int32 {
	if t.count == 0 {
		return 0
	}
	return t.slots[t.find(key)].value
}

// Insert gives key a value unless it has one, and returns the value it has now.
func (t *Table) Insert(key uint32, value int32) int32 { return t.claim(key, value).value }

// Put sets the value of key. Putting 0 removes it.
func (t *Table) Put(key uint32, value int32) {
	if value != 0 {
		t.claim(key, value).value = value
	} else if t.Get(key) != 0 {
		t.remove(t.find(key))
	}
}

func (t *Table) home(key uint32) int { return int(key * 0x9e3779b1 >> (t.shift & 31)) }

func (t *Table) find(key uint32) int {
	i := t.home(key)
	for t.slots[i].value != 0 && t.slots[i].key != key {
		i = (i + 1) & (len(t.slots) - 1)
	}
	return i
}

func (t *Table) claim(key uint32, value int32) *slot {
	if 2*t.count >= len(t.slots) {
		t.grow()
	}
	s := &t.slots[t.find(key)]
	if s.value == 0 {
		*s = slot{key, value}
		t.count++
	}
	return s
}

// remove closes the gap by moving back each later entry whose probe ran through it.
func (t *Table) remove(gap int) {
	mask := len(t.slots) - 1
	for i := (gap + 1) & mask; t.slots[i].value != 0; i = (i + 1) & mask {
		if (i-t.home(t.slots[i].key))&mask >= (i-gap)&mask {
			t.slots[gap], gap = t.slots[i], i
		}
	}
	t.slots[gap] = slot{}
	t.count--
}

func (t *Table) grow() {
	t.spare = t.spare[:0]
	for _, s := range t.slots {
		if s.value != 0 {
			t.spare = append(t.spare, s)
		}
	}
	size := max(leastSlots, 2*len(t.slots))
	if size > cap(t.slots) {
		t.slots = make([]slot, size)
	}
	t.slots = t.slots[:size]
	clear(t.slots)
	t.shift = uint8(32 - bits.TrailingZeros(uint(size)))
	for _, s := range t.spare {
		t.slots[t.find(s.key)] = s
	}
}
