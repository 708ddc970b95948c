package eval

import (
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/engine/goals"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/state"
)

// Scope is one goal for each row that has one. It remembers where the goals' actors are, because
// finding an actor is the dearest thing that most expressions do.
type Scope struct {
	Goals *state.Goals
	Has   batch.Mask

	placed, alive, sized batch.Mask
	radii                batch.Floats
	at                   state.Whereabouts
	own                  state.Goals
}

// Reset points the scope at other goals.
func (s *Scope) Reset(some *state.Goals, has batch.Mask) {
	s.Goals, s.Has = some, has
	s.placed, s.alive, s.sized = batch.Mask{}, batch.Mask{}, batch.Mask{}
}

// NewScope takes a scratch scope with room for goals of its own, and none in it.
func (c *Context) NewScope() *Scope {
	s := c.scopes.Push(&c.used.scopes)
	s.Reset(&s.own, batch.Mask{})
	return s
}

// Known takes a scratch scope over one slot of a goal type, for those of the selected rows that have
// a goal there which Think may see. It reports false if none has a goal in this slot or a later one.
func (c *Context) Known(sel batch.Mask, t *program.GoalType, slot int) (*Scope, bool) {
	has := goals.WithSlot(c.Batch, sel, t, slot)
	if has.Empty() {
		return nil, false
	}
	var list batch.List
	s, held, rows := c.NewScope(), c.Held(t), has.Rows(&list)
	held.CopySlot(rows, slot, s.Goals)
	s.Has = has
	if t.Reaction > 0 {
		for _, i := range rows {
			if c.Now-s.Goals[i].Created() < t.Reaction {
				s.Has.Clear(i)
			}
		}
	}
	return s, true
}

// PassedOver selects the rows whose goal, of a type, is one that they have just failed to reach.
func (c *Context) PassedOver(sel batch.Mask, t *program.GoalType, goals *state.Goals) (passed batch.Mask) {
	var list batch.List
	for _, i := range c.NonZero(sel, program.Unreached).Rows(&list) {
		passed.SetIf(i, c.Row(i).PassesOver(goals[i].Actor(), t.Reason))
	}
	return passed
}

func (s *Scope) actors(c *Context, sel batch.Mask) *batch.Words {
	ids := c.NewWords()
	batch.FillWords(sel.AndNot(s.Has), ids, 0)
	var list batch.List
	for _, i := range sel.And(s.Has).Rows(&list) {
		ids[i] = uint32(s.Goals[i].Actor())
	}
	return ids
}

func (s *Scope) actorPlaces(c *Context, sel batch.Mask) (x, y *batch.Floats, ok batch.Mask) {
	if missing := sel.And(s.Has).AndNot(s.placed); missing.Any() {
		var list batch.List
		s.placed.Add(missing)
		s.alive.Add(missing.AndNot(c.W.GatherGoals(missing.Rows(&list), s.Goals, &c.ids, &s.at)))
	}
	return &s.at.X, &s.at.Y, sel.And(s.alive)
}

// actorRadii takes rows for which actorPlaces has found the actor.
func (s *Scope) actorRadii(c *Context, sel batch.Mask) *batch.Floats {
	if missing := sel.AndNot(s.sized); missing.Any() {
		var list batch.List
		s.sized.Add(missing)
		s.at.Radii(c.W, missing.Rows(&list), &s.radii)
	}
	return &s.radii
}

func (s *Scope) places(c *Context, sel batch.Mask) (x, y *batch.Floats, ok batch.Mask) {
	x, y, ok = c.NewFloats(), c.NewFloats(), sel.And(s.Has)
	var list batch.List
	for _, i := range ok.Rows(&list) {
		at := s.Goals[i].At()
		x[i], y[i] = at.X, at.Y
	}
	return x, y, ok
}
