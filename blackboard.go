package throng

import (
	"github.com/throng/throng/components"
	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/engine/native"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/state"
	"github.com/throng/throng/internal/save/journal"
)

// Value is the content of a variable. The zero Value is unset. Its methods Number, Float64, Actor,
// Place, Floor and IsSet read it.
type Value = components.Value

// NumberValue makes the Value of a Number variable.
func NumberValue(n float32) Value { return components.NumberValue(n) }

// Float64Value is NumberValue for a time, which a float32 is too coarse for after a few hours.
func Float64Value(n float64) Value { return components.Float64Value(n) }

// ActorValue makes the Value of an Actor variable.
func ActorValue(a Actor) Value { return components.ActorValue(a) }

// PlaceValue makes the Value of a Place variable. On a map with several floors, add which: PlaceValue(p).On(floor).
func PlaceValue(p Point) Value { return components.PlaceValue(p) }

// TextValue makes the Value of a Text variable. Values of equal texts are equal.
func TextValue(text string) Value { return components.TextValue(fmath.TextID(text)) }

// Text is the text that a value holds. A value keeps only an id, so it reports false for a text that the
// config does not mention.
func (e *Engine) Text(value Value) (string, bool) { return textOf(e.sim.Program, value) }

// Text is [Engine.Text] for a Go node, as in a.Text(a.Arg(0)).
func (a Agent) Text(value Value) (string, bool) { return textOf(a.call.C.W.Program, value) }

func textOf(p *program.Program, value Value) (string, bool) {
	id, _ := value.TextID()
	text, known := p.Config.Texts[id]
	return text, known
}

// Var reads a variable of an actor. A route reads as its number of points.
func (e *Engine) Var(a Actor, id VarID) Value {
	r, ok := e.sim.World.Find(a)
	switch v := e.ids.vars.at(id.label); {
	case !ok || v == nil:
		return Value{}
	case r.Table.Kind == state.Bodiless:
		return valueOut(e.units(), r.Team().Vars[v.Index])
	default:
		return valueOut(e.units(), r.Var(v))
	}
}

// SetVar writes a variable of an actor, or clears it with the zero Value. A value of another type, or
// one that is not finite, is refused. So is a place that is not On one of the map's floors, if that has several.
func (e *Engine) SetVar(a Actor, id VarID, value Value) bool {
	if team, ok := e.teamOfAgent(a); ok {
		return e.SetTeamVar(team, id, value)
	}
	value, ok := valueIn(e.units(), value)
	return ok && native.Fits(e.ids.vars.at(id.label), value) && e.submit(journal.Input{Op: journal.OpVar, Actor: a, Label: id.label, Value: value})
}

// TeamVar reads a variable of a team.
func (e *Engine) TeamVar(team string, id VarID) Value {
	if t, v := e.sim.World.FindTeam(team), e.ids.vars.at(id.label); t != nil && v != nil {
		return valueOut(e.units(), t.Vars[v.Index])
	}
	return Value{}
}

// SetTeamVar is SetVar for a team.
func (e *Engine) SetTeamVar(team string, id VarID, value Value) bool {
	value, ok := valueIn(e.units(), value)
	return ok && team != "" && native.Fits(e.ids.vars.at(id.label), value) &&
		e.submit(journal.Input{Op: journal.OpTeamVar, Team: team, Label: id.label, Value: value})
}

// WatchVar turns on or off the VarChanged events of a variable, for all actors and teams.
func (e *Engine) WatchVar(id VarID, on bool) {
	watched := &e.sim.World.Host.Watched
	for len(*watched) <= int(id.label) {
		*watched = append(*watched, false)
	}
	(*watched)[id.label] = on
}

func (e *Engine) teamOfAgent(a Actor) (string, bool) {
	if r, ok := e.sim.World.Find(a); ok && r.Table.Kind == state.Bodiless {
		return r.Team().Name, true
	}
	return "", false
}
