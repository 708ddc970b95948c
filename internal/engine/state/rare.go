package state

import (
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/engine/program"
)

// Some columns are written so rarely that a table gets them only with the first write. A worker cannot add a
// column, so it writes to a stand-in for its own block, which is copied in once the brains have run.

type standIn struct {
	Batch
	column program.WordID
	words  *batch.Words
}

// RareWords is a column that the batch's table may lack, open for change.
func (o *Outbox) RareWords(b Batch, id program.WordID) *batch.Words {
	words := o.ReadRareWords(b, id)
	if words == &NoWords {
		words = new(batch.Words)
		o.standIns = append(o.standIns, standIn{b, id, words})
	}
	return words
}

// ReadRareWords is Batch.ReadWords that also sees what this goroutine has written by RareWords.
func (o *Outbox) ReadRareWords(b Batch, id program.WordID) *batch.Words {
	// A batch is run in one go, so its stand-ins are the last.
	for n := len(o.standIns) - 1; n >= 0 && o.standIns[n].Batch == b; n-- {
		if o.standIns[n].column == id {
			return o.standIns[n].words
		}
	}
	return b.ReadWords(id)
}

// AddColumns replaces the stand-ins. Rows must not have moved since they were written.
func (o *Outbox) AddColumns() {
	for _, s := range o.standIns {
		copy(s.Table.AddWords(s.column).Rows()[s.Block*batch.Size:], s.words[:])
	}
	o.standIns = nil
}
