package task

import (
	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/engine/eval"
	"github.com/throng/throng/internal/engine/move"
)

// moveAway is a MoveAway node.
type moveAway struct {
	gait     *gait
	threat   *eval.Target
	distance eval.Number
	escape   move.Escape
}

func (b *Builder) moveAway(d defs.MoveAway) *Node {
	entry := new(eval.Entry)
	m := &moveAway{gait: b.gait(d.Gait, 0), threat: b.TargetFrom(entry, d.From), distance: b.Number(d.Distance),
		escape: move.Escape{Safe: b.floatSlot(), Far: b.floatSlot()}}
	n := b.entered(entry, m.run)
	n.Enter = func(c *eval.Context, sel batch.Mask) {
		entry.Note(c, sel)
		m.enter(c, sel)
	}
	return n
}

func (m *moveAway) enter(c *eval.Context, sel batch.Mask) {
	threat := m.threat.Site(c, sel)
	c.Mover.StartFlight(&m.escape, sel, &threat, m.distance(c, sel))
}

func (m *moveAway) run(c *eval.Context, sel, fresh batch.Mask) (ok, failed batch.Mask) {
	if c.Table.IsBuilding() {
		return none, sel
	}
	threat := m.threat.Site(c, sel)
	if starting := threat.OK.And(fresh); starting.Any() {
		c.Mover.StartFlight(&m.escape, starting, &threat, m.distance(c, starting))
	}
	gait := m.gait.of(c, threat.OK)
	ok, going := c.Mover.Flee(&gait, &m.escape, &threat, fresh)
	return ok, sel.AndNot(ok).AndNot(going)
}
