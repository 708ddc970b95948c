package reference

import (
	"cmp"
	"slices"
	"strings"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/config/resolve"
)

type target func(a *actor) ref

func (c *compiler) target(def defs.Target) target {
	switch d := def.(type) {
	case defs.Self:
		if c.onEntry {
			return func(a *actor) ref { return ref{actor: a, at: a.entry.at, ok: true} }
		}
		return (*actor).ref
	case defs.BoundGoalActor:
		return func(a *actor) ref {
			if a.goal == nil {
				return ref{}
			}
			return a.goal.actor.ref()
		}
	case defs.BoundGoalLocation:
		return func(a *actor) ref {
			if a.goal == nil {
				return ref{}
			}
			return ref{at: a.goal.at, ok: true, occupant: a.goal.actor}
		}
	case defs.EffectTarget:
		return func(a *actor) ref { return a.subject }
	case defs.It:
		return func(a *actor) ref { return a.it }
	case defs.EventSource:
		return func(a *actor) ref { return ref{actor: a.heard.source, at: a.heard.from, ok: true} }
	case defs.Point:
		return func(*actor) ref { return ref{at: grid.Point{X: d.X, Y: d.Y}, ok: true} }
	case defs.ActorName:
		// A destroyed actor's name is free again.
		return func(*actor) ref {
			if named := c.actors[string(d)]; named.exists() {
				return named.ref()
			}
			return ref{}
		}
	case defs.Position:
		of := c.target(d.Of)
		return func(a *actor) ref {
			r := of(a)
			return ref{at: r.at, ok: r.ok}
		}
	case defs.Coordinates:
		x, y := c.number(d.X), c.number(d.Y)
		floor := c.number(cmp.Or[defs.Number](d.Floor, defs.Const(0)))
		return func(a *actor) ref { return placeAt(x(a), y(a), floor(a) == 0) }
	case defs.PlaceSum:
		return c.placeSum(d)
	case defs.ScaledPlace:
		return c.scaledPlace(d)
	case defs.Toward:
		return c.toward(d)
	case defs.Ahead:
		return c.ahead(d)
	case defs.GoalPlaceSum:
		return c.goalPlaceSum(d, false)
	case defs.GoalPlaceMean:
		return c.goalPlaceSum(defs.GoalPlaceSum(d), true)
	case defs.BestPlace:
		return c.bestPlace(d)
	case defs.TeamCentroid:
		c.w.census = true
		return func(a *actor) ref { return ref{at: a.team.centroid, ok: a.team.alive > 0} }
	case defs.Holder:
		return c.holder(d.Tag)
	case defs.RuntimeQuery:
		return c.query(d.Query).first
	case defs.Var:
		v := c.variable(d.VarKey)
		if v.holds == defs.ActorVar {
			return func(a *actor) ref { return v.in(a).actor.ref() }
		}
		return func(a *actor) ref { return ref{at: v.in(a).at, ok: v.in(a).set} }
	}
	return refuse[target](c, def)
}

// variable is a binding, or a variable of an actor's blackboard or of its team's.
type variable struct {
	name        string
	holds       defs.VarType
	index       int
	team, local bool
	// computed is set if it is given a computed place.
	computed bool
	// holdsGoal is set for a binding of the bound goal, or of a place by it.
	holdsGoal bool
}

func (v variable) in(a *actor) *value {
	switch {
	case v.local:
		return &a.tree.locals[v.index]
	case v.team:
		return &a.team.vars[v.index]
	}
	return &a.vars[v.index]
}

// variable is the nearest binding of a key, else the blackboard's variable.
func (c *compiler) variable(key string) variable {
	for _, local := range slices.Backward(c.locals) {
		if local.name == key {
			return local
		}
	}
	return c.blackboard(key)
}

func (c *compiler) blackboard(key string) variable {
	name, team := strings.CutPrefix(key, "team.")
	index := slices.IndexFunc(c.Vars, func(v resolve.Var) bool { return v.Name == name })
	return variable{name: name, holds: c.Vars[index].Type, index: index, team: team, computed: c.HoldsComputed(key)}
}

// operand gives a value, which is not set if it is a target that is missing.
type operand func(a *actor) value

// operand builds a value for a variable of a type.
func (c *compiler) operand(def defs.Value, holds defs.VarType) operand {
	switch d := def.(type) {
	case defs.Float:
		x, isText := c.exact(d.Value), c.typeOf(d) == defs.TextVar
		return func(a *actor) value {
			v := wideValue(x(a))
			v.set = !isText || v.number != 0
			return v
		}
	case defs.TerrainAt:
		return c.terrainAt(d)
	case defs.ActorOrLocation:
		of := c.target(d.Selector)
		return func(a *actor) value {
			if r := of(a); r.ok && (r.actor != nil || holds == defs.PlaceVar) {
				return value{set: true, actor: r.actor, at: r.at}
			}
			return value{}
		}
	}
	route := c.literal(def)
	return func(*actor) value { return route }
}

// typeOf is the type of a binding.
func (c *compiler) typeOf(def defs.Value) defs.VarType {
	number, _ := def.(defs.Float)
	if v, ok := number.Value.(defs.Var); ok {
		return c.variable(v.VarKey).holds
	}
	switch def.(type) {
	case defs.Text, defs.TerrainAt:
		return defs.TextVar
	}
	d, ok := def.(defs.ActorOrLocation)
	if !ok {
		return defs.NumberVar
	}
	switch t := d.Selector.(type) {
	case defs.Var:
		return c.variable(t.VarKey).holds
	case defs.Point, defs.Position, defs.BoundGoalLocation, defs.TeamCentroid,
		defs.Coordinates, defs.PlaceSum, defs.ScaledPlace, defs.Toward, defs.Ahead, defs.GoalPlaceSum, defs.GoalPlaceMean, defs.BestPlace:
		return defs.PlaceVar
	case defs.Self, defs.BoundGoalActor, defs.EffectTarget, defs.EventSource, defs.It, defs.RuntimeQuery, defs.ActorName, defs.Holder:
		return defs.ActorVar
	}
	return refuse[defs.VarType](c, d.Selector)
}
