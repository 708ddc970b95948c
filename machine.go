package throng

import (
	"fmt"

	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/state"
	"github.com/throng/throng/internal/engine/task"
)

// State is the state of a running state machine of an agent, or false. The machine is the first
// that has the name given, or for "" the first of all.
func (e *Engine) State(a Actor, machine string) (string, bool) {
	if r, ok := e.sim.Find(a); ok {
		if m := e.machine(r, machine); m != nil {
			return m.State(r), true
		}
	}
	return "", false
}

// ForceState makes a running state machine, found as for State, take a transition to a state on its
// next tick.
func (e *Engine) ForceState(a Actor, machine, state string) error {
	r, ok := e.sim.Find(a)
	if !ok {
		return ErrNoActor
	}
	m := e.machine(r, machine)
	if m == nil && e.progress == busy {
		m = e.startingMachine(r, machine)
	}
	if m == nil {
		return fmt.Errorf("throng: actor %d is running no state machine %q", a, machine)
	}
	var states program.Names
	for _, s := range m.Def.States {
		states.Add(s.Name)
	}
	return e.submitNamed(input{op: opForceState, actor: a, bulk: &bulk{machine: machine}}, "state", state, &states)
}

func (e *Engine) machine(r state.Row, name string) *task.Machine { return e.sim.Machine(r, name) }

// startingMachine is for a Go node under a machine on its first tick, which is not yet marked as running.
// Whether it is running is checked again when the write applies.
func (e *Engine) startingMachine(r state.Row, name string) *task.Machine {
	if r.Word(program.Running) != 0 {
		for _, m := range e.sim.Brain(r).Running(r).Machines {
			if name == "" || name == m.Def.Name {
				return m
			}
		}
	}
	return nil
}
