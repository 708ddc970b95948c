package brain

import (
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/engine/eval"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/state"
	"github.com/throng/throng/internal/engine/task"
)

// Begin starts the behavior in rows that are running none. Those in goals.Has bind their goal; goals
// may be nil. Afterwards the context's scope is out of date.
func (e *Entry) Begin(c *eval.Context, sel batch.Mask, goals *eval.Scope) {
	var binding batch.Mask
	if goals != nil {
		binding = sel.And(goals.Has)
		c.Flags(program.HasGoal).Add(binding)
		c.Flags(e.GoalType.Binding).Add(binding)
	}
	running, started := c.Words(program.Running), c.Words(program.Started)
	var list batch.List
	rows, bound := sel.Rows(&list), &state.NoGoals
	for _, i := range rows {
		running[i], started[i] = e.Number, c.Now
	}
	if binding.Any() {
		bound = c.Goals(program.Bound)
		for _, i := range rows {
			if binding.Has(i) {
				bound[i] = goals.Goals[i]
			}
		}
	}
	e.report(c, rows, state.Started, bound, sel.AndNot(binding))
}

// Rebind gives the behavior that a row is running another goal of the same type.
func (e *Entry) Rebind(c *eval.Context, i uint8, goal state.Goal) {
	c.Flags(e.GoalType.Binding).Set(i)
	c.Flags(program.Fallback).Clear(i)
	c.Goals(program.Bound)[i] = goal
	c.Flags(program.HasGoal).Set(i)
	c.Flags(program.Lost).Clear(i)
}

// report adds an event for each row, which names its goal unless the row is in unbound.
func (e *Entry) report(c *eval.Context, rows []uint8, kind state.EventKind, goals *state.Goals, unbound batch.Mask) {
	if c.Unwanted.Has(kind) {
		return
	}
	events := c.Out.Events.Extend(rows, c.IDs())[:len(rows)]
	for n, i := range rows {
		event, goal := &events[n], &goals[i]
		event.Holds = state.HoldsPlace
		if unbound.Has(i) {
			goal, event.Holds = &state.NoGoals[0], 0
		}
		event.Kind, event.Label, event.Target, event.At, event.Value, event.Ticket = kind, e.Label, goal.Actor(), goal.At(), 0, 0
	}
}

// Resume readies the context, whose scope is the bound goals, to run nodes of the behavior in some rows.
func (e *Entry) Resume(c *eval.Context, rows batch.Mask) {
	c.Incumbent = rows
}

// End ends the behavior in rows that are running it, with its bound goals in scope. how is
// Succeeded, Failed or Aborted.
func (e *Entry) End(c *eval.Context, sel batch.Mask, how state.EventKind) {
	if sel.Empty() {
		return
	}
	switch how {
	case state.Aborted:
		e.Resume(c, sel)
		e.linkTasks.Abort(c, sel)
		e.Root.Abort(c, sel)
	case state.Failed:
		task.ReportFailures(c, sel)
		// To fail at one who has died says nothing of the next try, which is at another.
		bereft := e.goalHasDied(c, sel)
		if rest := sel.AndNot(bereft); rest.Any() {
			e.finish(c, rest, how, true)
		}
		sel = bereft
	}
	if sel.Any() {
		e.finish(c, sel, how, false)
	}
}

// goalHasDied selects the rows whose bound goal's actor is dead, if its type holds no dead.
func (e *Entry) goalHasDied(c *eval.Context, sel batch.Mask) batch.Mask {
	if !c.W.HasDead || e.GoalType == nil || e.GoalType.Def.IncludeDead {
		return batch.Mask{}
	}
	defer c.Release(c.Mark())
	sel = sel.And(*c.Flags(program.HasGoal))
	actors, goals := c.NewWords(), c.ReadGoals(program.Bound)
	var list batch.List
	for _, i := range sel.Rows(&list) {
		actors[i] = uint32(goals[i].Actor())
	}
	return c.DeadActors(sel, actors)
}

// finish starts the cooldown of a behavior that has ended, lets go of what it held, and reports it.
func (e *Entry) finish(c *eval.Context, sel batch.Mask, how state.EventKind, coolsForFailure bool) {
	cooldown := e.cooldown
	if coolsForFailure {
		cooldown = e.afterFailure
	}
	if cooldown > 0 && c.Table.HasFlags(e.Cooling) {
		batch.FillWords(sel, c.Out.RareWords(c.Batch, e.Cooled), c.Now+cooldown)
		c.Flags(e.Cooling).Add(sel)
		if e.unreached != program.None {
			c.Flags(e.unreached).Assign(sel, e.failedToReach(c, sel, coolsForFailure))
		}
	}
	// The time for which it has run gives it no chance to start again.
	e.Lap(c, sel)
	if e.Claims() {
		task.Release(c, sel, c.Words(program.Claimed))
	}
	running, bound := c.Words(program.Running), c.Flags(program.HasGoal)
	var list batch.List
	rows, goals := sel.Rows(&list), c.ReadGoals(program.Bound)
	for _, i := range rows {
		running[i] = 0
		if e.Reason != 0 && cooldown > 0 && bound.Has(i) {
			c.Row(i).Ignore(goals[i].Actor(), e.Reason, c.Now+cooldown)
		}
	}
	e.report(c, rows, how, goals, sel.AndNot(*bound))
	c.Flags(program.Fallback).Remove(sel)
	if e.GoalType != nil {
		bound.Remove(sel)
		c.Flags(program.Lost).Remove(sel)
		c.Flags(e.GoalType.Binding).Remove(sel)
	}
}

// failedToReach selects the rows in which the behavior ends in failure, with a goal that it could not reach.
func (e *Entry) failedToReach(c *eval.Context, sel batch.Mask, failed bool) batch.Mask {
	if !failed {
		return batch.Mask{}
	}
	return sel.And(c.Unreached).Or(c.PassedOver(sel.And(*c.Flags(program.HasGoal)), e.GoalType, c.Goals(program.Bound)))
}

// CoolOnlyForUnreached selects, of rows in which the behavior is cooling, those where that is only for a failure to
// reach a goal. They may start it with another.
func (e *Entry) CoolOnlyForUnreached(c *eval.Context, cooling batch.Mask) batch.Mask {
	if e.unreached == program.None || cooling.Empty() {
		return batch.Mask{}
	}
	return batch.AtMost(cooling.And(*c.Flags(e.unreached)), c.ReadWords(e.Cooled), c.Now+e.afterFailure-e.cooldown)
}

// Peel splits off the rows of sel that run the same behavior as its first. All of sel must run one.
func (a *Archetype) Peel(c *eval.Context, sel *batch.Mask) (*Entry, batch.Mask) {
	number, rows := state.Peel(sel, c.Words(program.Running))
	return a.Pool[number-1], rows
}

// Abort aborts whatever the selected rows are running, with their bound goals in scope.
func (a *Archetype) Abort(c *eval.Context, sel batch.Mask) {
	if sel.Empty() {
		return
	}
	for sel = c.NonZero(sel, program.Running); sel.Any(); {
		e, rows := a.Peel(c, &sel)
		e.End(c, rows, state.Aborted)
	}
}

// Running is the behavior that a row is running, or nil.
func (a *Archetype) Running(r state.Row) *Entry {
	if number := r.Word(program.Running); number != 0 {
		return a.Pool[number-1]
	}
	return nil
}
