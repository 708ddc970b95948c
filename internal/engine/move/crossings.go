package move

import (
	"cmp"
	"slices"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/state"
	"github.com/throng/throng/internal/space/nav"
	"github.com/throng/throng/internal/space/sparse"
)

// An agent that crosses a link stays at the near end, and takes up no room, until the link's time is up and its task has
// succeeded. Commit then puts it at the far end. So a crossing that is cut short has nothing to undo.

// crossings is scratch, and what StartTick works out from the columns.
type crossings struct {
	// full has the ids of the links whose slots are all taken.
	full    sparse.Table
	atLinks []crosser
}

// crosser is an agent that is on a link, or waits for it.
type crosser struct {
	state.Row
	link *nav.Link
	// turn puts those that are on it first, and then the others by when they came.
	turn uint64
}

func (c *crossings) isFull(link *nav.Link) bool { return c.full.Get(link.ID) != 0 }

// listCrossers lists them link by link, each in its turn.
func (w *World) listCrossers() []crosser {
	all := w.crossings.atLinks[:0]
	var list batch.List
	for _, t := range w.state.Tables {
		if !takesLinks(t) || !t.HasBrain {
			continue
		}
		for b := range t.Batches() {
			for _, i := range b.ReadFlags(program.AtLink).And(b.Live()).Rows(&list) {
				r := b.Row(i)
				c := crosser{r, w.Ground.Links.Of(nav.End(r.Word(program.Leg))), uint64(r.ID())}
				if !r.Flag(program.Crossing) {
					c.turn |= uint64(max(r.Word(program.LegTick), 1)) << 32
				}
				if c.link != nil && c.link.Kind() >= 0 {
					all = append(all, c)
				}
			}
		}
	}
	slices.SortFunc(all, func(a, b crosser) int { return cmp.Or(cmp.Compare(a.link.ID, b.link.ID), cmp.Compare(a.turn, b.turn)) })
	w.crossings.atLinks = all
	return all
}

// noteFullLinks finds the links that others must queue for.
func (w *World) noteFullLinks() {
	w.crossings.full.Clear()
	if !slices.ContainsFunc(w.state.Program.Config.Links, func(l defs.Link) bool { return l.Slots > 0 }) {
		return
	}
	for _, c := range w.listCrossers() {
		if w.defOf(c.link).Slots > 0 && c.Flag(program.Crossing) {
			w.crossings.full.Put(c.link.ID, 1)
		}
	}
}

// cross ends the crossings that are done, and starts those for which there is a slot.
func (w *World) cross() {
	if w.kinds.forPaths == nil {
		return
	}
	var link *nav.Link
	var taken int
	for _, c := range w.listCrossers() {
		if c.link != link {
			link, taken = c.link, 0
		}
		def, awake, starts := w.defOf(link), c.Flag(program.Awake), !c.Flag(program.Crossing)
		if starts && (!awake || c.Word(program.Carrier) != 0 || link.Shut || def.Slots > 0 && taken >= def.Slots || c.Word(program.LegTick) == 0) {
			continue
		}
		if starts {
			w.startCrossing(c, def)
		}
		done := awake && c.Flag(program.CrossingDone) && w.state.Now >= c.Word(program.LegTick)
		if done {
			w.endCrossing(c)
		}
		// A slot serves one agent on a tick, however quick the crossing.
		if !done || starts {
			taken++
		}
	}
}

func (w *World) startCrossing(c crosser, def *defs.Link) {
	s, end := w.state, nav.End(c.Word(program.Leg))
	from, to := c.link.At(end), c.link.At(end.Other())
	c.SetFlag(program.Crossing, true)
	c.SetFlag(program.CrossingDone, def.Task == nil)
	c.SetWord(program.LegTick, s.Now+s.Program.Ticks(def.Duration))
	if from != to && s.Program.Floors.Same(from, to) {
		c.Face(fmath.Degrees(to.X-from.X, to.Y-from.Y))
	}
	s.Pending.Events.Add(c.ID(), state.Event{Kind: state.LinkEntered, Holds: state.HoldsPlace, Label: s.Program.Labels.Add(def.Name), At: to, Value: def.Duration})
}

// endCrossing leaves an agent whose far end has been shut to it on this tick to its move, which then gives the link up.
func (w *World) endCrossing(c crosser) {
	s := w.state
	to, ok := c.Terrain().Landing(c.link.At(nav.End(c.Word(program.Leg)).Other()))
	if !ok {
		return
	}
	w.Teleport(c.Row, to)
	for _, id := range [...]program.FlagID{program.Crossing, program.CrossingDone, program.AtLink, program.Stalled, program.Joined, program.Jostled, program.Bypassing} {
		c.SetFlag(id, false)
	}
	s.Pending.Events.Add(c.ID(), state.Event{Kind: state.LinkCrossed, Holds: state.HoldsPlace, Label: s.Program.Labels.Add(c.link.Name), At: to})
}

// CrossingOf is the link that an agent is on, the end that it went on at, and the share of the link's time that has passed.
func (w *World) CrossingOf(r state.Row) (link *nav.Link, from nav.End, share float32) {
	from = nav.End(r.Word(program.Leg))
	if link = w.Ground.Links.Of(from); !r.Flag(program.Crossing) || link == nil || link.Kind() < 0 {
		return nil, 0, 0
	}
	ticks, due := w.state.Program.Ticks(w.defOf(link).Duration), r.Word(program.LegTick)
	left := min(due+1-min(w.state.Now, due+1), ticks)
	return link, from, 1 - fmath.Div(float32(left), float32(ticks))
}

// Crossing follows the moves of the rows that have acted. It selects those that are still on a link and have yet to
// finish its task, and those whose move has left one.
func (m *Mover) Crossing(awake batch.Mask) (busy, left batch.Mask) {
	v, atLink := m.visit, m.atLink
	if m.atLink = none; atLink.Empty() && v.ReadFlags(program.AtLink).Empty() {
		return none, none
	}
	v.Flags(program.AtLink).Assign(awake, atLink)
	crossing := awake.And(v.ReadFlags(program.Crossing))
	return crossing.And(atLink).AndNot(v.ReadFlags(program.CrossingDone)), crossing.AndNot(atLink)
}

// OnLinks selects the rows that are on a link, or wait for one.
func (m *Mover) OnLinks(sel batch.Mask) batch.Mask { return sel.And(m.visit.ReadFlags(program.AtLink)) }

// LinkKind is the place, among the config's kinds, of the link that a row is on.
func (m *Mover) LinkKind(i uint8) int {
	return m.world.Ground.Links.Of(nav.End(m.visit.Words(program.Leg)[i])).Kind()
}

// EndLinkTask notes how the tasks of links have ended. A row whose task has failed is done, but no longer crossing. It
// keeps its leg until its move has failed too.
func (m *Mover) EndLinkTask(ok, failed batch.Mask) {
	m.StopCrossing(failed)
	m.visit.Flags(program.CrossingDone).Add(ok.Or(failed))
}

// failedLinkTask selects the rows whose move is to fail because the task of its link has.
func (m *Mover) failedLinkTask(sel batch.Mask) batch.Mask {
	return sel.And(m.visit.ReadFlags(program.CrossingDone)).AndNot(m.visit.ReadFlags(program.Crossing))
}

// StopCrossing leaves rows at the end of their link that they went on at.
func (m *Mover) StopCrossing(sel batch.Mask) {
	var list batch.List
	for _, i := range sel.Rows(&list) {
		r := m.visit.Row(i)
		for _, id := range [...]program.FlagID{program.Crossing, program.CrossingDone, program.AtLink} {
			r.SetFlag(id, false)
		}
		r.SetWord(program.LegTick, 0)
	}
}
