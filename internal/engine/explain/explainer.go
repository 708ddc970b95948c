// Package explain works out, for one agent, what Think makes of each behavior and why.
//
// It decides nothing itself. A [systems.DryRun] takes the agent through the tick's own code, and this
// package puts what happened into words, reading the conditions and scores again term by term. Neither
// writes to a column.
package explain

import (
	"github.com/throng/throng/ecs"
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/engine/brain"
	"github.com/throng/throng/internal/engine/eval"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/sim"
	"github.com/throng/throng/internal/engine/state"
	"github.com/throng/throng/internal/engine/task"
	"github.com/throng/throng/systems"
)

// explainer is what a world keeps once it has been explained. Terms are compiled once, so explaining
// on every frame takes no more memory than explaining once.
type explainer struct {
	sim     *sim.Sim
	builder eval.Builder
	c       eval.Context
	outbox  state.Outbox
	dry     *systems.DryRun

	global    []*term
	behaviors map[*brain.Behavior]*behaviorTerms
	groups    map[*brain.Group][]*term
	shapes    map[*brain.Sense]*shape
	// moves says, of each node that has been asked about, whether it is a move.
	moves map[*task.Node]bool
	// opened is the one Agent, so that opening allocates nothing.
	opened Agent
}

type behaviorTerms struct {
	preconditions, aborts []*term
	score                 *term
}

var explainerKey eval.ScratchKey

// Agent is an actor under examination. It is good until the world changes or another is opened.
type Agent struct {
	*explainer
	Row state.Row
	// Brain is nil for an actor without one, and Running while it runs nothing.
	Brain   *brain.Archetype
	Running *brain.Entry

	sel batch.Mask
	i   uint8
	// doubtful is set once a trial has rested on a question that the game was not asked.
	doubtful bool
}

// Open starts to examine a living actor.
func Open(s *sim.Sim, actor ecs.Entity) (*Agent, bool) {
	row, ok := s.World.Find(actor)
	if !ok {
		return nil, false
	}
	x := eval.ScratchOf[explainer](&s.Context, &explainerKey)
	if x.sim == nil {
		x.sim, x.builder = s, *s.Compiler.Builder
		s.Ready(&x.c, &x.outbox)
		x.builder.Needs, x.builder.Locals = new(program.Needs), nil
		x.behaviors, x.groups, x.shapes = map[*brain.Behavior]*behaviorTerms{}, map[*brain.Group][]*term{}, map[*brain.Sense]*shape{}
		x.moves = map[*task.Node]bool{}
		x.dry = systems.NewDryRun(s)
		done := x.builder.Ask(eval.Asking{Period: 1})
		x.global = x.conditions(s.Program.Config.Settings.AbortConditions)
		done()
	}
	x.opened = Agent{explainer: x, Row: row, Brain: s.Brain(row), sel: x.c.BindRow(row)}
	a := &x.opened
	a.i = a.sel.First()
	if a.Brain != nil {
		a.Running = a.Brain.Running(row)
		x.dry.Bind(row)
	}
	return a, true
}

func (x *explainer) behavior(b *brain.Behavior) *behaviorTerms {
	if x.behaviors[b] == nil {
		done := x.builder.Ask(b.Aborting)
		aborts := x.conditions(b.Def.AbortConditions)
		done()
		defer x.builder.Ask(b.Choosing)()
		x.behaviors[b] = &behaviorTerms{x.conditions(b.Def.PreConditions), aborts, x.number(b.Def.Score)}
	}
	return x.behaviors[b]
}

func (x *explainer) group(g *brain.Group) []*term {
	if _, ok := x.groups[g]; !ok {
		defer x.builder.Ask(g.Asking)()
		x.groups[g] = x.conditions(g.Def.SharedConditions)
	}
	return x.groups[g]
}

// asRunning gives expressions the running behavior's point of view.
func (a *Agent) asRunning() {
	a.c.UseBound()
	a.c.Incumbent = a.sel
}
