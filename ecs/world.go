// Package ecs stores entities as rows of tables whose columns are plain, pointer-free arrays.
//
// A World is not safe for concurrent changes of structure. Between such changes any number of
// goroutines may look entities up, and write rows that no other goroutine uses.
package ecs

import (
	"errors"
	"fmt"
	"math"
)

// Entity is a spawn number: 1, 2, 3 and so on, never reused. Zero is null. Its low bits are a slot
// of the world's directory and its high bits that slot's generation, so a number whose slot is
// still occupied is skipped.
type Entity uint32

// World is a set of tables and a directory of the entities in them.
type World struct {
	slots []slot // a power of two of them
	// entities[i+1] is the entity column of table i. entities[0] is one null, where free slots point.
	entities [][]Entity
	tables   []*Table
	next     Entity
	live     int

	holed   []*Table // the tables with work for Flush
	moves   []move
	scratch []uint64
}

// slot takes 8 bytes: the generation is checked against the entity column instead of stored twice.
type slot struct {
	table uint32 // the table's index plus one, or 0 if the slot is free
	row   uint32
}

const (
	minSlots    = 1 << 10
	maxSlots    = 1 << 26
	maxEntities = maxSlots / 5 * 4
)

// slotsFor is the size of the smallest directory that n entities fill to at most four fifths.
func slotsFor(n int) int {
	slots := minSlots
	for n > slots/5*4 {
		slots *= 2
	}
	return slots
}

// NewWorld returns a world without tables.
func NewWorld() *World {
	return &World{slots: make([]slot, minSlots), entities: [][]Entity{{0}}, next: 1}
}

// Len is the number of living entities.
func (w *World) Len() int { return w.live }

// Locate finds the index of e's table and its row. They mean nothing unless e is alive, as ok reports.
func (w *World) Locate(e Entity) (table, row int, ok bool) {
	s := w.slots[int(e)&(len(w.slots)-1)]
	return int(s.table) - 1, int(s.row), w.entities[s.table][s.row] == e && e != 0
}

// Alive reports whether e has been spawned and not despawned.
func (w *World) Alive(e Entity) bool {
	_, _, ok := w.Locate(e)
	return ok
}

// Spawn appends n entities to t, as rows of zeros from firstRow on. If the world is full or out of
// spawn numbers it returns an error and changes nothing.
func (w *World) Spawn(t *Table, n int) (firstRow int, err error) {
	t.mustBeOf(w)
	if n < 0 {
		panic(fmt.Sprintf("ecs: Spawn of %d entities", n))
	}
	if n > maxEntities-w.live {
		return 0, fmt.Errorf("ecs: cannot spawn %d entities: a world holds %d and this one has %d", n, maxEntities, w.live)
	}
	slots := w.slots
	if w.live+n > len(slots)/5*4 {
		// Numbers that differ in their low bits still do with more of them, so nothing collides.
		slots = make([]slot, slotsFor(w.live+n))
		for _, table := range w.tables {
			table.enter(slots, 0, table.len)
		}
	}
	if !w.hasNumbers(slots, n) {
		return 0, errors.New("ecs: cannot spawn: the world has run out of spawn numbers")
	}
	w.slots = slots
	firstRow = t.extend(n)
	next, last := w.next, len(slots)-1
	for row := firstRow; row < t.len; row++ {
		for slots[int(next)&last].table != 0 {
			next++
		}
		slots[int(next)&last] = slot{uint32(t.index + 1), uint32(row)}
		t.entities.all[row] = next
		next++
	}
	w.next = next
	w.live += n
	return firstRow, nil
}

// hasNumbers relies on n free slots being found within one lap, in which each living entity
// causes at most one skip.
func (w *World) hasNumbers(slots []slot, n int) bool {
	if uint64(w.next)+uint64(n+w.live) <= math.MaxUint32 {
		return true
	}
	for e := w.next; e < math.MaxUint32 && n > 0; e++ {
		if slots[int(e)&(len(slots)-1)].table == 0 {
			n--
		}
	}
	return n == 0
}

// Despawn kills e and reports whether it was alive. Its row stays, with entity 0, until Flush.
func (w *World) Despawn(e Entity) bool {
	table, row, ok := w.Locate(e)
	if !ok {
		return false
	}
	t := w.tables[table]
	if t.holeCount == 0 {
		w.holed = append(w.holed, t)
	}
	t.holeCount++
	t.holes.Set(row, true)
	t.entities.all[row] = 0
	w.slots[int(e)&(len(w.slots)-1)] = slot{}
	w.live--
	return true
}
