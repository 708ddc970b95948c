package throng

import (
	"slices"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/save/journal"
)

// SetRoute writes a Route variable of an actor.
func (e *Engine) SetRoute(a Actor, id VarID, points []Point) bool {
	return e.only().SetRoute(a, id, points)
}

// SetTeamRoute is SetRoute for a team.
func (e *Engine) SetTeamRoute(team string, id VarID, points []Point) bool {
	return e.only().SetTeamRoute(team, id, points)
}

// AppendRoute adds points to the end of a Route variable of an actor, or sets one that is unset. A Patrol
// that is walking the route carries on, where SetRoute with other points would restart it. With no points it changes nothing.
func (e *Engine) AppendRoute(a Actor, id VarID, points []Point) bool {
	return e.only().AppendRoute(a, id, points)
}

// AppendTeamRoute is AppendRoute for a team.
func (e *Engine) AppendTeamRoute(team string, id VarID, points []Point) bool {
	return e.only().AppendTeamRoute(team, id, points)
}

// SetRoute is [Engine.SetRoute] with points on the floor.
func (f Floor) SetRoute(a Actor, id VarID, points []Point) bool {
	if team, ok := f.e.teamOfAgent(a); ok {
		return f.SetTeamRoute(team, id, points)
	}
	return f.submitRoute(journal.Input{Op: journal.OpRoute, Actor: a, Label: id.label}, points)
}

// SetTeamRoute is SetRoute for a team.
func (f Floor) SetTeamRoute(team string, id VarID, points []Point) bool {
	return team != "" && f.submitRoute(journal.Input{Op: journal.OpTeamRoute, Team: team, Label: id.label}, points)
}

// AppendRoute is [Engine.AppendRoute] with points on the floor. That is how a route comes to lead over several.
func (f Floor) AppendRoute(a Actor, id VarID, points []Point) bool {
	if team, ok := f.e.teamOfAgent(a); ok {
		return f.AppendTeamRoute(team, id, points)
	}
	return f.submitRoute(journal.Input{Op: journal.OpRoute, On: true, Actor: a, Label: id.label}, points)
}

// AppendTeamRoute is AppendRoute for a team.
func (f Floor) AppendTeamRoute(team string, id VarID, points []Point) bool {
	return team != "" && f.submitRoute(journal.Input{Op: journal.OpTeamRoute, On: true, Team: team, Label: id.label}, points)
}

// submitRoute needs no floor for no points.
func (f Floor) submitRoute(in journal.Input, points []Point) bool {
	u, ok := f.units()
	if v := f.e.ids.vars.at(in.Label); v == nil || v.Type != defs.RouteVar || !ok && len(points) > 0 || slices.ContainsFunc(points, notFinite) {
		return false
	}
	in.Bulk = &journal.Bulk{Points: u.AppendPlacesIn(make([]Point, 0, len(points)), points)}
	return f.e.submit(in)
}
