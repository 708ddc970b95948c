package state

import (
	"github.com/throng/throng/ecs"
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/engine/program"
)

// Goals is one column of goals in a batch.
type Goals = [batch.Size]Goal

// Batch is up to 256 rows of a table. A row within it is a uint8, so indexing needs no bounds check.
type Batch struct {
	Table *Table
	Block int
}

// What a column that a table lacks reads as. Nothing writes to these.
var (
	NoFloats batch.Floats
	NoWords  batch.Words
	NoGoals  Goals
)

// Live selects the rows that hold an actor.
func (b Batch) Live() batch.Mask {
	rows := batch.FirstN(min(b.Table.Len()-b.Block*batch.Size, batch.Size))
	if b.Table.W.Holes {
		return rows.AndNot(batch.Is(rows, b.IDs(), 0))
	}
	return rows
}

// IDs is the column of actors.
func (b Batch) IDs() *batch.Words { return b.Table.EntityBlock(b.Block) }

// ID is the actor in a row.
func (b Batch) ID(i uint8) ecs.Entity { return ecs.Entity(b.IDs()[i]) }

// Row is one row of the batch.
func (b Batch) Row(i uint8) Row { return Row{b.Table, b.Block*batch.Size + int(i)} }

// XY is the columns of positions.
func (b Batch) XY() (x, y *batch.Floats) { return b.Table.X.Block(b.Block), b.Table.Y.Block(b.Block) }

// Floats is a column that the table has.
func (b Batch) Floats(id program.FloatID) *batch.Floats {
	return b.Table.FloatColumns[id].Block(b.Block)
}

// Words is a column that the table has.
func (b Batch) Words(id program.WordID) *batch.Words { return b.Table.WordColumns[id].Block(b.Block) }

// Flags is a column that the table has.
func (b Batch) Flags(id program.FlagID) *batch.Mask {
	return batch.MaskAt(b.Table.FlagColumns[id].Block(b.Block))
}

// Goals is a column that the table has.
func (b Batch) Goals(id program.GoalID) *Goals { return b.Table.GoalColumns[id].Block(b.Block) }

// ReadFloats is a column that the table may lack. It must not be written.
func (b Batch) ReadFloats(id program.FloatID) *batch.Floats {
	if c := find(b.Table.FloatColumns, id); c != nil {
		return c.Block(b.Block)
	}
	return &NoFloats
}

// ReadWords is a column that the table may lack. It must not be written.
func (b Batch) ReadWords(id program.WordID) *batch.Words {
	if c := find(b.Table.WordColumns, id); c != nil {
		return c.Block(b.Block)
	}
	return &NoWords
}

// ReadGoals is a column that the table may lack. It must not be written.
func (b Batch) ReadGoals(id program.GoalID) *Goals {
	if c := find(b.Table.GoalColumns, id); c != nil {
		return c.Block(b.Block)
	}
	return &NoGoals
}

// ReadFlags is a column that the table may lack.
func (b Batch) ReadFlags(id program.FlagID) batch.Mask {
	if c := find(b.Table.FlagColumns, id); c != nil {
		return *batch.MaskAt(c.Block(b.Block))
	}
	return batch.Mask{}
}

// NonZero selects the rows in which a word column is not 0.
func (b Batch) NonZero(sel batch.Mask, id program.WordID) batch.Mask {
	if c := find(b.Table.WordColumns, id); c != nil && sel.Any() {
		return batch.AnyBits(sel, c.Block(b.Block), ^uint32(0))
	}
	return batch.Mask{}
}

// Over selects the rows whose deadline has come, or which have none.
func (b Batch) Over(sel batch.Mask, deadline program.WordID) batch.Mask {
	if c := find(b.Table.WordColumns, deadline); c != nil && sel.Any() {
		return batch.AtMost(sel, c.Block(b.Block), b.Table.W.Now)
	}
	return sel
}

// Matching selects the rows whose tags pass a query.
func (b Batch) Matching(sel batch.Mask, q *program.TagQuery) batch.Mask {
	return MatchTags(sel, q, b.ReadWords)
}

// MatchTags selects the rows whose tags pass a query, given a way to read each word of them.
func MatchTags(sel batch.Mask, q *program.TagQuery, read func(program.WordID) *batch.Words) batch.Mask {
	var some batch.Mask
	for _, term := range q.Terms {
		held := read(term.Held)
		if term.All != 0 {
			sel = batch.AllBits(sel, held, term.All)
		}
		if term.Not != 0 {
			sel = sel.AndNot(batch.AnyBits(sel, held, term.Not))
		}
		if term.Any != 0 {
			some.Add(batch.AnyBits(sel, held, term.Any))
		}
	}
	if q.NeedAny {
		return sel.And(some)
	}
	return sel
}

// Peel splits off the rows of sel that have the same word as its first row. Called until sel is
// empty, it visits each distinct word once.
func Peel(sel *batch.Mask, words *batch.Words) (uint32, batch.Mask) {
	word := words[sel.First()]
	rows := batch.Is(*sel, words, word)
	sel.Remove(rows)
	return word, rows
}
