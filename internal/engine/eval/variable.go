package eval

import (
	"slices"

	"github.com/throng/throng/components"
	"github.com/throng/throng/defs"
	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/state"
)

// Variable is a binding, or a variable of the agent's blackboard or of its team's.
type Variable struct {
	*program.Var
	team, local bool
}

// Variable finds what a key reads: the nearest binding, else the blackboard.
func (b *Builder) Variable(key string) Variable {
	if local := b.Local(key); local != nil {
		return LocalVariable(new(local.Var))
	}
	return b.Blackboard(key)
}

// Blackboard finds what a key writes.
func (b *Builder) Blackboard(key string) Variable {
	v, team := b.Var(key)
	return Variable{Var: v, team: team}
}

// Shared reports whether the variable is a team's. All of a team agent's blackboard is its team's.
func (v Variable) Shared(c *Context) bool {
	return v.team || !v.local && c.Table.Kind == state.Bodiless
}

// eachTeam visits the selected rows team by team.
func (c *Context) eachTeam(sel batch.Mask, visit func(rows batch.Mask, team *state.Team)) {
	for teams := c.ReadWords(program.Team); sel.Any(); {
		team, rows := state.Peel(&sel, teams)
		visit(rows, c.W.Teams[team])
	}
}

func (c *Context) teamValue(team *state.Team, v *program.Var) components.Value {
	for _, a := range slices.Backward(c.Assumed) {
		if a.Var == v {
			return a.Value
		}
	}
	return team.Vars[v.Index]
}

// IsSet selects the rows in which the variable holds anything.
func (v Variable) IsSet(c *Context, sel batch.Mask) (set batch.Mask) {
	switch {
	case v.local:
		return sel
	case !v.Shared(c):
		return sel.And(c.ReadFlags(v.Set))
	}
	c.eachTeam(sel, func(rows batch.Mask, team *state.Team) {
		if c.teamValue(team, v.Var).IsSet() {
			set.Add(rows)
		}
	})
	return set
}

// Route is the points of a row's route variable.
func (v Variable) Route(c *Context, i uint8) []uint32 {
	if v.Shared(c) {
		return c.Row(i).Team().Routes[v.Index]
	}
	return c.Row(i).List(v.Word)
}

func (b *Builder) numberVar(key string) Number {
	v := b.Variable(key)
	return func(c *Context, sel batch.Mask) *batch.Floats {
		if !v.Shared(c) {
			return c.ReadFloats(v.X)
		}
		out := c.NewFloats()
		c.eachTeam(sel, func(rows batch.Mask, team *state.Team) {
			batch.FillFloats(rows, out, state.Scalar(c.teamValue(team, v.Var)))
		})
		return out
	}
}

// Target reads the variable as an actor or a place.
func (v Variable) Target() *Target {
	if v.Type == defs.ActorVar {
		return &Target{actors: v.actors, places: func(c *Context, sel batch.Mask) (x, y *batch.Floats, ok batch.Mask) {
			return c.locateAgain(sel, v.actors(c, sel))
		}}
	}
	return &Target{places: v.places, mayBeOffset: true}
}

func (v Variable) actors(c *Context, sel batch.Mask) *batch.Words {
	if !v.Shared(c) {
		return c.ReadWords(v.Word)
	}
	ids := c.NewWords()
	c.eachTeam(sel, func(rows batch.Mask, team *state.Team) {
		actor, _ := c.teamValue(team, v.Var).Actor()
		batch.FillWords(rows, ids, uint32(actor))
	})
	return ids
}

func (v Variable) places(c *Context, sel batch.Mask) (x, y *batch.Floats, ok batch.Mask) {
	if !v.Shared(c) {
		return c.ReadFloats(v.X), c.ReadFloats(v.Y), v.IsSet(c, sel)
	}
	return c.teamPlaces(sel, func(team *state.Team) (grid.Point, bool) { return c.teamValue(team, v.Var).Place() })
}

func (c *Context) teamPlaces(sel batch.Mask, of func(*state.Team) (grid.Point, bool)) (x, y *batch.Floats, ok batch.Mask) {
	x, y = c.NewFloats(), c.NewFloats()
	c.eachTeam(sel, func(rows batch.Mask, team *state.Team) {
		if at, known := of(team); known {
			batch.FillFloats(rows, x, at.X)
			batch.FillFloats(rows, y, at.Y)
			ok.Add(rows)
		}
	})
	return x, y, ok
}

// Write sets a row's variable: its own at once, or its team's at Commit.
func (v Variable) Write(c *Context, i uint8, value components.Value) {
	if v.Shared(c) {
		c.Out.Commands.Add(c.ID(i), state.Command{Op: state.SetVar, Team: true, OfTeam: c.Row(i).Word(program.Team), Index: v.Index, Value: value})
	} else {
		c.Row(i).SetVar(c.Out, v.Var, value)
	}
}

// LocalVariable reads columns that hold a value for as long as a node runs.
func LocalVariable(v *program.Var) Variable { return Variable{Var: v, local: true} }
