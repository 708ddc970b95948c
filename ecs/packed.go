package ecs

import "unsafe"

// A block of a column takes as much memory for one row as for 256, so many small tables of many columns would take
// hundreds of times what they hold. The packed columns of a small table lie end to end, and so their blocks overlap.

// MaxPackedRows is the most rows that a table with packed columns has. In a longer one no two blocks overlap.
const MaxPackedRows = 32

// packedRows lists the numbers of rows that packed columns have room for, before they take whole blocks.
var packedRows = [...]int{4, MaxPackedRows}

// AddPacked is Add for a column that takes little memory while its table is small. Past the table's length, its
// Block holds the values of other columns of c in that table, which must be left as they are.
func (c Component[T]) AddPacked(t *Table) *Column[T] {
	for len(c.of.slabs) <= t.index {
		c.of.slabs = append(c.of.slabs, new(slab[T]))
	}
	return c.add(&Column[T]{table: t, slab: c.of.slabs[t.index]})
}

// slab is the memory that the packed columns of one component and one table are cut from.
type slab[T any] struct {
	spare []T
	// taken counts the rows cut off so far. The slab grows by a share of that, since each new piece wastes a block.
	taken int
}

// take cuts off room for some rows. A whole block can be read from its start.
func (s *slab[T]) take(rows int) ([]T, [][BlockRows]T) {
	if len(s.spare) < BlockRows {
		s.spare = make([]T, 2*BlockRows+s.taken/4)
	}
	s.taken += rows
	all, block := s.spare[:rows:rows], (*[BlockRows]T)(s.spare)
	s.spare = s.spare[rows:]
	return all, unsafe.Slice(block, 1)
}

// roomFor is the rows that packed columns need room for in a table of some length and capacity.
func roomFor(length, capacity int) int {
	for _, rows := range packedRows {
		if length <= rows {
			return rows
		}
	}
	return capacity
}
