package ecs

import (
	"fmt"
	"unsafe"
)

// keptScratch is the most words of scratch that a world holds on to.
const keptScratch = 32 << 10

// Permute gives row rows[i] what was in row from[i], in every column. It panics, having changed
// nothing, unless rows ascends and from is a permutation of it.
func (t *Table) Permute(rows, from []uint32) {
	t.checkPermutation(rows, from)
	if len(rows) == 0 {
		return
	}
	w := t.world
	for _, c := range t.columns {
		c.permute(rows, from)
	}
	for _, row := range rows {
		if w.spill != nil {
			t.enterShared(row)
		} else {
			t.enterRow(w.slots, row)
		}
	}
	if len(w.scratch) > keptScratch {
		w.scratch = nil
	}
}

func (t *Table) checkPermutation(rows, from []uint32) {
	if len(rows) != len(from) {
		panic(fmt.Sprintf("ecs: Permute of %d rows from %d", len(rows), len(from)))
	}
	if len(rows) == 0 {
		return
	}
	for i, row := range rows {
		if row >= uint32(t.len) || i > 0 && row <= rows[i-1] {
			panic(fmt.Sprintf("ecs: Permute: row %d is out of order or past the table's end", row))
		}
	}
	first, span := rows[0], rows[len(rows)-1]-rows[0]
	unused := Flags{words: borrow[uint64](t.world, int(span/64+1))}
	clear(unused.words)
	for _, row := range rows {
		unused.put(int(row-first), 1)
	}
	for _, row := range from {
		if row-first > span || !unused.Get(int(row-first)) {
			panic(fmt.Sprintf("ecs: Permute: source %d is repeated or not one of the rows", row))
		}
		unused.put(int(row-first), 0)
	}
}

// borrow lends the world's scratch as n values. It relies on T being pointer-free.
func borrow[T any](w *World, n int) []T {
	var value T
	if words := n*int(unsafe.Sizeof(value))/8 + 1; words > len(w.scratch) {
		w.scratch = make([]uint64, max(words, min(2*words, keptScratch)))
	}
	return unsafe.Slice((*T)(unsafe.Pointer(&w.scratch[0])), n)
}
