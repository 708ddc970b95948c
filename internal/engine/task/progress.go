package task

import (
	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/engine/eval"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/state"
	"github.com/throng/throng/internal/space/nav"
	"github.com/throng/throng/internal/space/tiles"
)

// markProgress measures progress from where the rows are now.
func (m *mover) markProgress(c *eval.Context, sel batch.Mask) {
	m.mark(c, sel)
	if c.Table.HasBodies() {
		batch.FillWords(sel, c.Words(program.Setbacks), 0)
	}
}

func (m *mover) mark(c *eval.Context, sel batch.Mask) {
	x, y := c.XY()
	batch.CopyFloats(sel, c.Floats(program.ProgressX), x)
	batch.CopyFloats(sel, c.Floats(program.ProgressY), y)
	m.putOffCheck(c, sel)
}

func (m *mover) putOffCheck(c *eval.Context, sel batch.Mask) {
	batch.FillWords(sel, c.Words(program.ProgressDue), c.Now+m.stuckAfter)
	c.Flags(program.Stalled).Remove(sel)
}

// passed starts progress afresh at a turn of the way, unless the row is still within a tile of its mark. Nor
// does it for a body among others, which they may send round the same turns for ever.
func (m *mover) passed(c *eval.Context, sel batch.Mask) {
	if sel.Any() && c.Table.HasBodies() {
		sel = batch.Is(sel, c.ReadWords(program.Steering), 0)
	}
	if sel.Empty() {
		return
	}
	far := c.NewFloats()
	batch.Splat(sel, far, 1)
	m.markProgress(c, batch.Less(sel, far, measure(c, sel, c.Floats(program.ProgressX), c.Floats(program.ProgressY))))
}

// stuck checks progress once every stuckAfter. The first check without any drops the way; a second in a
// row selects the agent. Progress is getting nearer to the aim since the last check, so circling is none.
func (m *mover) stuck(c *eval.Context, sel batch.Mask, reach *batch.Floats, aim func(i uint8) grid.Point) (stuck batch.Mask) {
	if m.stuckAfter == 0 {
		return none
	}
	waiting := sel.And(*c.Flags(program.Waiting))
	if m.mayHalt {
		waiting.Add(batch.Equal(sel, reach, &state.NoFloats))
	}
	if waiting.Any() {
		m.putOffCheck(c, waiting)
	}
	due := batch.AtMost(sel, c.Words(program.ProgressDue), c.Now)
	if due.Empty() {
		return none
	}
	var idle, excused, worn batch.Mask
	var list batch.List
	for _, i := range due.Rows(&list) {
		r := c.Row(i)
		least := nav.LeastProgress(fmath.Mul(reach[i], float32(m.stuckAfter)), r.Flag(program.Stalled))
		mark, at, to := r.Point(program.ProgressX), r.Position(), aim(i)
		nearer := c.Table.Terrain.Nearer(mark, at, to, least)
		idle.SetIf(i, !nearer)
		if c.Table.HasBodies() {
			word := &c.Words(program.Setbacks)[i]
			p := patienceOf(*word)
			excused.SetIf(i, p.check(nearer, r.Flag(program.Queued), tiles.Distance(mark, to)-tiles.Distance(at, to)))
			worn.SetIf(i, p.setbacks >= maxSetbacks)
			*word = p.word()
		}
	}
	m.mark(c, due.AndNot(idle))
	if c.Table.HasBodies() {
		c.Flags(program.Queued).Remove(due)
		m.putOffCheck(c, excused)
		idle.Remove(excused)
	}
	stuck = idle.And(c.Flags(program.Stalled).Or(worn))
	c.Stuck.Add(stuck)
	m.mark(c, idle)
	c.Flags(program.Stalled).Add(idle)
	clearFlags(c, idle, state.WayFlags[:])
	return stuck
}
