package state

import (
	"slices"

	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/engine/program"
)

// HasTag reports whether the actor holds a tag or one of its descendants.
func (r Row) HasTag(t *program.Tag) bool {
	return r.Word(r.Table.W.Program.TagWords[t.Word].Held)&t.Bit != 0
}

// Blocks reports whether a status of the actor refuses a tag.
func (r Row) Blocks(t *program.Tag) bool {
	for _, status := range r.Table.blockers {
		if slices.ContainsFunc(status.Blocks, t.Within) && r.Word(status.Until) != 0 {
			return true
		}
	}
	return false
}

// SetTag grants a tag for good, or takes that grant back. Nothing refuses it.
func (r Row) SetTag(t *program.Tag, on bool) {
	own := r.Table.W.Program.TagWords[t.Word].Own
	if word := r.Word(own); (word&t.Bit != 0) != on {
		r.SetWord(own, word^t.Bit)
		r.DeriveTags()
	}
}

// GrantTag grants a tag for a number of ticks, or for good if that is 0. Of two timed grants the
// later end stands.
func (r Row) GrantTag(t *program.Tag, ticks uint32) {
	if ticks == 0 {
		r.SetTag(t, true)
		return
	}
	r.Table.AddTimedTag(t)
	r.SetWord(t.Until, max(r.Word(t.Until), r.Table.W.Now+ticks))
	r.DeriveTags()
}

// EndTimedTag ends the timed grant of a tag.
func (r Row) EndTimedTag(t *program.Tag) {
	if r.Word(t.Until) != 0 {
		r.SetWord(t.Until, 0)
		r.DeriveTags()
	}
}

// RevokeTag takes back every grant of a tag and of its descendants.
func (r Row) RevokeTag(t *program.Tag) {
	r.SetTag(t, false)
	r.EndTimedTag(t)
	for _, child := range t.Children {
		r.RevokeTag(child)
	}
}

// AddTimedTag gives the table the column for timed grants of a tag.
func (t *Table) AddTimedTag(tag *program.Tag) {
	if !slices.Contains(t.TimedTags, tag) {
		t.AddWords(tag.Until)
		t.TimedTags = append(t.TimedTags, tag)
	}
}

// Holding selects the rows that hold a tag or one of its descendants.
func (b Batch) Holding(sel batch.Mask, t *program.Tag) batch.Mask {
	return batch.AnyBits(sel, b.ReadWords(b.Table.W.Program.TagWords[t.Word].Held), t.Bit)
}
