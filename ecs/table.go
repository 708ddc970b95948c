package ecs

import "unsafe"

// BlockRows is the number of rows in a block. A table's capacity is a whole number of blocks, so
// the last block can be read whole. Its rows past the table's length are zero, and must be left so;
// but see [Component.AddPacked].
const BlockRows = 256

// Table holds entities that have the same columns. Slices and pointers into its rows are good
// until the next Spawn, Flush or Permute.
type Table struct {
	len       int
	entities  Column[Entity]
	index     int
	world     *World
	columns   []storage // entities and holes included
	holes     Flags
	holeCount int
	keepOrder bool
	// room is the rows that packed columns can hold.
	room int
}

// storage is what a table needs of a column or of flags, whatever they hold.
type storage interface {
	// grow reallocates to a capacity. The ordinal is the column's place in its table.
	grow(capacity, ordinal int)
	// move copies rows in the order given.
	move(moves []move)
	// slide copies n rows to a lower place.
	slide(to, from, n int)
	zero(from, to int)
	permute(rows, from []uint32)
}

// NewTable adds an empty table. It panics past 131,072 of them.
func (w *World) NewTable() *Table {
	if len(w.tables) == maxTables {
		panic("ecs: too many tables")
	}
	t := &Table{world: w, index: len(w.tables)}
	t.entities.table, t.holes.table = t, t
	t.columns = []storage{&t.entities, &t.holes}
	w.tables = append(w.tables, t)
	return t
}

// Index is the table's number in its world, counted from 0 in order of creation.
func (t *Table) Index() int { return t.index }

// Len is the number of rows, those that wait for Flush included.
func (t *Table) Len() int { return t.len }

// Blocks is the number of blocks that have rows.
func (t *Table) Blocks() int { return (t.len + BlockRows - 1) / BlockRows }

// Entities is the entity of each row, or 0 where it was despawned. It must not be written.
func (t *Table) Entities() []Entity { return t.entities.all[:t.len] }

// EntityBlock is one block of Entities as plain numbers. It must not be written.
func (t *Table) EntityBlock(b int) *[BlockRows]uint32 {
	return (*[BlockRows]uint32)(unsafe.Pointer(&t.entities.blocks[b]))
}

// KeepOrder makes Flush keep the order of this table's rows, at the price of moving more of them.
func (t *Table) KeepOrder() { t.keepOrder = true }

func (t *Table) mustBeOf(w *World) {
	if t.world != w {
		panic("ecs: the table belongs to another world")
	}
}

func (t *Table) attach(s storage) {
	s.grow(len(t.entities.all), len(t.columns))
	t.columns = append(t.columns, s)
}

// extend appends n rows and returns the first.
func (t *Table) extend(n int) int {
	first := t.len
	if capacity := len(t.entities.all); first+n > t.room {
		if first+n > capacity {
			capacity = (max(first+n, capacity+capacity/4) + BlockRows - 1) / BlockRows * BlockRows
		}
		t.room = roomFor(first+n, capacity)
		for i, c := range t.columns {
			c.grow(capacity, i)
		}
	}
	t.len += n
	return first
}

// enter records where the entities of a range of rows are.
func (t *Table) enter(slots []slot, from, to int) {
	for row := from; row < to; row++ {
		if t.world.spill != nil {
			t.enterShared(uint32(row))
		} else {
			t.enterRow(slots, uint32(row))
		}
	}
}

func (t *Table) enterRow(slots []slot, row uint32) {
	if e := t.entities.all[row]; e != 0 {
		slots[int(e)&(len(slots)-1)] = newSlot(e, t.index, int(row))
	}
}
