package ecs

import "math/bits"

type move struct{ to, from uint32 }

// movesAtOnce keeps the list of moves in the first-level cache while each column is passed over.
const movesAtOnce = 2048

// Flush removes the rows of despawned entities. A table's last rows fill its holes, unless it
// keeps its order.
func (w *World) Flush() {
	for _, t := range w.holed {
		kept := t.len - t.holeCount
		switch {
		case !t.keepOrder:
			t.fillFromEnd(kept)
		case t.holeCount*16 < t.len:
			t.slideRuns()
		default:
			t.slideRows()
		}
		t.applyMoves()
		for _, c := range t.columns {
			c.zero(kept, t.len)
		}
		t.len, t.holeCount = kept, 0
	}
	w.holed = w.holed[:0]
}

// nextHole is the first hole at or after a row, or the table's length.
func (t *Table) nextHole(row int) int {
	for ; row < t.len; row = row&^63 + 64 {
		if word := t.holes.words[row>>6] >> (row & 63); word != 0 {
			return row + bits.TrailingZeros64(word)
		}
	}
	return t.len
}

// fillFromEnd takes the last rows in ascending order, so that neighbours stay neighbours.
func (t *Table) fillFromEnd(kept int) {
	hole := -1
	for row := kept; row < t.len; row++ {
		if !t.holes.Get(row) {
			hole = t.nextHole(hole + 1)
			t.queueMove(hole, row)
		}
	}
}

// slideRuns closes a few holes by copying the long runs between them.
func (t *Table) slideRuns() {
	first := t.nextHole(0)
	to := first
	for from := first + 1; from < t.len; {
		n := t.nextHole(from) - from
		for _, c := range t.columns {
			c.slide(to, from, n)
		}
		to, from = to+n, from+n+1
	}
	t.enter(t.world.slots, first, to)
}

// slideRows closes many holes row by row, which spares each column a branch on every short run.
func (t *Table) slideRows() {
	to := t.nextHole(0)
	for row := to + 1; row < t.len; row++ {
		if !t.holes.Get(row) {
			t.queueMove(to, row)
			to++
		}
	}
}

func (t *Table) queueMove(to, from int) {
	w := t.world
	if w.moves = append(w.moves, move{uint32(to), uint32(from)}); len(w.moves) == movesAtOnce {
		t.applyMoves()
	}
}

func (t *Table) applyMoves() {
	w := t.world
	if len(w.moves) == 0 {
		return
	}
	for _, c := range t.columns {
		c.move(w.moves)
	}
	for _, m := range w.moves {
		if w.spill != nil {
			t.enterShared(m.to)
		} else {
			t.enterRow(w.slots, m.to)
		}
	}
	w.moves = w.moves[:0]
}
