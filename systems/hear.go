package systems

import (
	"cmp"

	"github.com/throng/throng/components"
	"github.com/throng/throng/ecs"
	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/batch"
	"github.com/throng/throng/internal/brain"
	"github.com/throng/throng/internal/program"
	"github.com/throng/throng/internal/state"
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
	ignoring, goals := w.Table.HasWords(program.Ignored), w.NewScope().Goals
	var list batch.List
	for _, i := range sel.Rows(&list) {
		source, message := w.Mail.At(int(w.Heard[i]))
		actor, at := subjectOf(ear, source, message)
		goals[i] = components.NewGoal(actor, at, message.Magnitude, w.Now, w.Now)
		if actor != 0 && (actor != source || w.W.Bereaved) && !w.W.ECS.Alive(actor) || ignoring && w.Row(i).Ignores(actor, ear.Type.Reason) {
			sel.Clear(i)
		}
	}
	valid := w.valid(m, sel, goals)
	for _, i := range sel.Rows(&list) {
		slot, known := memory.Find(i, goals[i].Actor())
		switch stored := valid.Has(i); {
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

// subjectOf is the actor and the place of an event's goal.
func subjectOf(ear *brain.Ear, source ecs.Entity, m *state.Message) (actor ecs.Entity, at grid.Point) {
	if at = m.From; ear.Source {
		actor = source
	}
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
