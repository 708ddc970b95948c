package systems

import (
	"cmp"

	"github.com/throng/throng/components"
	"github.com/throng/throng/ecs"
	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/engine/brain"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/state"
)

// hear delivers the batch's events in rounds: round n takes every row's nth event.
func (w *worker) hear(active batch.Mask) {
	a, in := w.brain, &w.inbox
	for _, l := range a.Needs.Listeners {
		if l.Passing {
			*w.Flags(l.Flag) = batch.Mask{}
		}
	}
	sel := in.any.And(active)
	if sel.Empty() {
		return
	}
	before := w.Mark()
	w.Heard, w.Goal = w.NewWords(), w.NewScope()
	events, calls := w.NewWords(), w.tick.post.calls
	var list batch.List
	for n := int32(0); ; n++ {
		for _, i := range sel.Rows(&list) {
			if at := in.spans[i].first + n; at < in.spans[i].end {
				w.Heard[i] = in.letters[at]
				events[i] = uint32(calls[in.letters[at]].event)
			} else {
				sel.Clear(i)
			}
		}
		if sel.Empty() {
			break
		}
		for _, l := range a.Needs.Listeners {
			rows := batch.Is(sel, events, uint32(l.Event))
			if w.Flags(l.Flag).Remove(rows); l.Value {
				w.Flags(l.Flag).Add(rows)
			}
		}
		for k := range a.Ears {
			if rows := batch.Is(sel, events, uint32(a.Ears[k].Event)); rows.Any() {
				w.goalsOfEvents(&a.Ears[k], a.Ears[k].When(&w.Context, rows))
			}
		}
	}
	w.Release(before)
}

// goalsOfEvents makes or replaces a goal for the event that each row is hearing, and makes it think.
func (w *worker) goalsOfEvents(ear *brain.Ear, sel batch.Mask) {
	m, memory, until := w.brain.Memories[ear.Memory], &w.Memory, program.After(w.Now, ear.Life)
	memory.Open(w.Batch, ear.Type)
	defer w.Release(w.Mark())
	ignoring, goals, actors := w.Table.HasWords(program.Ignored), w.NewScope().Goals, w.NewWords()
	var list batch.List
	for _, i := range sel.Rows(&list) {
		call := &w.tick.post.calls[w.Heard[i]]
		source, actor, at := call.source, ecs.Entity(0), call.from
		if ear.Source {
			actor = source
		}
		if call.about || ear.Key != program.None {
			_, message := w.Mail.At(int(w.Heard[i]))
			actor, at = subjectOf(ear, actor, message)
		}
		goals[i], actors[i] = components.NewGoal(actor, at, call.magnitude, w.Now, w.Now), uint32(actor)
		if actor != 0 && (actor != source || w.W.Bereaved) && !w.W.ECS.Alive(actor) || ignoring && w.Row(i).Ignores(actor, ear.Type.Reason) {
			sel.Clear(i)
		}
	}
	valid := w.valid(m, sel, goals)
	slots := w.NewWords()
	found := memory.FindAll(sel, actors, slots, w.NewWords())
	for _, i := range sel.Rows(&list) {
		switch slot, known, stored := int(slots[i]), found.Has(i), valid.Has(i); {
		case known && stored:
			memory.Replace(i, slot, goals[i], until)
		case known:
			memory.Drop(i, slot)
			fallthrough
		case !stored || !memory.Insert(i, slot, goals[i], until):
			sel.Clear(i)
			continue
		}
		w.share(i, goals[i], until)
	}
	w.Flags(program.Rethink).Add(sel)
}

// subjectOf is the actor and the place of the goal of an event that may name others than its source.
func subjectOf(ear *brain.Ear, actor ecs.Entity, m *state.Message) (ecs.Entity, grid.Point) {
	at := m.From
	if m.HasAbout {
		at, actor = m.About, cmp.Or(m.AboutActor, actor)
	}
	if ear.Key != program.None {
		actor = 0
		for _, carried := range m.Payload {
			if carried.Key == ear.Key && carried.Actor != 0 {
				actor = carried.Actor
			}
		}
	}
	return actor, at
}

// lastLetters makes each row hear the last of its events, and selects the rows that have one.
func (w *worker) lastLetters(active batch.Mask) batch.Mask {
	in := &w.inbox
	w.Heard = w.NewWords()
	var list batch.List
	for _, i := range in.any.Rows(&list) {
		w.Heard[i] = in.letters[in.spans[i].end-1]
	}
	return in.any.And(active)
}
