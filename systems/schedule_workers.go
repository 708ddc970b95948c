package systems

import (
	"sync/atomic"

	"github.com/throng/throng/internal/engine/goals"
)

// helpers is the workers other than that of the calling goroutine. They are made when a tick first shares its jobs, and
// dropped with all their scratch when their goroutines end, which may be at any time.
type helpers struct {
	// kept has them from one step to the next. engaged has them while a step needs them, and is otherwise nil.
	kept    atomic.Pointer[[]*worker]
	engaged []*worker
	// spares outlive them, since a record that one had at hand would be lost to the store.
	spares []goals.Spares
}

func (t *Tick) newWorker(number int) *worker {
	w := &worker{tick: t, number: number}
	t.s.Ready(&w.Context, &w.outbox)
	return w
}

// worker is that of a number, which must be engaged unless it is 0.
func (t *Tick) worker(number int) *worker {
	if number == 0 {
		return t.own
	}
	return t.helpers.engaged[number-1]
}

// engageHelpers comes before a Run that shares its jobs. Whoever is last to need them sets engaged to nil.
func (t *Tick) engageHelpers() {
	h := &t.helpers
	if kept := h.kept.Load(); kept != nil {
		h.engaged = *kept
		return
	}
	made := make([]*worker, t.group.Workers()-1)
	for n := range made {
		made[n] = t.newWorker(n + 1)
		if n == len(h.spares) {
			h.spares = append(h.spares, made[n].Memory.Spares)
		}
		made[n].Memory.Spares = h.spares[n]
	}
	h.engaged = made
	h.kept.Store(&made)
}

func (h *helpers) drop() { h.kept.Store(nil) }
