package move

import (
	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/state"
	"github.com/throng/throng/internal/space/nav"
	"github.com/throng/throng/internal/space/tiles"
)

// Progress is getting nearer to the aim since the last check, so circling is none. The first check that finds
// none drops the path, and marks the row as Stalled. A second in a row ends the move.

// Stuck selects the rows that a move has given up for lack of progress, since the last ClearStuck.
func (m *Mover) Stuck() batch.Mask { return m.stuck }

// ClearStuck follows the end of a move, once its failures have been given their reasons.
func (m *Mover) ClearStuck() { m.stuck, m.failed.rows = none, none }

// checkProgress checks the rows whose time has come, and selects those that are stuck.
func (m *Mover) checkProgress(g *Gait, sel batch.Mask, aim func(i uint8) grid.Point) (stuck batch.Mask) {
	if g.StuckAfter == 0 {
		return none
	}
	v := m.visit
	standing := sel.And(*v.Flags(program.Waiting))
	if g.MayHalt {
		standing.Add(batch.Equal(sel, g.Reach, &state.NoFloats))
	}
	if standing.Any() {
		m.putOffCheck(g, standing)
	}
	due := batch.AtMost(sel, v.Words(program.ProgressDue), v.Now)
	if due.Empty() {
		return none
	}
	var idle, queueing, pushedBack batch.Mask
	var list batch.List
	for _, i := range due.Rows(&list) {
		r := v.Row(i)
		least := nav.LeastProgress(fmath.Mul(g.Reach[i], float32(g.StuckAfter)), r.Flag(program.Stalled))
		was, at, to := r.Point(program.ProgressX), r.Position(), aim(i)
		nearer := r.Terrain().Nearer(was, at, to, least) || m.queuesAtDoor(r)
		idle.SetIf(i, !nearer)
		if v.Table.HasBodies() {
			word := &v.Words(program.Setbacks)[i]
			s := setbacksOf(*word)
			queueing.SetIf(i, s.check(nearer, r.Flag(program.Queued), tiles.Distance(was, to)-tiles.Distance(at, to)))
			pushedBack.SetIf(i, s.failed >= maxFailedChecks)
			*word = s.word()
		}
	}
	m.notePosition(g, due.AndNot(idle))
	if v.Table.HasBodies() {
		v.Flags(program.Queued).Remove(due)
		m.putOffCheck(g, queueing)
		idle.Remove(queueing)
	}
	stuck = idle.And(v.Flags(program.Stalled).Or(pushedBack))
	m.stuck.Add(stuck)
	m.notePosition(g, idle)
	v.Flags(program.Stalled).Add(idle)
	m.forgetPaths(idle)
	if Avoids(v.Table) {
		v.Flags(program.Blocked).Add(idle.AndNot(stuck))
	}
	return stuck
}

// restartProgress forgets all earlier checks.
func (m *Mover) restartProgress(g *Gait, sel batch.Mask) {
	m.notePosition(g, sel)
	if m.visit.Table.HasBodies() {
		batch.FillWords(sel, m.visit.Words(program.Setbacks), 0)
	}
}

// notePosition has the next check measure from where the rows are now.
func (m *Mover) notePosition(g *Gait, sel batch.Mask) {
	x, y := m.visit.XY()
	batch.CopyFloats(sel, m.visit.Floats(program.ProgressX), x)
	batch.CopyFloats(sel, m.visit.Floats(program.ProgressY), y)
	m.putOffCheck(g, sel)
}

func (m *Mover) putOffCheck(g *Gait, sel batch.Mask) {
	batch.FillWords(sel, m.visit.Words(program.ProgressDue), m.visit.Now+g.StuckAfter)
	m.visit.Flags(program.Stalled).Remove(sel)
}

// turnedCorner restarts progress where a path turns, unless the row is still within a tile of its last check. Nor
// does it for a body among others, which they may send round the same turns for ever.
func (m *Mover) turnedCorner(g *Gait, sel batch.Mask) {
	v := m.visit
	if sel.Any() && v.Table.HasBodies() {
		sel = batch.Is(sel, v.ReadWords(program.Steering), 0)
	}
	if sel.Any() {
		m.restartProgress(g, batch.Less(sel, one, m.distanceTo(sel, v.Floats(program.ProgressX), v.Floats(program.ProgressY))))
	}
}
