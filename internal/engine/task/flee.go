package task

import (
	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/engine/eval"
	"github.com/throng/throng/internal/engine/move"
	"github.com/throng/throng/internal/engine/program"
)

// moveAway is a MoveAway node.
type moveAway struct {
	gait     *gait
	threat   *eval.Target
	distance eval.Number
	// escape means nothing until measured is set, which for a node that is running in a version 1 snapshot it is not.
	escape   move.Escape
	measured program.FlagID
}

func (b *Builder) moveAway(d defs.MoveAway) *Node {
	m := &moveAway{gait: b.gait(d.Gait, 0), threat: b.Target(d.From), distance: b.Number(d.Distance), measured: b.flag(b.next("flight measured"))}
	b.lateFloatSlot(&m.escape.Safe)
	b.lateFloatSlot(&m.escape.Far)
	return b.Lasting(m.run, nil)
}

func (m *moveAway) run(c *eval.Context, sel, fresh batch.Mask) (ok, failed batch.Mask) {
	if c.Table.IsBuilding() {
		return none, sel
	}
	threat := m.threat.Site(c, sel)
	if starting := threat.OK.And(fresh.Or(sel.AndNot(*c.Flags(m.measured)))); starting.Any() {
		m.escape.Start(&c.Visit, starting, m.distance(c, starting))
		c.Flags(m.measured).Add(starting)
	}
	gait := m.gait.of(c, threat.OK)
	ok, going := c.Mover.Flee(&gait, &m.escape, &threat, fresh)
	return ok, sel.AndNot(ok).AndNot(going)
}
