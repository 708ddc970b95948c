package explain

import (
	"fmt"
	"slices"

	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/config/resolve"
	"github.com/throng/throng/internal/engine/brain"
	"github.com/throng/throng/internal/engine/eval"
	"github.com/throng/throng/internal/engine/sense"
	"github.com/throng/throng/internal/engine/state"
)

// maxSighted is how many of the actors in a scan's area an explanation lists, beside those that the scan takes.
const maxSighted = 12

// Sighted is an actor in the area of a scan.
type Sighted struct {
	Name string
	At   grid.Point
	// Refusal is why the scan passes over the actor, or "" if it takes it.
	Refusal string
}

// Finds runs a scan as the tick would, and again with only its area, tags and relation. It then puts each actor that
// only the second has found to the scan's own tests, one at a time.
func (a *Agent) Finds(scan *brain.Scan) (all []Sighted) {
	c := &a.c
	defer c.Release(c.Mark())
	c.Goal = c.NewScope()
	taken := a.resultsOf(scan.Narrowed, scan.Limit)
	for _, r := range taken {
		all = append(all, Sighted{Name: a.sim.Names.Label(r.Actor()), At: r.At})
	}
	for _, r := range a.resultsOf(scan.Query.Unfiltered(a.sim.Program), len(taken)+maxSighted) {
		if len(all) < len(taken)+maxSighted && !slices.ContainsFunc(taken, func(t sense.Result) bool { return t.Actor() == r.Actor() }) {
			all = append(all, Sighted{a.sim.Names.Label(r.Actor()), r.At, a.refusalBy(scan, r)})
		}
	}
	return all
}

func (a *Agent) resultsOf(q *eval.Query, limit int) []sense.Result {
	a.sim.Sense.Index(q.Index)
	if found := q.Run(&a.c, a.sel, limit); found.Any.Any() {
		return found.Of(a.i)
	}
	return nil
}

func (a *Agent) refusalBy(scan *brain.Scan, r sense.Result) string {
	c, q := &a.c, scan.Query
	defer c.Release(c.Mark())
	outer := c.It
	defer func() { c.It = outer }()
	c.It = state.Ref{IDs: c.NewWords(), X: c.NewFloats(), Y: c.NewFloats(), OK: a.sel}
	c.It.IDs[a.i], c.It.X[a.i], c.It.Y[a.i] = uint32(r.Actor()), r.At.X, r.At.Y
	row, _ := a.sim.World.Find(r.Actor())
	claimed, origin := !row.Claimable() && !a.Row.Holds(r.Actor()), q.Origin(c, a.sel)
	unwanted := scan.Refusals.Wanted(c, a.sel).Empty()
	switch {
	case row.IsDead() && !a.sim.Program.Config.FindsDead(q.Filter):
		return "it is dead"
	case a.Row.Ignores(r.Actor(), q.Reason):
		return "it is being ignored"
	case claimed && (q.Unclaimed || unwanted && slices.ContainsFunc(scan.Refusals.Picks, func(p brain.Pick) bool { return p.Unclaimed })):
		return "it is fully claimed"
	case q.Reachable && q.Reaches(c, a.sel).Empty():
		return "no path leads to it"
	case q.Passes(c, a.sel).Empty():
		return "where: " + resolve.Format(q.Where) + " is false"
	case unwanted:
		return "no behavior can bind it: each is cooling for it, or is not offered by it"
	case q.NeedsSight && c.Sensor.InSight(a.sel, &origin, &c.It).Empty():
		return "a wall hides it"
	case scan.Refusals.Valid(c, a.sel).Empty():
		return "it fails the validConditions of " + scan.Type.Def.Name
	}
	return fmt.Sprintf("the scan takes only the best %d", scan.Limit)
}
