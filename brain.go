package throng

import (
	"fmt"
	"iter"

	"github.com/throng/throng/components"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/state"
	"github.com/throng/throng/internal/engine/task"
	"github.com/throng/throng/internal/save/journal"
)

// Goal is one thing that an agent knows of: an actor or a place, as it was last sensed.
type Goal = components.Goal

// Goals yields the name of the type of each goal that an agent holds, and the goal.
func (e *Engine) Goals(a Actor) iter.Seq2[string, Goal] {
	return func(yield func(string, Goal) bool) {
		r, ok := e.sim.World.Find(a)
		if !ok {
			return
		}
		for _, t := range r.Table.GoalTypes {
			for slot := 0; slot < len(e.sim.Goals.Of(r, t)); slot++ {
				if !yield(t.Def.Name, goalOut(e.units(), e.sim.Goals.Of(r, t)[slot])) {
					return
				}
			}
		}
	}
}

// SetPaused stops or resumes an agent's brain. Its behavior is kept, its timers run on, and events
// that reach it meanwhile still make their goals.
func (e *Engine) SetPaused(a Actor, paused bool) bool {
	return e.submit(journal.Input{Op: journal.OpPause, Actor: a, On: paused})
}

// SetModifier holds a modifier on an agent, or lets it go, whatever its statuses hold.
func (e *Engine) SetModifier(a Actor, modifier string, on bool) error {
	return e.submitNamed(journal.Input{Op: journal.OpModifier, Actor: a, On: on}, "modifier", modifier, &e.sim.Program.Modifiers.Names)
}

// ForceBehavior makes an agent start a behavior of its pool when it next runs, without admission.
// From then on the usual rules apply to it.
func (e *Engine) ForceBehavior(a Actor, behavior string) error {
	r, ok := e.sim.World.Find(a)
	if !ok {
		return ErrNoActor
	}
	var pool []string
	if brain := e.sim.Brain(r); brain != nil {
		if entry := brain.Entry(behavior); entry != nil {
			e.submit(journal.Input{Op: journal.OpForceBehavior, Actor: a, Label: entry.Label})
			return nil
		}
		for _, entry := range brain.Pool {
			pool = append(pool, entry.Def.Name)
		}
	}
	return unknown("behavior for this agent", behavior, pool)
}

// ResetBrain aborts an agent's behavior and clears its goals, cooldowns, gates and variables, which
// take their defaults. Its stats, tags and statuses stay.
func (e *Engine) ResetBrain(a Actor) bool {
	return e.submit(journal.Input{Op: journal.OpResetBrain, Actor: a})
}

// ResetTeam resets a team's brain, blackboard, roles and shared intel, as for a new round. It
// reports false if there is no such team.
func (e *Engine) ResetTeam(team string) bool {
	return team != "" && e.sim.World.FindTeam(team) != nil && e.submit(journal.Input{Op: journal.OpResetTeam, Team: team})
}

// State is the state of a running state machine of an agent, or false. The machine is the first
// that has the name given, or for "" the first of all.
func (e *Engine) State(a Actor, machine string) (string, bool) {
	if r, ok := e.sim.World.Find(a); ok {
		if m := e.sim.Machine(r, machine); m != nil {
			return m.State(r), true
		}
	}
	return "", false
}

// ForceState makes a running state machine, found as for State, take a transition to a state on its
// next tick.
func (e *Engine) ForceState(a Actor, machine, state string) error {
	r, ok := e.sim.World.Find(a)
	if !ok {
		return ErrNoActor
	}
	m := e.sim.Machine(r, machine)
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
	return e.submitNamed(journal.Input{Op: journal.OpForceState, Actor: a, Bulk: &journal.Bulk{Machine: machine}}, "state", state, &states)
}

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
