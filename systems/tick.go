// Package systems is the tick: input, abort, perceive, think, act, commit and move, run over batches
// of rows on all cores. A game drives it through the Engine of package throng: a Tick is made from
// internal types, so nothing here is part of the API.
package systems

import (
	"github.com/throng/throng/internal/base/workers"
	"github.com/throng/throng/internal/engine/sim"
	"github.com/throng/throng/internal/engine/state"
)

// Tick runs the ticks of one world.
type Tick struct {
	s       *sim.Sim
	group   *workers.Group
	workers []*worker
	enter   func(worker int, step string)
	// inline keeps every brain on the calling goroutine.
	inline bool

	delivery delivery
	crowd    crowd
	order    order
	work     work
	paths    paths
}

// New makes the systems for a world. With inline, the brains of all agents run on the goroutine that
// calls the steps. enter, if not nil, is called on a worker's goroutine as it enters each step of the
// tick, and with "" as it leaves.
func New(s *sim.Sim, p *workers.Group, inline bool, enter func(worker int, step string)) *Tick {
	t := &Tick{s: s, group: p, inline: inline, enter: enter}
	for n := range p.Workers() {
		w := &worker{tick: t, number: n}
		w.Out, w.Stimuli = &w.outbox, &t.delivery.stimuli
		t.workers = append(t.workers, w)
	}
	// The calling goroutine owns the world, and so needs no outbox of its own.
	t.workers[0].Out = &s.Pending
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

// input brings the world to the state that every agent sees for the rest of the tick.
func (t *Tick) input() {
	s := t.s
	t.mark(0, "input")
	s.RunScript()
	s.Pulse()
	s.Apply()
	s.Expire()
	s.SettleBids()
	s.Flush()
	s.DiedThisTick, s.DiedLastTick = false, s.DiedThisTick
	s.MapChanged, s.MapVersion = s.MapVersion != s.Grid.Version(), s.Grid.Version()
	t.order.tidy(s)
	s.ReclaimPaths()
	s.TakeCensus()
	s.DealRoles()
	t.work.plan(s)
	t.delivery.sort(s, &t.work)
	t.buildIndexes()
	if s.AfterInput != nil {
		s.AfterInput()
	}
	t.mark(0, "")
}

// Commit follows Act, and ends the tick.
func (t *Tick) Commit() {
	s := t.s
	t.mark(0, "commit")
	for _, w := range t.workers[1:] {
		w.outbox.Fit(&s.Pending, len(t.workers))
	}
	if s.ECS.Len() > cachedRows {
		warmTargets(s.World)
	}
	s.Pending.Commands.Sort(&s.Sorter)
	s.Apply()
	s.SettleBids()
	t.shareIntel()
	t.move()
	s.Carry()
	s.Changed()
	t.publish()
	s.Now++
	t.mark(0, "")
}

func (t *Tick) publish() {
	s := t.s
	s.Published.Clear()
	s.Pending.Events.Fit(0)
	s.Published, s.Pending.Events = s.Pending.Events, s.Published
	s.Dropped, s.Pending.Dropped = s.Dropped+s.Pending.Dropped, 0
	s.Pending.Fit(&state.Outbox{}, 1)
}

func (t *Tick) mark(worker int, step string) {
	if t.enter != nil {
		t.enter(worker, step)
	}
}
