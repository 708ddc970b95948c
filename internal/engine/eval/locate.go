package eval

import (
	"github.com/throng/throng/ecs"
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/engine/state"
)

// Locate finds the positions of actors.
func (c *Context) Locate(sel batch.Mask, ids *batch.Words) (x, y *batch.Floats, ok batch.Mask) {
	at := c.NewWhereabouts()
	return &at.X, &at.Y, c.locate(sel, ids, at)
}

// locate keeps the rows of at that are not selected. An actor whom many rows name is looked up once for all.
func (c *Context) locate(sel batch.Mask, ids *batch.Words, at *state.Whereabouts) (ok batch.Mask) {
	ok = sel
	for rest := sel; rest.Any(); {
		actor := ids[rest.First()]
		rows := batch.Is(rest, ids, actor)
		if rows != rest && rows.Few() {
			var list batch.List
			return ok.AndNot(c.W.Gather(rest.Rows(&list), ids, at))
		}
		rest.Remove(rows)
		if row, found := c.W.Find(ecs.Entity(actor)); found {
			p := row.Position()
			batch.FillFloats(rows, &at.X, p.X)
			batch.FillFloats(rows, &at.Y, p.Y)
		} else {
			ok.Remove(rows)
		}
	}
	return ok
}

// located is where the actors in one variable were found for this batch. A tree that is tested afresh on
// each tick asks for them several times, and nobody moves meanwhile.
type located struct {
	column       *batch.Words
	known, alive batch.Mask
	actors       batch.Words
	at           state.Whereabouts
}

// locateAgain is Locate that remembers the first column of actors that it is given.
func (c *Context) locateAgain(sel batch.Mask, ids *batch.Words) (x, y *batch.Floats, ok batch.Mask) {
	l := &c.located
	if l.column == nil {
		l.column, l.known, l.alive = ids, batch.Mask{}, batch.Mask{}
	}
	if known := sel.And(l.known); l.column != ids || known.Any() && batch.Same(known, ids, &l.actors) != known {
		return c.Locate(sel, ids)
	}
	if fresh := sel.AndNot(l.known); fresh.Any() {
		batch.CopyWords(fresh, &l.actors, ids)
		l.known.Add(fresh)
		l.alive.Add(c.locate(fresh, ids, &l.at))
	}
	return &l.at.X, &l.at.Y, sel.And(l.alive)
}
