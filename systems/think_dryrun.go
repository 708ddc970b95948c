package systems

import (
	"slices"

	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/engine/brain"
	"github.com/throng/throng/internal/engine/sim"
	"github.com/throng/throng/internal/engine/state"
)

// DryRun takes one agent through the code of Abort and Think, with an observer in place of every
// write, and reports what happened. It holds no rule of its own.
type DryRun struct {
	w        worker
	observer observer
	row      state.Row
	// narrowed is the agent's archetype with only some of its candidates.
	narrowed   brain.Archetype
	candidates [][]*brain.Entry
}

// NewDryRun makes a dry run for the agents of a world.
func NewDryRun(s *sim.Sim) *DryRun {
	d := new(DryRun)
	d.w.tick, d.w.thinker.observer = &Tick{s: s}, &d.observer
	s.Ready(&d.w.Context, &d.w.outbox)
	return d
}

// Bind turns to an agent, which must have a brain.
func (d *DryRun) Bind(r state.Row) { d.row = r }

// reset readies the worker and its observer for one question, and selects the agent's row.
func (d *DryRun) reset() batch.Mask {
	sel := d.w.BindRow(d.row)
	d.w.brain = d.w.tick.s.Brain(d.row)
	d.observer = observer{row: sel.First(), trials: d.observer.trials[:0]}
	return sel
}

// Stopped reports whether a global abort condition holds.
func (d *DryRun) Stopped() bool { return d.w.stopped(d.resetLate()).Any() }

// resetLate is reset, and notes the ticks that level of detail has the agent make up, which a chance goes by.
func (d *DryRun) resetLate() batch.Mask {
	sel := d.reset()
	d.w.findLate(sel)
	return sel
}

// CopyLateness gives another visit of the agent the ticks that the last question had it make up.
func (d *DryRun) CopyLateness(to *state.Visit) { to.Late, to.Stride = d.w.Late, d.w.Stride }

// Abort is the rule that ends the running behavior, short of a global abort: Death, Revival, Peace, Withdrawal,
// AbortConditions or NoRule.
func (d *DryRun) Abort() Rule {
	d.w.abortEach(d.resetLate())
	return d.observer.abortedBy
}

// Think is what Think does with the agent. Without waitForTurn, it is taken to be the agent's turn.
func (d *DryRun) Think(waitForTurn bool) Outcome {
	w, sel := &d.w, d.reset()
	if waitForTurn {
		w.findLate(sel)
	}
	due, idle := w.due(sel)
	if !waitForTurn {
		due = sel
	}
	if due.Empty() {
		d.observer.outcome.Cause = NotDue
	}
	w.decide(sel, due, idle)
	d.observer.outcome.Challenger = d.observer.challenger()
	return d.observer.outcome
}

// Try takes one behavior through admission, even one that Think would have no need to look at. If it is
// tried with several goals, the trial is that of the goal that it would bind, or else of the first.
func (d *DryRun) Try(e *brain.Entry) Trial {
	w, sel := &d.w, d.reset()
	switch {
	case e.Able(&w.Context, sel).Empty():
		return Trial{Entry: e, RefusedBy: Death}
	case w.inPool(e, sel).Empty():
		return Trial{Entry: e, RefusedBy: Withdrawal}
	}
	lack := RequiredGoal
	if w.cool(e, sel).Empty() {
		lack = Cooldown
	}
	if best := d.chooseAmong(func(other *brain.Entry) bool { return other == e }); best != nil {
		return *best
	}
	if len(d.observer.trials) == 0 {
		return Trial{Entry: e, RefusedBy: lack}
	}
	return d.observer.trials[0]
}

// Best is the candidate that would win if nothing were running and some were left out, or nil.
func (d *DryRun) Best(except ...*brain.Entry) *Trial {
	return d.chooseAmong(func(e *brain.Entry) bool { return !slices.Contains(except, e) })
}

// chooseAmong runs a round with some of the candidates, and no incumbent.
func (d *DryRun) chooseAmong(takesPart func(*brain.Entry) bool) *Trial {
	w, sel := &d.w, d.reset()
	for len(d.candidates) < len(w.brain.Levels) {
		d.candidates = append(d.candidates, nil)
	}
	for level, entries := range w.brain.Levels {
		d.candidates[level] = d.candidates[level][:0]
		for _, e := range entries {
			if takesPart(e) {
				d.candidates[level] = append(d.candidates[level], e)
			}
		}
	}
	d.narrowed = *w.brain
	d.narrowed.Levels = d.candidates[:len(w.brain.Levels)]
	w.brain = &d.narrowed
	w.choose(sel, batch.Mask{})
	return d.observer.challenger()
}
