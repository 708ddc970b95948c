// Package eval runs numbers, conditions, targets, queries and effects over a batch of agents.
//
// A node takes a selection of rows. A condition narrows it; a number fills a register, in which only
// the selected rows mean anything. The one evaluator serves Perceive, Think and Act.
package eval

import (
	"github.com/throng/throng/components"
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/engine/goals"
	"github.com/throng/throng/internal/engine/move"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/sense"
	"github.com/throng/throng/internal/engine/state"
)

// Context is one worker's view of the batch that it is running, and its scratch. It must not be copied.
type Context struct {
	state.Visit
	// Sensor, Mover and Memory are the worker's ways into packages sense, move and goals.
	Sensor sense.Sensor
	Mover  move.Mover
	Memory goals.Memory

	// Unwanted are the kinds of event that need not be written.
	Unwanted state.EventKinds

	// Goal is the goal that nodes read: the bound one, or a candidate's.
	Goal *Scope
	// Subject is the target of the effect being issued, and It the candidate being tested.
	Subject, It state.Ref
	// Heard holds, for each row, the place in Stimuli of the event being heard.
	Heard   *batch.Words
	Stimuli *sense.Stimuli

	// Incumbent selects the rows that are running the behavior being scored.
	Incumbent batch.Mask
	// Admitting is set while a candidate's abort conditions are tested: its age is 0.
	Admitting bool

	// Unreached selects the rows that have failed to reach their bound goal in this visit.
	Unreached batch.Mask

	// Assumed are the team variables that a planner is pretending to have written, the latest last.
	Assumed []Assumption

	// Scratch belongs to the nodes that need more than registers, by their own keys.
	Scratch map[*ScratchKey]any

	store   *goals.Store
	bound   Scope
	ids     batch.Words
	located located
	used    stacks
	scopes  batch.Stack[Scope]
	scans   batch.Stack[scan]
}

// Join readies a context for the batches of one world. It writes to an outbox.
func (c *Context) Join(senses *sense.World, moves *move.World, store *goals.Store, out *state.Outbox) {
	c.Out, c.Stimuli, c.store = out, &senses.Stimuli, store
	c.Sensor = senses.NewSensor(&c.Visit)
	c.Mover = moves.NewMover(&c.Visit, &c.Sensor)
	c.Memory = store.NewMemory(&c.Visit)
}

// Held opens the batch's goals of one type for reading.
func (c *Context) Held(t *program.GoalType) goals.Held { return c.store.Held(c.Batch, t) }

// Assumption is a value that a team variable is taken to have.
type Assumption struct {
	Var   *program.Var
	Value components.Value
}

// Bind points the context at a batch, with its bound goals in scope.
func (c *Context) Bind(b state.Batch) {
	c.Visit.Bind(b)
	c.Incumbent, c.located.column, c.used = batch.Mask{}, nil, stacks{}
	c.Unreached = batch.Mask{}
	c.UseBound()
}

// BindRow points the context at one actor, and returns the selection of it.
func (c *Context) BindRow(r state.Row) batch.Mask {
	b, i := r.Batch()
	c.Bind(b)
	return batch.One(i)
}

// UseBound puts the bound goals, as they are now, in scope.
func (c *Context) UseBound() {
	c.bound.Reset(c.ReadGoals(program.Bound), c.ReadFlags(program.HasGoal))
	c.Goal = &c.bound
}

// Due selects the rows whose turn of an interval has come since their brain last ran.
func (c *Context) Due(sel batch.Mask, interval program.Interval) batch.Mask {
	if interval.Period == 1 {
		return sel
	}
	turn := c.Now % interval.Period
	due := c.InTurn(sel, interval, turn)
	if late := sel.And(c.Late); late.Any() {
		var list batch.List
		for _, i := range late.Rows(&list) {
			if (turn+interval.Period-c.Row(i).Phase(interval))%interval.Period < c.Stride[i] {
				due.Set(i)
			}
		}
	}
	return due
}

// Report adds an event for each selected row, aimed at a target.
func (c *Context) Report(sel batch.Mask, e state.Event, target state.Ref) {
	if c.Unwanted.Has(e.Kind) {
		return
	}
	var list batch.List
	rows := sel.Rows(&list)
	events := c.Out.Events.Extend(rows, c.IDs())
	for n, i := range rows {
		events[n] = e
		events[n].Target, events[n].At = target.Actor(i), target.At(i)
	}
}
