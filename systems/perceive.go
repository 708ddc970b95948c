package systems

import (
	"github.com/throng/throng/components"
	"github.com/throng/throng/ecs"
	"github.com/throng/throng/internal/batch"
	"github.com/throng/throng/internal/brain"
	"github.com/throng/throng/internal/fmath"
	"github.com/throng/throng/internal/program"
	"github.com/throng/throng/internal/state"
)

// novelty is a goal made on this tick, which is validated at once.
type novelty struct {
	memory *brain.Memory
	row    uint8
	actor  ecs.Entity
}

// perceive runs the generators, and then the validators.
func (w *worker) perceive(active batch.Mask) {
	a := w.brain
	w.novel = w.novel[:0]
	w.UseBound()
	newborn := active.AndNot(*w.Flags(program.Seasoned))
	w.hear(active)
	if len(a.Memories) == 0 {
		return
	}
	w.learn(active)
	for n := range a.Scans {
		if scan := &a.Scans[n]; scan.AtEvent {
			w.scan(scan, w.lastLetters(active))
		} else {
			w.scan(scan, w.Due(active, scan.Interval).Or(newborn))
		}
	}
	for _, m := range a.Memories {
		if m.Drift.Period > 0 {
			w.drift(m, w.Due(active, m.Drift))
		}
		w.validate(m, active)
	}
}

// scan refreshes all that a row sees again before it adds anything, so that a goal still in sight
// never makes way for a new one. Round n takes every row's nth result.
func (w *worker) scan(scan *brain.Scan, sel batch.Mask) {
	if sel.Empty() {
		return
	}
	defer w.Release(w.Mark())
	c, m := &w.Context, w.brain.Memories[scan.Memory]
	w.Goal = w.NewScope()
	found := scan.Query.Run(c, scan.When(c, sel), scan.Limit)
	memory, until := &w.Memory, program.After(w.Now, scan.Life)
	memory.Open(w.Batch, scan.Type)
	actors, slots, scratch := w.NewWords(), w.NewWords(), w.NewWords()
	var unknown batch.Mask
	var list batch.List
	rounds := 0
	for rows := found.Nth(found.Any, 0, actors); rows.Any(); rows = found.Nth(rows, rounds, actors) {
		known := memory.FindAll(rows, actors, slots, scratch)
		for _, i := range known.Rows(&list) {
			r, old := found.Of(i)[rounds], &memory.Slots[slots[i]][i]
			magnitude := old.Magnitude()
			if m.Gain == nil {
				magnitude = scan.Query.Strength(c, r.Actor())
			}
			goal := components.NewGoal(r.Actor(), r.At, magnitude, old.Created(), w.Now)
			memory.Replace(i, int(slots[i]), goal, until)
			w.share(i, goal, until)
		}
		unknown.Add(rows.AndNot(known))
		if rounds++; rounds == scan.Limit {
			break
		}
	}
	for _, i := range unknown.Rows(&list) {
		for _, r := range found.Of(i) {
			slot, known := int(slots[i]), false
			if rounds > 1 {
				slot, known = memory.Find(i, r.Actor())
			}
			var magnitude float32
			if m.Gain == nil && !known {
				magnitude = scan.Query.Strength(c, r.Actor())
			}
			if goal := components.NewGoal(r.Actor(), r.At, magnitude, w.Now, w.Now); !known && w.insert(m, i, slot, goal, until) {
				w.share(i, goal, until)
			}
		}
	}
}

// insert adds a goal to the open memory, and notes it for validation.
func (w *worker) insert(m *brain.Memory, i uint8, slot int, goal components.Goal, until uint32) bool {
	if !w.Memory.Insert(i, slot, goal, until) {
		return false
	}
	w.noteNew(m, i, goal.Actor())
	return true
}

func (w *worker) noteNew(m *brain.Memory, i uint8, actor ecs.Entity) {
	if m.Validator.Any {
		w.novel = append(w.novel, novelty{m, i, actor})
	}
}

// drift raises the magnitude of each goal sensed since the last drift, and lowers the others'.
func (w *worker) drift(m *brain.Memory, sel batch.Mask) {
	seconds, memory, mark := fmath.Seconds(m.Drift.Period, w.W.Rate), &w.Memory, w.Mark()
	memory.Open(w.Batch, m.Type)
	var list batch.List
	for slot, goals := range memory.Slots {
		if sel.Remove(batch.AtMost(sel, memory.Count, uint32(slot))); sel.Empty() {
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
