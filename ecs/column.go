package ecs

import "unsafe"

// Column is one value for each row of a table. A *Column stays valid as the table grows.
type Column[T any] struct {
	blocks [][BlockRows]T
	all    []T // the same memory as blocks
	table  *Table
	slab   *slab[T] // nil unless the column is packed
}

// Rows is the value of every row.
func (c *Column[T]) Rows() []T { return c.all[:c.table.len] }

// Block is the values of the rows from b*BlockRows on.
func (c *Column[T]) Block(b int) *[BlockRows]T { return &c.blocks[b] }

// At is the value of one row, which must be less than the table's Len.
func (c *Column[T]) At(row int) *T { return &c.all[row] }

func (c *Column[T]) grow(capacity, ordinal int) {
	if c.slab != nil {
		capacity = c.table.room
	}
	if capacity == len(c.all) {
		return
	}
	if capacity < BlockRows {
		old := c.all
		c.all, c.blocks = c.slab.take(capacity)
		copy(c.all, old)
		return
	}
	// Large allocations start on a page, so the same block of every column would compete for the
	// same few cache sets. Each column starts a different number of cache lines in instead.
	skip := 0
	if size := int(unsafe.Sizeof(c.all[0])); capacity*size >= 32<<10 {
		skip = ordinal * 17 % 64 * 64 / size
	}
	all := make([]T, skip+capacity)[skip:]
	copy(all, c.all)
	c.all = all
	c.blocks = unsafe.Slice((*[BlockRows]T)(all), capacity/BlockRows)
}

func (c *Column[T]) move(moves []move) {
	all := c.all
	for _, m := range moves {
		all[m.to] = all[m.from]
	}
}

func (c *Column[T]) slide(to, from, n int) { copy(c.all[to:], c.all[from:from+n]) }

func (c *Column[T]) zero(from, to int) { clear(c.all[from:to]) }

func (c *Column[T]) permute(rows, from []uint32) {
	all, first := c.all, rows[0]
	from = from[:len(rows)]
	if span := all[first : rows[len(rows)-1]+1]; len(span) <= 2*len(rows) {
		// Rows this close together are fetched faster by one copy than in a random order.
		held := borrow[T](c.table.world, len(span))
		copy(held, span)
		for i, row := range rows {
			all[row] = held[from[i]-first]
		}
		return
	}
	held := borrow[T](c.table.world, len(rows))
	for i, row := range from {
		held[i] = all[row]
	}
	for i, row := range rows {
		all[row] = held[i]
	}
}
