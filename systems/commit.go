package systems

import "github.com/throng/throng/internal/engine/state"

// applyEffects applies what Act has issued, by spawn order of its source.
func (t *Tick) applyEffects() {
	s := t.s
	for _, w := range t.workers[1:] {
		w.outbox.Fit(&s.Pending, len(t.workers))
	}
	if s.ECS.Len() > cachedRows {
		warmTargets(s.World)
	}
	s.Pending.Commands.Sort(&s.Sorter)
	s.Apply()
}

// publish hands the tick's events to the game.
func (t *Tick) publish() {
	s := t.s
	s.Published.Clear()
	s.Pending.Events.Fit(0)
	s.Published, s.Pending.Events = s.Pending.Events, s.Published
	s.Reasons.Clear()
	s.Pending.Failures.Sort(&s.Sorter)
	s.Reasons.Take(&s.Pending.Failures)
	s.Reasons.Fit(0)
	s.Dropped += s.Pending.Dropped
	s.Pending.Dropped = 0
	s.Pending.Fit(&state.Outbox{}, 1)
}
