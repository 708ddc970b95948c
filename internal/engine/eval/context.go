// Package eval runs numbers, conditions, targets, queries and effects over a batch of agents.
//
// A node takes a selection of rows. A condition narrows it; a number fills a register, in which only
// the selected rows mean anything. The one evaluator serves Perceive, Think and Act.
package eval

import (
	"github.com/throng/throng/components"
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/state"
	"github.com/throng/throng/internal/space/nav"
)

// Context is one worker's view of the batch that it is running, and its scratch.
type Context struct {
	state.Batch
	W   *state.World
	Now uint32
	Out *state.Outbox

	// Unwanted are the kinds of event that need not be written.
	Unwanted state.EventKinds

	// Goal is the goal that nodes read: the bound one, or a candidate's.
	Goal *Scope
	// Subject is the target of the effect being issued, and It the candidate being tested.
	Subject, It Ref
	// Heard holds, for each row, the place in Stimuli of the event being heard.
	Heard   *batch.Words
	Stimuli *state.Stream[state.Stimulus]
	// Incumbent selects the rows that are running the behavior being scored.
	Incumbent batch.Mask
	// Admitting is set while a candidate's abort conditions are tested: its age is 0.
	Admitting bool
	// Late selects the rows that level of detail has held back, and Stride is the number of ticks
	// that each of them has to make up, this one included.
	Late   batch.Mask
	Stride batch.Words
	// Walking selects the rows that a move has walked on this tick.
	Walking batch.Mask
	// Stuck selects the rows that the move being ticked is giving up for lack of progress.
	Stuck batch.Mask
	// Assumed are the team variables that a planner is pretending to have written, the latest last.
	Assumed []Assumption

	// Ahead is the memory of the next batch.
	Ahead  batch.Ahead
	Nav    nav.Scratch
	Ways   state.Ways
	Walker nav.Walker
	Memory state.Memory
	// Scratch belongs to the nodes that need more than registers, by their own keys.
	Scratch map[*ScratchKey]any

	bound     Scope
	ids       batch.Words
	probed    batch.List
	located   located
	places    stack[state.Whereabouts]
	used      Mark
	registers stack[batch.Floats]
	scopes    stack[Scope]
	founds    stack[Found]
}

// Assumption is a value that a team variable is taken to have.
type Assumption struct {
	Var   *program.Var
	Value components.Value
}

// Bind points the context at a batch, with its bound goals in scope.
func (c *Context) Bind(b state.Batch) {
	c.Batch, c.W, c.Now = b, b.Table.W, b.Table.W.Now
	c.Late, c.Incumbent, c.Walking = batch.Mask{}, batch.Mask{}, batch.Mask{}
	c.located.column = nil
	c.Release(Mark{})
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
func (c *Context) Report(sel batch.Mask, e state.Event, target Ref) {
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
