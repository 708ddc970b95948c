package systems

import (
	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/engine/brain"
	"github.com/throng/throng/internal/engine/goals"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/sense"
	"github.com/throng/throng/internal/engine/state"
)

// perceive runs the generators, and then the validators. Events also reach the rows that are not awake.
func (w *worker) perceive(awake batch.Mask) {
	a := w.brain
	w.Incumbent = batch.Mask{}
	newcomers := awake.AndNot(*w.Flags(program.HasThought))
	w.hear()
	if len(a.Memories) == 0 {
		return
	}
	w.learn(awake)
	var blind batch.Mask
	if !a.RunsDead {
		blind = w.Dead(w.Live())
	}
	scanning := awake.AndNot(blind)
	for n := range a.Scans {
		if scan := &a.Scans[n]; scan.AtEvent {
			w.scan(scan, w.lastStimuli().AndNot(blind))
		} else {
			w.scan(scan, w.Due(scanning, scan.Interval).Or(newcomers.And(scanning)))
		}
	}
	expiring := w.takeExpiring(awake)
	for _, m := range a.Memories {
		if m.Drift.Period > 0 {
			w.drift(m, w.Due(awake, m.Drift))
		}
		w.validate(m, awake, expiring)
	}
}

// scan refreshes all that a row sees again before it adds anything, so that a goal still in sight
// never makes way for a new one.
func (w *worker) scan(scan *brain.Scan, sel batch.Mask) {
	if sel.Empty() {
		return
	}
	defer w.Release(w.Mark())
	c, m := &w.Context, w.brain.Memories[scan.Memory]
	w.Goal = w.NewScope()
	scan.Stopwatch.Lap(c, sel)
	found := scan.Narrowed.Run(c, scan.When(c, sel), scan.Limit)
	memory, until := &w.Memory, program.After(w.Now, scan.Life)
	memory.Open(w.Batch, scan.Type)
	var unknown batch.Mask
	var list batch.List
	if t := scan.Type; m.Gain == nil && !m.Tallied && scan.Query.Strength == nil && len(t.Until) == 0 && t.Def.ShareWith != defs.ShareWithTeam {
		holding := w.NonZero(found.Any, t.Held)
		unknown = found.Any.AndNot(holding).Or(refreshPlainly(memory, found, holding.Rows(&list), w.Now))
	} else {
		for _, i := range found.Any.Rows(&list) {
			for _, r := range found.Of(i) {
				held := memory.Of(i)
				if slot, known := memory.Find(i, r.Actor()); known {
					memory.Replace(i, slot, m.Sensed(c, scan.Query, r.Actor(), r.At, &held[slot]), until)
					w.share(i, held[slot], until)
				} else {
					unknown.Set(i)
				}
			}
		}
	}
	for _, i := range unknown.Rows(&list) {
		for _, r := range found.Of(i) {
			if slot, known := memory.Find(i, r.Actor()); !known {
				if goal := m.Sensed(c, scan.Query, r.Actor(), r.At, nil); memory.Insert(i, slot, &goal, until) {
					w.share(i, goal, until)
				}
			}
		}
	}
}

// refreshPlainly refreshes goals that all have the magnitude 1 and one length of life, and are not shared.
// It selects the rows that have found an actor whom they do not know.
//
//go:noinline
func refreshPlainly(memory *goals.Memory, found *sense.Found, rows []uint8, now uint32) (unknown batch.Mask) {
	memory.Warm(rows)
	for _, i := range rows {
		results := found.Of(i)
		for n := range results {
			unknown.SetIf(i, !memory.Refresh(i, results[n].Actor(), results[n].At, now))
		}
	}
	return unknown
}

// drift raises the magnitude of each goal sensed since the last drift, and lowers the others'.
func (w *worker) drift(m *brain.Memory, sel batch.Mask) {
	seconds, memory, mark := fmath.Seconds(m.Drift.Period, w.W.Program.Rate), &w.Memory, w.Mark()
	memory.Open(w.Batch, m.Type)
	var list batch.List
	for slot := range m.Type.Capacity {
		sel = goals.WithSlot(w.Batch, sel, m.Type, slot)
		if sel.Empty() {
			break
		}
		inSlot := w.NewScope().Goals
		memory.CopySlot(sel.Rows(&list), slot, inSlot)
		var sensed batch.Mask
		for _, i := range sel.Rows(&list) {
			if w.Now-inSlot[i].Sensed() < m.Drift.Period {
				sensed.Set(i)
			}
		}
		gains := &state.NoFloats
		if m.Gain != nil && sensed.Any() {
			w.Goal = w.NewScope()
			w.Goal.Reset(inSlot, sensed)
			gains = m.Gain(&w.Context, sensed)
		}
		for _, i := range sel.Rows(&list) {
			g, rate, span := inSlot[i], -m.Type.Def.Decay, seconds
			if sensed.Has(i) {
				rate = gains[i]
			}
			if w.Late.Has(i) && w.Stride[i] > m.Drift.Period {
				span = fmath.Seconds(w.Stride[i], w.W.Program.Rate)
			}
			magnitude := fmath.Max(fmath.Add(g.Magnitude(), fmath.Mul(rate, span)), 0)
			memory.Replace(i, slot, state.NewGoal(g.Actor(), g.At(), magnitude, g.Created(), g.Sensed()), memory.Until(i, slot))
		}
		w.Release(mark)
	}
}
