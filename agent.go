package throng

import (
	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/engine/eval"
	"github.com/throng/throng/internal/engine/native"
	"github.com/throng/throng/internal/engine/state"
)

// Batch is the agents of one call of a Go node: one or more, of one archetype. Which agents share a
// batch is not fixed, so no result should depend on it. It is good only during the call.
type Batch struct{ call *native.Call }

// Len is the number of agents.
func (b Batch) Len() int { return len(b.call.Rows) }

// Agent is the nth agent, from 0.
func (b Batch) Agent(n int) Agent {
	b.call.Last = b.call.Rows[n]
	return Agent{b.call, b.call.Last}
}

// Agent is a Go node's view of the agent that it is called for. It is good only during the call.
//
// It takes names and not ids, because a node is made before any engine. A name that the config lacks
// reads as zero. An argument is the fastest way to read a value.
//
// Only an action may call SetVar, Despawn and ForceState. In a condition or a number they panic.
type Agent struct {
	call *native.Call
	i    uint8
}

func (a Agent) row() state.Row { return a.call.C.Row(a.i) }

// Actor is the agent's handle.
func (a Agent) Actor() Actor { return a.call.C.ID(a.i) }

// Tick is the number of the tick that is running, or between ticks of the next.
func (a Agent) Tick() uint32 { return a.call.C.Now }

// Position is where the agent is, on its Floor.
func (a Agent) Position() Point { return a.units().PlaceOut(a.row().Position()) }

// Stat is the value of a stat as an expression reads it: less what the agent has paid on this tick.
func (a Agent) Stat(name string) float32 {
	s := a.call.C.W.Program.Stats.Get(name)
	if s == nil {
		return 0
	}
	return fmath.Sub(a.row().Float(s.Value), a.row().Float(s.Paid))
}

// HasTag reports whether the agent holds a tag, or one below it.
func (a Agent) HasTag(name string) bool {
	tag := a.call.C.W.Program.Tags.Get(name)
	return tag != nil && a.row().HasTag(tag)
}

// Goal is the goal that the agent's behavior has bound, or in Think the one being considered.
func (a Agent) Goal() (Goal, bool) {
	if scope := a.call.C.Goal; scope.Has.Has(a.i) {
		return goalOut(a.units(), scope.Goals[a.i]), true
	}
	return Goal{}, false
}

// Args is the number of arguments that the config gives the node.
func (a Agent) Args() int { return a.call.Args() }

// Arg is the nth argument, from 0, worked out anew on each tick. It is unset if there is no such
// argument, or if its actor or place is missing. A route reads as its number of points.
func (a Agent) Arg(n int) Value { return valueOut(a.units(), a.call.Arg(a.i, n)) }

// Random draws a number in [0, 1) from the seed, the agent, the tick and the node. A condition or a
// number that is written the same way twice draws the same numbers on a tick.
func (a Agent) Random() float32 { return a.call.Random(a.i) }

// Replaying reports whether a recording is being played back, so that the node can leave out what
// it does to the game. What it does to its agent must be the same.
func (a Agent) Replaying() bool { return a.call.C.W.Host.Replaying }

// Var reads a variable of the agent's blackboard, or for "team.Name" of its team's. A binding of
// WithLocalVar is not seen: pass it as an argument.
func (a Agent) Var(name string) Value {
	if v := eval.BlackboardOf(a.call.C.W.Program, name); v.Var != nil {
		return valueOut(a.units(), v.Read(a.call.C, a.i))
	}
	return Value{}
}

// SetVar writes a variable, named as for Var: the agent's own at once, its team's at Commit. It refuses
// what [Engine.SetVar] refuses.
func (a Agent) SetVar(name string, value Value) bool {
	a.mustAct("SetVar")
	value, ok := valueIn(a.units(), value)
	return ok && a.call.Write(native.Write{Row: a.i, Op: native.SetVar, Name: name, Value: value})
}

// Despawn removes the agent at Commit, as the Destroy effect does. Until then its tasks run on.
func (a Agent) Despawn() {
	a.mustAct("Despawn")
	a.call.Write(native.Write{Row: a.i, Op: native.Despawn})
}

// ForceState does what [Engine.ForceState] does, at Commit. It reports false if the action's behavior
// has no such machine with such a state.
func (a Agent) ForceState(machine, to string) bool {
	a.mustAct("ForceState")
	return a.call.Write(native.Write{Row: a.i, Op: native.ForceState, Name: to, Machine: machine})
}

func (a Agent) mustAct(call string) {
	if !a.call.Acting() {
		panic("throng: " + call + " called from a condition or a number; only an action may change its agent")
	}
}
