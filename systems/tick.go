// Package systems is the tick: input, abort, perceive, think, act, commit and move, run over batches
// of rows on all cores. A game drives it through the Engine of package throng: a Tick is made from
// internal types, so nothing here is part of the API.
package systems

import (
	"github.com/throng/throng/internal/base/radix"
	"github.com/throng/throng/internal/base/workers"
	"github.com/throng/throng/internal/engine/sim"
)

// Tick runs the ticks of one world.
type Tick struct {
	s     *sim.Sim
	group *workers.Group
	// own is the worker of the calling goroutine.
	own     *worker
	helpers helpers
	enter   func(worker int, step string)
	// inline keeps every brain on the calling goroutine.
	inline bool

	pulses pulses
	census census
	dealer dealer
	order  order
	work   work
	// sorter is that of the job that sorts the output.
	sorter radix.Sorter
}

// New makes the systems for a world. With inline, the brains of all agents run on the goroutine that
// calls the steps. enter, if not nil, is called on a worker's goroutine as it enters each step of the
// tick, and with "" as it leaves.
func New(s *sim.Sim, p *workers.Group, inline bool, enter func(worker int, step string)) *Tick {
	t := &Tick{s: s, group: p, inline: inline, enter: enter}
	// The calling goroutine owns the world, and so needs no outbox of its own.
	t.own = t.newWorker(0)
	t.own.Out = &s.World.Pending
	p.OnRest(t.helpers.drop)
	t.work.bind(t)
	return t
}

// Step runs a whole tick. Nothing that an agent reads of another changes between Input and Commit,
// so each batch goes through all the steps between them while it is in cache.
func (t *Tick) Step() {
	t.input()
	if t.work.contested {
		t.runBrains(abort | perceive | think)
		t.s.SettleBids()
		t.runBrains(act)
	} else {
		t.runBrains(abort | perceive | think | act)
	}
	t.Commit()
}

// Perceive starts a tick: input, global and local aborts, and perception.
func (t *Tick) Perceive() {
	t.input()
	t.runBrains(abort | perceive)
}

// Think follows Perceive.
func (t *Tick) Think() {
	t.runBrains(think)
	t.s.SettleBids()
}

// Act follows Think.
func (t *Tick) Act() { t.runBrains(act) }

// Commit follows Act, and ends the tick.
func (t *Tick) Commit() {
	t.mark(0, "commit")
	t.applyEffects()
	t.s.SettleBids()
	t.shareIntel()
	t.move()
	t.publish()
	t.s.World.Now++
	t.mark(0, "")
}

// input brings the world to the state that every agent sees for the rest of the tick. The game's own
// writes have been applied already.
func (t *Tick) input() {
	t.mark(0, "input")
	t.s.ApplyForwarded()
	runScript(t.s)
	t.applyPeriodicEffects()
	expire(t.s)
	t.clearAway()
	dropAfterChangeOfSides(t.s)
	t.updateTeams()
	t.noteDeaths()
	t.s.HoldLateStimuli()
	t.work.plan(t.s)
	t.s.Sense.Deliver(&t.s.Sorter)
	t.buildIndexes()
	if t.s.AfterInput != nil {
		t.s.AfterInput()
	}
	t.mark(0, "")
}

// mark tells the profiler that a worker enters a step, or with "" that it leaves one.
func (t *Tick) mark(worker int, step string) {
	if t.enter != nil {
		t.enter(worker, step)
	}
}
