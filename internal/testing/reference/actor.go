package reference

import (
	"github.com/throng/throng/defs"
	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/base/fmath"
)

// actor is a thing in the world. One with an archetype is an agent.
type actor struct {
	w         *World
	number    uint32
	destroyed bool
	// bodiless is set for the agent of a team, which is in no cell, and whose variables are its team's.
	bodiless   bool
	at, facing grid.Point
	cell, slot int
	// former is the team that it had when goals were last checked.
	team, former *team
	vars         []value
	body
	mind
	claimant
	mover mover
	scope
}

// member is an actor in the spatial hash, with its team at hand for queries to filter by.
type member struct {
	*actor
	team *team
}

// team is a blackboard. The actors with no team share one that is not named, and stays empty.
type team struct {
	named bool
	vars  []value
	// stances holds those that are not the default, and before what they were when goals were last checked.
	stances, before map[*team]defs.Stance
	dead            *tag
	roles           []*role
	alive           int64
	centroid        grid.Point
	// agent is the brain, or nil. Roles are dealt once in dealing ticks.
	agent   *actor
	dealing uint32
	// sensed is what members have sensed on this tick, and intel what they did on the last.
	sensed, intel []goal
}

// scope is what the names in an expression stand for while it is worked out.
type scope struct {
	// goal is nil, the bound copy, or a candidate's.
	goal        *goal
	subject, it ref
	heard       *stimulus
	// entry is the agent as it was when the move that is running started.
	entry pose
	// incumbent is set for the running behavior's own nodes, and admitting for a candidate's abort conditions.
	incumbent, admitting bool
}

// ref is a resolved target. It may name an actor that is gone, and is then not ok.
type ref struct {
	actor *actor
	at    grid.Point
	ok    bool
	// occupant is who was sensed at the place of a goal.
	occupant *actor
}

// value is the content of a variable. Its type says which field counts.
type value struct {
	set bool
	// low is the low part of a timed number.
	number, low float32
	at          grid.Point
	actor       *actor
	route       *defs.Route
}

func (a *actor) exists() bool { return a != nil && !a.destroyed }

func (a *actor) isDead() bool { return a.exists() && a.has(a.w.dead) }

// id is 0 for no actor.
func (a *actor) id() uint32 {
	if a == nil {
		return 0
	}
	return a.number
}

func (a *actor) ref() ref {
	if !a.exists() {
		return ref{actor: a}
	}
	return ref{actor: a, at: a.at, ok: true}
}

func (a *actor) report(kind, name string, about ref, value float32) {
	a.w.events = append(a.w.events, Event{a.w.now, a.number, about.actor.id(), kind, name, about.at, value})
}

// due reports whether it is the actor's turn of an interval.
func (a *actor) due(period uint32) bool {
	return period == 1 || a.w.now%period == fmath.Phase(a.number, period)
}

func (a *actor) random(salt uint64, draw uint32) float32 {
	return fmath.Random(a.w.seed, salt, a.number, a.w.now, draw)
}

// deadline is the tick on which a duration that begins now is over.
func (a *actor) deadline(seconds number) uint32 { return a.w.now + a.w.ticks(seconds(a)) }

func (a *actor) place(p grid.Point) {
	space := &a.w.space
	a.at = p
	if a.bodiless {
		return
	}
	if space.index(p) == a.cell {
		space.lists[a.cell][a.slot].at = p
		return
	}
	space.remove(a.cell, a.slot).slot = a.slot
	a.cell, a.slot = space.add(p, member{a, a.team})
}

func (a *actor) destroy() {
	a.abort()
	if !a.bodiless {
		a.w.space.remove(a.cell, a.slot).slot = a.slot
	}
	stood := a.plot()
	a.destroyed, a.mover = true, mover{}
	a.w.repaint(stood)
}
