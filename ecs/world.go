// Package ecs stores entities as rows of tables whose columns are plain, pointer-free arrays.
//
// A World is not safe for concurrent changes of structure. Between such changes any number of
// goroutines may look entities up, and write rows that no other goroutine uses.
package ecs

import (
	"errors"
	"fmt"
	"math"
	"unsafe"

	"github.com/throng/throng/internal/base/directory"
)

// Entity is a spawn number: 1, 2, 3 and so on, never reused. Zero is null. Its low bits are a slot
// of the world's directory and its high bits that slot's generation, so a number whose slot is
// still occupied is skipped.
type Entity uint32

// World is a set of tables and a directory of the entities in them.
type World struct {
	slots  []slot // a power of two of them
	tables []*Table
	next   Entity
	live   int

	// spill holds the entities whose slot another has taken. It is nil unless the world shares its
	// numbers, and then end is the first past its own.
	spill map[Entity]slot
	end   Entity

	holed   []*Table // the tables with work for Flush
	moves   []move
	scratch []uint64
}

type slot = directory.Entry

// directory.Of relies on the slots being the first field.
const _ = -unsafe.Offsetof(World{}.slots)

const (
	minSlots    = directory.MinSlots
	maxRows     = directory.MaxRows
	maxTables   = directory.MaxTables
	maxEntities = maxRows / 5 * 4
)

func generation(e Entity) slot { return slot(e/minSlots + 1) }

func newSlot(e Entity, table, row int) slot { return directory.NewEntry(uint32(e), table, row) }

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
	return &World{slots: make([]slot, minSlots), next: 1}
}

// Len is the number of living entities.
func (w *World) Len() int { return w.live }

// Locate finds the index of e's table and its row. They mean nothing unless e is alive, as ok reports.
func (w *World) Locate(e Entity) (table, row int, ok bool) {
	// The methods of slot are written out, which keeps this and its callers small enough to inline.
	s := w.slots[int(e)&(len(w.slots)-1)]
	ok = s/(maxRows*maxTables) == slot(e/minSlots+1)
	if w.spill != nil && !ok {
		s, ok = w.spill[e]
	}
	return int(s / maxRows % maxTables), int(s % maxRows), ok
}

// Alive reports whether e has been spawned and not despawned.
func (w *World) Alive(e Entity) bool {
	_, _, ok := w.Locate(e)
	return ok
}

var errNoNumbers = errors.New("ecs: cannot spawn: the world has run out of spawn numbers")

// NumbersLeft is how many spawn numbers have been neither given out nor skipped. It is 0 if none can be given.
func (w *World) NumbersLeft() uint32 {
	switch {
	case w.spill != nil:
		return uint32(w.end - w.next)
	case !w.hasNumbers(w.slots, 1):
		return 0
	}
	return math.MaxUint32 - uint32(w.next)
}

// Spawn appends n entities to t, as rows of zeros from firstRow on. If the world is full or out of
// spawn numbers it returns an error and changes nothing.
func (w *World) Spawn(t *Table, n int) (firstRow int, err error) {
	t.mustBeOf(w)
	if n < 0 {
		panic(fmt.Sprintf("ecs: Spawn of %d entities", n))
	}
	if n > maxEntities-w.live || n > maxRows-t.len {
		return 0, fmt.Errorf("ecs: cannot spawn %d entities: a world holds %d and this one has %d", n, maxEntities, w.live)
	}
	if w.spill != nil {
		return w.spawnShared(t, n)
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
		return 0, errNoNumbers
	}
	w.slots = slots
	firstRow = t.extend(n)
	next, last := w.next, len(slots)-1
	for row := firstRow; row < t.len; row++ {
		for slots[int(next)&last] != 0 {
			next++
		}
		slots[int(next)&last] = newSlot(next, t.index, row)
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
		if slots[int(e)&(len(slots)-1)] == 0 {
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
	if _, spilled := w.spill[e]; spilled {
		delete(w.spill, e)
	} else {
		w.slots[int(e)&(len(w.slots)-1)] = 0
	}
	w.live--
	return true
}
