package systems

import "github.com/throng/throng/internal/engine/state"

// applyEffects applies what Act has issued, by spawn order of its source.
func (t *Tick) applyEffects() {
	s := t.s
	if kept := t.helpers.kept.Load(); kept != nil {
		for _, w := range *kept {
			w.outbox.Fit(&s.World.Pending, t.group.Workers())
		}
	}
	if s.World.ECS.Len() > cachedRows {
		warmTargets(s.World)
	}
	s.World.Pending.Commands.Sort(&s.Sorter)
	s.ApplyTasks()
}

// publish hands the tick's events to the game.
func (t *Tick) publish() {
	s := t.s
	s.Published.Clear()
	s.World.Pending.Events.Fit(0)
	s.Published, s.World.Pending.Events = s.World.Pending.Events, s.Published
	s.Reasons.Clear()
	s.World.Pending.Failures.Sort(&s.Sorter)
	s.Reasons.Take(&s.World.Pending.Failures)
	s.Reasons.Fit(0)
	s.World.Dropped += s.World.Pending.Dropped
	s.World.Pending.Dropped = 0
	s.World.Pending.Fit(&state.Outbox{}, 1)
}
