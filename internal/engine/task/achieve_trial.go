package task

import (
	"math"

	"github.com/throng/throng/components"
	"github.com/throng/throng/defs"
	"github.com/throng/throng/ecs"
	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/engine/cheapest"
	"github.com/throng/throng/internal/engine/eval"
	"github.com/throng/throng/internal/engine/state"
)

// plannedVar is a variable that is part of a state. Unless it is tested, a number that is unset counts as 0.
type plannedVar struct {
	eval.Variable
	tested bool
}

// trialWidth is the facts that a variable takes in a trial: whether it is set, and its value in two halves.
const trialWidth = 3

// trial is the rules of a domain as one agent's own conditions and effects give them. It puts each state on
// the blackboard, and at the end puts back what was there.
type trial struct {
	c        *eval.Context
	i        uint8
	p        *Planner
	a        *achiever
	original []components.Value
	effects  search
}

func (t *trial) begin(c *eval.Context, i uint8, p *Planner, facts []float32) {
	t.c, t.i, t.p, t.a, t.original = c, i, p, p.achieverFor(c), t.original[:0]
	for _, v := range t.a.vars {
		t.original = append(t.original, v.Read(c, i))
	}
	t.read(facts)
}

func (t *trial) end() {
	for n, v := range t.a.vars {
		if !v.Shared(t.c) {
			t.c.Row(t.i).PutVar(v.Var, t.original[n])
		}
	}
	t.c.Assumed = t.c.Assumed[:0]
}

// Expand offers each primitive whose condition holds in a state.
func (t *trial) Expand(s *cheapest.Search, facts []float32) {
	t.write(facts)
	assumed := len(t.c.Assumed)
	for action, index := range t.a.primitives {
		if task := &t.p.tasks[index]; task.when(t.c, batch.One(t.i)).Any() {
			t.effects.assume(t.c, t.i, task.effects)
			t.read(s.Next())
			t.effects.rewind(t.c, t.i, fork{assumed: assumed})
			s.Offer(action)
		}
	}
}

// Reached reports whether the goal holds in a state.
func (t *trial) Reached(facts []float32) bool {
	t.write(facts)
	return t.a.goal(t.c, batch.One(t.i)).Any()
}

// read turns the blackboard into a state. A search only copies and compares the bits of its facts.
func (t *trial) read(facts []float32) {
	for n, v := range t.a.vars {
		value, fact := v.Read(t.c, t.i), facts[trialWidth*n:][:trialWidth]
		clear(fact)
		if value.IsSet() || v.Type == defs.NumberVar && !v.tested {
			fact[0] = 1
		}
		if at, isPlace := value.Place(); isPlace {
			fact[1], fact[2] = at.X+0, at.Y+0
		} else if actor, isActor := value.Actor(); isActor {
			fact[1], fact[2] = float32(uint32(actor)>>16), float32(uint32(actor)&math.MaxUint16)
		} else {
			fact[1], fact[2] = state.Scalar(value)+0, state.WideOf(value).Low
		}
	}
}

func (t *trial) write(facts []float32) {
	t.c.Assumed = t.c.Assumed[:0]
	for n, v := range t.a.vars {
		var value components.Value
		switch fact := facts[trialWidth*n:]; {
		case fact[0] == 0:
		case v.Type == defs.PlaceVar:
			value = components.PlaceValue(grid.Point{X: fact[1], Y: fact[2]})
		case v.Type == defs.ActorVar:
			value = components.ActorValue(ecs.Entity(uint32(fact[1])<<16 | uint32(fact[2])))
		case v.Type == defs.TextVar:
			value = components.TextValue(math.Float32bits(fact[1]))
		default:
			value = state.WideValue(fmath.Wide{High: fact[1], Low: fact[2]})
		}
		if v.Shared(t.c) {
			t.c.Assumed = append(t.c.Assumed, eval.Assumption{Var: v.Var, Value: value})
		} else {
			t.c.Row(t.i).PutVar(v.Var, value)
		}
	}
}
