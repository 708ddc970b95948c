// Package directory is the form of an ecs.World's directory of entities, for loops that look up a batch at a time.
package directory

import "unsafe"

// An Entry packs an entity's generation, table and row into 8 bytes, so that a look-up is one load. The
// generation counts from 1, and a free slot holds 0.
type Entry uint64

// The least number of slots, and what an entry can hold.
const (
	MinSlots  = 1 << 10
	MaxRows   = 1 << 24
	MaxTables = 1 << 17
)

// NewEntry makes the entry of an entity. Less that of row 0, an entry is its row if it is of the same
// entity and table, and otherwise at least MaxRows.
func NewEntry(entity uint32, table, row int) Entry {
	return Entry(entity/MinSlots)*(MaxTables*MaxRows) + (MaxTables+Entry(table))*MaxRows + Entry(row)
}

// Table is the index of the entity's table.
func (e Entry) Table() int { return int(e / MaxRows % MaxTables) }

// Row is the entity's row.
func (e Entry) Row() int { return int(e % MaxRows) }

// Of is the slots of an ecs.World, which are its first field. There are a power of two of them, and an
// entity's is chosen by its low bits.
func Of(world unsafe.Pointer) []Entry { return *(*[]Entry)(world) }

// Warm reads the slots in order, before they are read at random. That brings them into the cache far
// faster than the misses would. The result means nothing.
//
//go:noinline
func Warm(slots []Entry) (sum int) {
	const perLine = 8
	for n := 0; n < len(slots); n += perLine {
		sum += slots[n].Row()
	}
	return sum
}
