package task

import (
	"github.com/throng/throng/ecs"
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/engine/eval"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/state"
)

// contact is the gap within which two bodies touch.
const contact = 1.0 / 16

// touching widens a tolerance, which is the same in all rows, for bodies that walk to other bodies: to touch one is to arrive.
func touching(c *eval.Context, sel batch.Mask, actors *batch.Words, tolerance *batch.Floats) *batch.Floats {
	if sel.Empty() || tolerance[sel.First()] >= 2*c.W.Widest+contact {
		return tolerance
	}
	wider := c.NewFloats()
	var list batch.List
	for _, i := range sel.Rows(&list) {
		wider[i] = tolerance[i]
		other, found := c.W.Find(ecs.Entity(actors[i]))
		if !found {
			continue
		}
		own, theirs := c.Row(i).Radius(), other.Radius()
		if apart := own + theirs + contact; apart > wider[i] && own > 0 && theirs > 0 && inTheWay(c, other) {
			wider[i] = apart
		}
	}
	return wider
}

// inTheWay reports whether the batch's bodies keep apart from another.
func inTheWay(c *eval.Context, other state.Row) bool {
	return other.Table.Terrain.Flies() == c.Table.Terrain.Flies() && other.Word(program.Carrier) == 0 && !other.Matches(&c.W.Program.Dead)
}

// joined selects the bodies that have come up against those on their destination since it last did.
func joined(c *eval.Context, sel batch.Mask) batch.Mask {
	sel = sel.And(c.ReadFlags(program.Joined))
	if sel.Any() {
		c.Flags(program.Joined).Remove(sel)
	}
	return sel
}

// atRest selects the rows whose destination has stayed where they last noted it, and has the others note
// it now. Those who arrived at a target that has moved on are no longer on the destination.
func atRest(c *eval.Context, sel batch.Mask, to *destination) (still batch.Mask) {
	if sel.Empty() {
		return none
	}
	planX, planY := c.Floats(program.DestinationX), c.Floats(program.DestinationY)
	var list batch.List
	for _, i := range sel.Rows(&list) {
		switch moved := fmath.Distance(planX[i], planY[i], to.x[i], to.y[i]); {
		case fmath.Mul(moved, c.W.Program.Rate) <= 1:
			still.Set(i)
		case !c.Flags(program.OnCorridor).Has(i):
			planX[i], planY[i] = to.x[i], to.y[i]
		}
	}
	return still
}

// settle notes that bodies have arrived, so that others who are bound for the same place can join them.
func settle(c *eval.Context, sel batch.Mask, to *destination) {
	if sel.Any() && c.Table.HasBodies() {
		c.Flags(program.Arrived).Add(sel)
		batch.CopyFloats(sel, c.Floats(program.DestinationX), to.x)
		batch.CopyFloats(sel, c.Floats(program.DestinationY), to.y)
	}
}
