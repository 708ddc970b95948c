package systems

import (
	"cmp"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/ecs"
	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/engine/brain"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/state"
)

// hear delivers the batch's stimuli in rounds: round n takes every row's nth stimulus.
func (w *worker) hear() {
	a, in := w.brain, &w.Sensor.Inbox
	for _, l := range a.Needs.Listeners {
		if l.Passing {
			*w.Flags(l.Flag) = batch.Mask{}
		}
	}
	sel := in.Any
	if sel.Empty() {
		return
	}
	before := w.Mark()
	w.Heard, w.Goal = w.NewWords(), w.NewScope()
	events, summaries := w.NewWords(), w.Stimuli.Summaries()
	var list batch.List
	for n := 0; ; n++ {
		for _, i := range sel.Rows(&list) {
			if places := in.Of(i); n < len(places) {
				w.Heard[i], events[i] = places[n], uint32(summaries[places[n]].Event)
			} else {
				sel.Clear(i)
			}
		}
		if sel.Empty() {
			break
		}
		for _, l := range a.Needs.Listeners {
			rows := batch.Is(sel, events, uint32(l.Event))
			w.Flags(l.Flag).Remove(rows)
			if l.Value {
				w.Flags(l.Flag).Add(rows)
			}
		}
		for k := range a.OnEvents {
			if rows := batch.Is(sel, events, uint32(a.OnEvents[k].Event)); rows.Any() {
				w.goalsOfStimuli(&a.OnEvents[k], a.OnEvents[k].When(&w.Context, rows))
			}
		}
	}
	w.Release(before)
}

// goalsOfStimuli makes or replaces a goal for the stimulus that each row is hearing, and makes it think.
func (w *worker) goalsOfStimuli(on *brain.OnEvent, sel batch.Mask) {
	m, memory, until := w.brain.Memories[on.Memory], &w.Memory, program.After(w.Now, on.Life)
	memory.Open(w.Batch, on.Type)
	defer w.Release(w.Mark())
	ignoring, goals, slots := w.Table.HasWords(program.Ignored), w.NewScope().Goals, w.NewWords()
	var found batch.Mask
	var list batch.List
	rows := sel.Rows(&list)
	memory.Warm(rows)
	for _, i := range rows {
		summary := &w.Stimuli.Summaries()[w.Heard[i]]
		source, actor, at := summary.Source, ecs.Entity(0), summary.From
		if on.Source {
			actor = source
		}
		if summary.HasAbout || on.Key != program.None {
			_, stimulus := w.Stimuli.At(w.Heard[i])
			actor, at = subjectOf(on, actor, stimulus)
		}
		slot, known := memory.Find(i, actor)
		goals[i], slots[i] = state.NewGoal(actor, at, summary.Magnitude, w.Now, w.Now), uint32(slot)
		found.SetIf(i, known)
		if actor != 0 && (actor != source || w.W.SomeoneIsGone()) && !w.W.ECS.Alive(actor) || w.refusesAsDead(on.Type, actor) ||
			ignoring && w.Row(i).Ignores(actor, on.Type.Reason) {
			sel.Clear(i)
		}
	}
	if w.W.Stances.Checked.Any() {
		sel.Remove(w.overtakenByPeace(m, sel, goals))
	}
	if on.Combine != defs.CombineReplace {
		for _, i := range found.And(sel).Rows(&list) {
			// A brain that has not been running may still hold a goal that has run out.
			if slot := int(slots[i]); memory.Until(i, slot) >= w.Now {
				goals[i] = combined(on.Combine, memory.Of(i)[slot], goals[i])
			}
		}
	}
	valid := w.valid(m, sel, goals)
	for _, i := range sel.Rows(&list) {
		switch slot, known, stored := int(slots[i]), found.Has(i), valid.Has(i); {
		case known && stored:
			memory.Replace(i, slot, goals[i], until)
		case known:
			memory.Drop(i, slot)
			fallthrough
		case !stored || !memory.Insert(i, slot, &goals[i], until):
			sel.Clear(i)
			continue
		}
		w.share(i, goals[i], until)
	}
	w.Flags(program.Rethink).Add(sel)
}

// combined is a fresh goal with the age of the known one, and the sum or the greater of their magnitudes.
func combined(how defs.Combine, known, fresh state.Goal) state.Goal {
	magnitude := fmath.Add(known.Magnitude(), fresh.Magnitude())
	if how == defs.CombineMax {
		magnitude = fmath.Max(known.Magnitude(), fresh.Magnitude())
	}
	return state.NewGoal(fresh.Actor(), fresh.At(), magnitude, known.Created(), fresh.Sensed())
}

// subjectOf is the actor and the place of the goal of a stimulus that may name others than its source.
func subjectOf(on *brain.OnEvent, actor ecs.Entity, m *state.Stimulus) (ecs.Entity, grid.Point) {
	at := m.From
	if m.HasAbout {
		at, actor = m.About, cmp.Or(m.AboutActor, actor)
	}
	if on.Key != program.None {
		actor = 0
		for _, carried := range m.Payload {
			if carried.Key == on.Key && carried.Actor != 0 {
				actor = carried.Actor
			}
		}
	}
	return actor, at
}

// lastStimuli makes each row hear the last of its stimuli, and selects the rows that have one.
func (w *worker) lastStimuli() batch.Mask {
	in := &w.Sensor.Inbox
	w.Heard = w.NewWords()
	var list batch.List
	for _, i := range in.Any.Rows(&list) {
		places := in.Of(i)
		w.Heard[i] = places[len(places)-1]
	}
	return in.Any
}
