package explain

import (
	"fmt"
	"slices"

	"github.com/throng/throng/components"
	"github.com/throng/throng/defs"
	"github.com/throng/throng/ecs"
	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/config/kinds"
	"github.com/throng/throng/internal/config/resolve"
	"github.com/throng/throng/internal/engine/program"
)

// Note is told one thing that an actor knows or has. at is nil for what has no place.
type Note func(kind, name, value string, at *grid.Point)

// Facts notes the actor's state as a door, and its goals, variables, claims, next link, stats, tags, statuses and modifiers.
func (a *Agent) Facts(note Note) {
	a.door(note)
	a.goals(note)
	for n, v := range a.sim.Program.Vars.All {
		a.variable(note, a.sim.Program.Vars.List[n], v, a.Row.Var(v))
	}
	for n, v := range a.sim.Program.Vars.All {
		a.variable(note, "team."+a.sim.Program.Vars.List[n], v, a.Row.Team().Vars[v.Index])
	}
	a.claims(note)
	a.link(note)
	a.stances(note)
	a.body(note)
}

// door notes whether a door is open, and whether it is locked.
func (a *Agent) door(note Note) {
	r, is := a.Row, &a.sim.Program.Doors
	if r.Table.Door == nil {
		return
	}
	text := "shut"
	switch {
	case r.Flag(is.Opening):
		text = "opening"
	case r.Flag(is.Open) && r.Flag(is.Held):
		text = "held open"
	case r.Flag(is.Open):
		text = "open"
	}
	if r.Flag(is.Locked) {
		text += ", locked"
	}
	note("door", "state", text, nil)
}

func (a *Agent) goals(note Note) {
	for _, t := range a.Row.Table.GoalTypes {
		for _, g := range a.sim.Goals.Of(a.Row, t) {
			text := fmt.Sprintf("%s, magnitude %s, age %s s, sensed %s s ago", a.whereabouts(g.Actor(), g.At()),
				Number(g.Magnitude()), Number(a.since(g.Created())), Number(a.since(g.Sensed())))
			if a.Row.Flag(t.Binding) && a.Row.Goal(program.Bound).Actor() == g.Actor() {
				text += ", bound"
			}
			unasked := a.unasked()
			if why := a.passedOver(t, g); why != "" && a.unasked() == unasked {
				text += ", " + why
			}
			note("goal", t.Def.Name, text, new(g.At()))
		}
	}
}

func (a *Agent) variable(note Note, name string, v *program.Var, value components.Value) {
	if n, ok := value.Number(); ok && v.Type == defs.RouteVar {
		note("var", name, "a route of "+Number(n)+" points", nil)
	} else if time, _ := value.Float64(); ok && v.IsTimed() {
		note("var", name, exactly(time), nil)
	} else if ok {
		note("var", name, Number(n), nil)
	} else if id, ok := value.TextID(); ok {
		note("var", name, a.text(id), nil)
	} else if actor, ok := value.Actor(); ok {
		note("var", name, a.sim.Names.Label(actor), a.position(actor))
	} else if at, ok := value.Place(); ok {
		note("var", name, a.Place(at), &at)
	}
}

// text is a text in quotes, or its id if the config does not mention it.
func (a *Agent) text(id uint32) string {
	if text, known := a.sim.Program.Config.Texts[id]; known {
		return resolve.Format(defs.Text(text))
	}
	return fmt.Sprintf("text %d", id)
}

func (a *Agent) position(actor ecs.Entity) *grid.Point {
	if row, ok := a.sim.World.Find(actor); ok {
		return new(row.Position())
	}
	return nil
}

// stances notes the teams that are not enemies of the actor's.
func (a *Agent) stances(note Note) {
	own := a.Row.Word(program.Team)
	for n, other := range a.sim.World.Teams {
		if stance := a.sim.World.Stances.Between(own, uint32(n)); stance != defs.StanceEnemy && uint32(n) != own {
			note("stance", other.Name, kinds.Spelling(stance), nil)
		}
	}
}

func (a *Agent) claims(note Note) {
	for _, column := range slices.Concat([]program.WordID{program.Claimed}, a.sim.Program.Holds) {
		if actor := ecs.Entity(a.Row.Word(column)); actor != 0 {
			note("claim", "holds", a.sim.Names.Label(actor), a.position(actor))
		}
	}
	if n := a.Row.Word(program.Claims); n > 0 {
		note("claim", "slots taken", fmt.Sprintf("%d of %d", n, a.Row.Word(program.ExtraSlots)+1), nil)
	}
}

func (a *Agent) body(note Note) {
	s, r := a.sim, a.Row
	for n, stat := range s.Program.Stats.All {
		note("stat", s.Program.Stats.List[n], Number(r.Float(stat.Value)), nil)
	}
	for n, tag := range s.Program.Tags.All {
		if r.HasTag(tag) && !slices.ContainsFunc(tag.Children, r.HasTag) {
			note("tag", s.Program.Tags.List[n], "", nil)
		}
	}
	for n, status := range s.Program.Statuses.All {
		if until := r.Word(status.Until); until == program.Forever {
			note("status", s.Program.Statuses.List[n], "until removed", nil)
		} else if until != 0 {
			note("status", s.Program.Statuses.List[n], Number(a.left(until))+" s left", nil)
		}
	}
	for n, m := range s.Program.Modifiers.All {
		if r.Flag(m.On) {
			note("modifier", s.Program.Modifiers.List[n], "", nil)
		}
	}
}
