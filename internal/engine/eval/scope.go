package eval

import (
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/state"
)

// Scope is one goal for each row that has one. It remembers where the goals' actors are, because
// finding an actor is the dearest thing that most expressions do.
type Scope struct {
	Goals *state.Goals
	Has   batch.Mask
	// Seen is set if all the goals are of types that only scans make.
	Seen bool

	placed, alive batch.Mask
	at            state.Whereabouts
	own           state.Goals
}

// Reset points the scope at other goals.
func (s *Scope) Reset(goals *state.Goals, has batch.Mask) {
	s.Goals, s.Has, s.Seen = goals, has, false
	s.placed, s.alive = batch.Mask{}, batch.Mask{}
}

// NewScope takes a scratch scope with room for goals of its own, and none in it.
func (c *Context) NewScope() *Scope {
	s := c.scopes.push(&c.used.scopes)
	s.Reset(&s.own, batch.Mask{})
	return s
}

// Known takes a scratch scope over one slot of a goal type, for those of the selected rows that have
// a goal there which Think may see. It reports false if none has a goal in this slot or a later one.
func (c *Context) Known(sel batch.Mask, t *program.GoalType, slot int) (*Scope, bool) {
	has := c.WithSlot(sel, t, slot)
	if has.Empty() {
		return nil, false
	}
	var list batch.List
	s, held, rows := c.NewScope(), c.Held(t), has.Rows(&list)
	held.CopySlot(rows, slot, s.Goals)
	s.Has, s.Seen = has, !t.Heard
	if t.Reaction > 0 {
		for _, i := range rows {
			if c.Now-s.Goals[i].Created() < t.Reaction {
				s.Has.Clear(i)
			}
		}
	}
	return s, true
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
		ids := &c.ids
		rows := c.Unseen(missing.Rows(&list), s.Goals, s.Seen, ids, &s.at)
		s.placed.Add(missing)
		s.alive.Add(missing.AndNot(c.W.Gather(rows, ids, &s.at)))
	}
	return &s.at.X, &s.at.Y, sel.And(s.alive)
}

// Unseen writes the actors of some goals, and cuts rows, from Mask.Rows, down to those that have to be looked up. With
// seen, a goal sensed on this tick does not: its own position is written instead.
func (c *Context) Unseen(rows []uint8, goals *state.Goals, seen bool, ids *batch.Words, at *state.Whereabouts) []uint8 {
	now := program.Forever
	if seen {
		now = c.Now
	}
	return rows[:unseen((*[batch.Size]uint8)(rows[:batch.Size]), len(rows), goals, now, ids, at)]
}

//go:noinline
func unseen(list *[batch.Size]uint8, length int, all *state.Goals, now uint32, actors *batch.Words, at *state.Whereabouts) (n int) {
	goals, ids, x, y := all[:], actors[:], at.X[:], at.Y[:]
	for _, i := range list[:length] {
		g := goals[i]
		ids[i], x[i], y[i], list[uint8(n)] = uint32(g.Actor()), g.At().X, g.At().Y, i
		n += int(uint64(-int64(g.Sensed()^now)) >> 63)
	}
	return n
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
