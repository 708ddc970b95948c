package editor

import (
	"cmp"
	"math"
	"slices"

	"github.com/throng/throng"
	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/engine/debug"
)

// axis is something about a world that can be set.
type axis struct {
	now      *float32
	from, to float32
	// sweeps each serve some of the pool. The first serves the rest too, and gives the winners.
	sweeps []sweep
}

type sweep struct {
	goal string
	// set reports whether it could.
	set func(x float32) bool
}

// boundGoal is a goal that a behavior has bound, or would.
type boundGoal struct {
	label string
	actor throng.Actor
	at    throng.Point
	floor int
}

// boundGoals lists that of the running behavior first.
func boundGoals(engine *throng.Engine, x *throng.Explanation) (goals []boundGoal) {
	view := debug.Of(engine)
	add := func(c throng.Candidate) {
		behavior := view.Config().Behaviors[slices.IndexFunc(view.Config().Behaviors, func(b defs.Behavior) bool { return b.Name == c.Behavior })]
		if behavior.RequiredGoal == nil || c.Goal == "" || slices.ContainsFunc(goals, func(g boundGoal) bool { return g.label == c.Goal }) {
			return
		}
		for name, goal := range engine.Goals(x.Actor) {
			bound := boundGoal{c.Goal, goal.Actor(), goal.At(), goal.Floor()}
			if name != behavior.RequiredGoal.GoalDef || view.GoalLabel(goal) != c.Goal {
				continue
			}
			if engine.Exists(bound.actor) {
				bound.at, bound.floor = engine.Position(bound.actor), engine.FloorOf(bound.actor)
			}
			goals = append(goals, bound)
			return
		}
	}
	if i := slices.IndexFunc(x.Candidates, func(c throng.Candidate) bool { return c.Behavior == x.Running }); i >= 0 {
		add(x.Candidates[i])
	}
	for _, c := range x.Candidates {
		add(c)
	}
	return goals
}

func axisOf(engine *throng.Engine, r scoresRequest, x *throng.Explanation) (axis, error) {
	switch {
	case r.Axis.Distance:
		return distanceAxis(engine, r.Actor, boundGoals(engine, x)), nil
	case r.Axis.Of == "" || r.Axis.Of == "self":
		return statAxis(engine, r.Axis.Stat, []throng.Actor{r.Actor})
	case r.Axis.Of != "target":
		return axis{}, refuse("a stat is of self or of target")
	}
	var targets []throng.Actor
	for _, goal := range boundGoals(engine, x) {
		targets = append(targets, goal.actor)
	}
	for _, goal := range engine.Goals(r.Actor) {
		targets = append(targets, goal.Actor())
	}
	return statAxis(engine, r.Axis.Stat, slices.DeleteFunc(targets, func(a throng.Actor) bool { return !engine.Exists(a) }))
}

func statAxis(engine *throng.Engine, name string, actors []throng.Actor) (axis, error) {
	id, err := engine.StatID(name)
	if err != nil {
		return axis{}, refusal{faultsOf(err)}
	}
	a := axis{to: 1, sweeps: []sweep{{set: func(x float32) bool {
		for _, actor := range actors {
			engine.SetStat(actor, id, x)
		}
		return true
	}}}}
	if len(actors) > 0 {
		a.now = new(engine.Stat(actors[0], id))
		a.from, a.to = min(a.from, *a.now), max(a.to, *a.now)
	}
	for _, stat := range debug.Of(engine).Config().Stats {
		if stat.Name == name {
			a.from, a.to = *cmp.Or(stat.HardMin, &a.from), *cmp.Or(stat.HardMax, new(max(a.to, stat.DefaultValue)))
		}
	}
	a.to = max(a.to, a.from+1)
	return a, nil
}

// isNear allows for the rounding of a place on a floor above 0.
func isNear(a, b throng.Point) bool { return math.Hypot(float64(a.X-b.X), float64(a.Y-b.Y)) < 1.0/1024 }

// distanceAxis moves the agent, as a goal's place is a memory that cannot be set. It keeps to the side of the goal
// that the agent is on, as far as walls and the edge of the map allow.
func distanceAxis(engine *throng.Engine, agent throng.Actor, goals []boundGoal) axis {
	a, home := axis{to: 20}, engine.Position(agent)
	for _, goal := range goals {
		dx, dy := float64(home.X-goal.at.X), float64(home.Y-goal.at.Y)
		var radii float32
		if engine.Exists(goal.actor) {
			radii = engine.Radius(agent) + engine.Radius(goal.actor)
		}
		floor := engine.Floor(goal.floor)
		if a.now == nil && goal.floor == engine.FloorOf(agent) {
			a.now = new(max(float32(math.Hypot(dx, dy))-radii, 0))
		}
		a.sweeps = append(a.sweeps, sweep{goal.label, func(x float32) bool {
			const turns = 64
			for turn := range turns {
				angle := math.Atan2(dy, dx) + float64((turn+1)/2*(1-turn%2*2))*2*math.Pi/turns
				at := goal.at
				at.X, at.Y = at.X+(x+radii)*float32(math.Cos(angle)), at.Y+(x+radii)*float32(math.Sin(angle))
				if x >= 0 && floor.Tile(floor.TileAt(at)) != 0 && floor.SetPosition(agent, at) && isNear(engine.Position(agent), at) {
					return true
				}
			}
			return false
		}})
	}
	if len(goals) == 0 {
		a.sweeps = []sweep{{set: func(float32) bool { return true }}}
	}
	return a
}
