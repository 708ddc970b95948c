package eval

import (
	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/engine/program"
)

// Entry is the columns in which a move keeps where its agent stood when it started, and how it faced.
type Entry struct {
	// Stood and Faced are set as a target is built that reads them. The move then gives it the columns.
	Stood, Faced       bool
	X, Y, FaceX, FaceY program.FloatID
}

// TargetFrom builds a target in which `self` is as it was on entry. A query within it still looks from where the
// agent is now.
func (b *Builder) TargetFrom(entry *Entry, def defs.Target) *Target {
	defer b.within(entry)()
	if _, bare := def.(defs.Self); bare {
		def = defs.Position{Of: def}
	}
	return b.Target(def)
}

// within sets the entry, which may be nil, until its result is called.
func (b *Builder) within(entry *Entry) (restore func()) {
	outer := b.entry
	b.entry = entry
	return func() { b.entry = outer }
}

func (b *Builder) self() *Target {
	entry := b.entry
	if entry == nil {
		return &Target{IsSelf: true, actors: ownIDs, places: ownPlaces}
	}
	entry.Stood = true
	return &Target{IsSelf: true, entry: entry, actors: ownIDs, places: func(c *Context, sel batch.Mask) (x, y *batch.Floats, ok batch.Mask) {
		return c.Floats(entry.X), c.Floats(entry.Y), sel
	}}
}

// Note fills the columns of rows that are starting the move, if it has any.
func (e *Entry) Note(c *Context, sel batch.Mask) {
	if !e.Stood {
		return
	}
	x, y := c.XY()
	batch.CopyFloats(sel, c.Floats(e.X), x)
	batch.CopyFloats(sel, c.Floats(e.Y), y)
	if e.Faced {
		batch.CopyFloats(sel, c.Floats(e.FaceX), c.ReadFloats(program.FaceX))
		batch.CopyFloats(sel, c.Floats(e.FaceY), c.ReadFloats(program.FaceY))
	}
}
