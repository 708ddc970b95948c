package systems

import (
	"github.com/throng/throng/components"
	"github.com/throng/throng/internal/batch"
	"github.com/throng/throng/internal/brain"
	"github.com/throng/throng/internal/fmath"
	"github.com/throng/throng/internal/program"
	"github.com/throng/throng/internal/state"
)

// validate drops the goals that have run out, whose actor is gone, or that fail a validator.
func (w *worker) validate(m *brain.Memory, active batch.Mask) {
	t, memory := m.Type, &w.Memory
	holding := active
	if w.tick.purge {
		// The flag lasts one tick, so it cannot wait for a row that is not running.
		holding = w.Live()
	}
	if holding = w.NonZero(holding, t.Count); holding.Empty() {
		return
	}
	memory.Open(w.Batch, t)
	var list batch.List
	if w.tick.purge {
		for _, i := range holding.Rows(&list) {
			for slot := int(memory.Count[i]) - 1; slot >= 0; slot-- {
				if actor := memory.Slots[slot][i].Actor(); actor != 0 && !w.W.ECS.Alive(actor) {
					memory.Drop(i, slot)
				}
			}
		}
	}
	if holding = holding.And(active); t.Expires != program.None {
		for _, i := range w.Over(holding, t.Expires).Rows(&list) {
			memory.Expire(i, w.Now)
		}
	}
	if !m.Validator.Any {
		return
	}
	due := w.Due(holding, m.Validation)
	for _, i := range due.Rows(&list) {
		for slot := int(memory.Count[i]) - 1; slot >= 0; slot-- {
			if !w.valid(&m.Validator, i, &memory.Slots[slot][i]) {
				memory.Drop(i, slot)
			}
		}
	}
	for _, n := range w.novel {
		if n.memory != m || due.Has(n.row) {
			continue
		}
		if slot, found := memory.Find(n.row, n.actor); found && !w.valid(&m.Validator, n.row, &memory.Slots[slot][n.row]) {
			memory.Drop(n.row, slot)
		}
	}
}

// valid tests the goal's actor where it really is. A goal with no actor is tested by its place
// alone, and a team's agent, which has no place, tests only tags.
func (w *worker) valid(v *brain.Validator, i uint8, g *components.Goal) bool {
	at := g.At()
	if actor, ok := w.W.Find(g.Actor()); ok {
		for n := range v.Tags {
			if !actor.Matches(&v.Tags[n]) {
				return false
			}
		}
		at = actor.Position()
	}
	if w.Table.Kind == state.Bodiless {
		return true
	}
	own := w.Row(i).Position()
	return (!v.Near || fmath.Distance(own.X, own.Y, at.X, at.Y) < v.Within) && (!v.Sight || w.W.Visible(own, at))
}
