package systems

import (
	"github.com/throng/throng/components"
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/engine/brain"
	"github.com/throng/throng/internal/engine/eval"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/state"
)

// perceive runs the generators, and then the validators.
func (w *worker) perceive(awake batch.Mask) {
	a := w.brain
	w.Incumbent = batch.Mask{}
	newcomers := awake.AndNot(*w.Flags(program.HasThought))
	w.hear(awake)
	if len(a.Memories) == 0 {
		return
	}
	w.learn(awake)
	for n := range a.Scans {
		if scan := &a.Scans[n]; scan.AtEvent {
			w.scan(scan, w.lastStimuli(awake))
		} else {
			w.scan(scan, w.Due(awake, scan.Interval).Or(newcomers))
		}
	}
	for _, m := range a.Memories {
		if m.Drift.Period > 0 {
			w.drift(m, w.Due(awake, m.Drift))
		}
		w.validate(m, awake)
	}
}

// scan refreshes all that a row sees again before it adds anything, so that a goal still in sight
// never makes way for a new one. Round n takes every row's nth result.
func (w *worker) scan(scan *brain.Scan, sel batch.Mask) {
	if sel.Empty() {
		return
	}
	defer w.Release(w.Mark())
	c, m, fresh := &w.Context, w.brain.Memories[scan.Memory], w.NewScope()
	w.Goal = fresh
	found := scan.Query.Run(c, scan.When(c, sel), scan.Limit)
	memory, until := &w.Memory, program.After(w.Now, scan.Life)
	memory.Open(w.Batch, scan.Type)
	sensed := func(r eval.Result, magnitude float32, created uint32, tallied bool) components.Goal {
		if m.Gain == nil && !tallied {
			magnitude = scan.Query.Strength(c, r.Actor())
		}
		return components.NewGoal(r.Actor(), r.At, magnitude, created, w.Now)
	}
	actors, slots, scratch := w.NewWords(), w.NewWords(), w.NewWords()
	var unknown batch.Mask
	var list batch.List
	rounds := 0
	for rows := found.Any; rounds < scan.Limit; rounds++ {
		rows = found.Nth(rows, rounds, actors)
		if rows.Empty() {
			break
		}
		known := memory.FindAll(rows, actors, slots, scratch)
		for _, i := range known.Rows(&list) {
			old := &memory.Slots[slots[i]][i]
			goal := sensed(found.At(i, rounds), old.Magnitude(), old.Created(), m.Tallied)
			memory.Replace(i, int(slots[i]), goal, until)
			w.share(i, goal, until)
		}
		unknown.Add(rows.AndNot(known))
	}
	for n := 0; n < rounds && unknown.Any(); n++ {
		rows := unknown
		if rounds > 1 {
			unknown = found.Nth(unknown, n, actors)
			rows = unknown.AndNot(memory.FindAll(unknown, actors, slots, scratch))
		}
		for _, i := range rows.Rows(&list) {
			fresh.Goals[i] = sensed(found.At(i, n), 0, w.Now, false)
		}
		for _, i := range w.valid(m, rows, fresh.Goals).Rows(&list) {
			if memory.Insert(i, int(slots[i]), fresh.Goals[i], until) {
				w.share(i, fresh.Goals[i], until)
			}
		}
	}
}

// drift raises the magnitude of each goal sensed since the last drift, and lowers the others'.
func (w *worker) drift(m *brain.Memory, sel batch.Mask) {
	seconds, memory, mark := fmath.Seconds(m.Drift.Period, w.W.Rate), &w.Memory, w.Mark()
	memory.Open(w.Batch, m.Type)
	var list batch.List
	for slot, goals := range memory.Slots {
		sel.Remove(batch.AtMost(sel, memory.Count, uint32(slot)))
		if sel.Empty() {
			break
		}
		var sensed batch.Mask
		for _, i := range sel.Rows(&list) {
			if w.Now-goals[i].Sensed() < m.Drift.Period {
				sensed.Set(i)
			}
		}
		gains := &state.NoFloats
		if m.Gain != nil && sensed.Any() {
			w.Goal = w.NewScope()
			w.Goal.Reset(goals, sensed)
			gains = m.Gain(&w.Context, sensed)
		}
		for _, i := range sel.Rows(&list) {
			g, rate, span := goals[i], -m.Type.Def.Decay, seconds
			if sensed.Has(i) {
				rate = gains[i]
			}
			if w.Late.Has(i) && w.Stride[i] > m.Drift.Period {
				span = fmath.Seconds(w.Stride[i], w.W.Rate)
			}
			magnitude := fmath.Max(fmath.Add(g.Magnitude(), fmath.Mul(rate, span)), 0)
			memory.Replace(i, slot, components.NewGoal(g.Actor(), g.At(), magnitude, g.Created(), g.Sensed()), memory.Until(i, slot))
		}
		w.Release(mark)
	}
}
