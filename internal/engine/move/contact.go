package move

import (
	"github.com/throng/throng/ecs"
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/state"
)

// contact is the gap within which two bodies touch.
const contact = 1.0 / 16

// touching widens a tolerance, which is the same in all rows, for bodies that walk to other bodies: to touch one is to arrive.
func (m *Mover) touching(sel batch.Mask, actors *batch.Words, tolerance *batch.Floats) *batch.Floats {
	if sel.Empty() || tolerance[sel.First()] >= contact {
		return tolerance
	}
	v, wider := m.visit, m.copyOf(sel, tolerance)
	var list batch.List
	for _, i := range sel.Rows(&list) {
		if other, found := v.W.Find(ecs.Entity(actors[i])); found && v.Row(i).Radius() > 0 && other.Radius() > 0 && m.collidesWith(other) {
			wider[i] = contact
		}
	}
	return wider
}

// collidesWith reports whether the batch's bodies keep apart from another.
func (m *Mover) collidesWith(other state.Row) bool {
	v := m.visit
	return other.Table.Terrain.Flies() == v.Table.Terrain.Flies() && other.Word(program.Carrier) == 0 && !other.Matches(&v.W.Program.Dead)
}

// Joined selects the bodies that, since it last did, have been held up by one that stands on their destination or has
// arrived there. They can get no nearer. The end of a link is no such destination.
func (m *Mover) Joined(sel batch.Mask) batch.Mask {
	sel = sel.And(m.visit.ReadFlags(program.Joined))
	if sel.Any() {
		sel.Remove(m.onLeg(sel))
		m.visit.Flags(program.Joined).Remove(sel)
	}
	return sel
}

// Jostled selects the bodies that others have turned from their steps.
func (m *Mover) Jostled(sel batch.Mask) batch.Mask {
	return sel.And(m.visit.ReadFlags(program.Jostled))
}

// destinationAtRest selects the rows whose destination moves by less than a tile a second, and has the others note
// where it is now. Those who arrived at a target that has moved on are no longer on the destination.
func (m *Mover) destinationAtRest(sel batch.Mask, to *Destination) (still batch.Mask) {
	if sel.Empty() {
		return none
	}
	v := m.visit
	notedX, notedY := v.Floats(program.DestinationX), v.Floats(program.DestinationY)
	var list batch.List
	for _, i := range sel.Rows(&list) {
		still.SetIf(i, fmath.Mul(fmath.Distance(notedX[i], notedY[i], to.X[i], to.Y[i]), v.W.Program.Rate) <= 1)
	}
	m.noteDestination(sel.AndNot(still).AndNot(*v.Flags(program.OnCorridor)), to)
	return still
}
