package throng

import (
	"iter"

	"github.com/throng/throng/components"
	"github.com/throng/throng/internal/engine/program"
)

// Goal is one thing that an agent knows of: an actor or a place, as it was last sensed.
type Goal = components.Goal

// Running is the behavior that an agent is running.
type Running struct {
	Behavior string
	// Since is the tick on which it started.
	Since uint32
	// Goal is its copy of the goal that it bound, if HasGoal.
	Goal    Goal
	HasGoal bool
}

// Running returns what an agent is running, or false.
func (e *Engine) Running(a Actor) (Running, bool) {
	r, ok := e.sim.Find(a)
	if !ok || r.Word(program.Running) == 0 {
		return Running{}, false
	}
	running := Running{Behavior: e.sim.Brain(r).Running(r).Def.Name, Since: r.Word(program.Started), HasGoal: r.Flag(program.HasGoal)}
	if running.HasGoal {
		running.Goal = r.Goal(program.Bound)
	}
	return running, true
}

// Goals yields the name of the type of each goal that an agent holds, and the goal.
func (e *Engine) Goals(a Actor) iter.Seq2[string, Goal] {
	return func(yield func(string, Goal) bool) {
		r, ok := e.sim.Find(a)
		if !ok {
			return
		}
		for _, t := range r.Table.GoalTypes {
			for _, slot := range t.Slots[:r.Word(t.Count)] {
				if !yield(t.Def.Name, r.Goal(slot)) {
					return
				}
			}
		}
	}
}

// SetPaused stops or resumes an agent's brain. Its behavior is kept, its timers run on, and events
// sent to it meanwhile are lost.
func (e *Engine) SetPaused(a Actor, paused bool) bool {
	return e.submit(input{op: opPause, actor: a, on: paused})
}

// SetModifier holds a modifier on an agent, or lets it go, whatever its statuses hold.
func (e *Engine) SetModifier(a Actor, modifier string, on bool) error {
	return e.submitNamed(input{op: opModifier, actor: a, on: on}, "modifier", modifier, &e.sim.Modifiers.Names)
}

// ForceBehavior makes an agent start a behavior of its pool when it next runs, without admission.
// From then on the usual rules apply to it.
func (e *Engine) ForceBehavior(a Actor, behavior string) error {
	r, ok := e.sim.Find(a)
	if !ok {
		return ErrNoActor
	}
	var pool []string
	if brain := e.sim.Brain(r); brain != nil {
		if entry := brain.Entry(behavior); entry != nil {
			e.submit(input{op: opForceBehavior, actor: a, label: entry.Label})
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
func (e *Engine) ResetBrain(a Actor) bool { return e.submit(input{op: opResetBrain, actor: a}) }

// ResetTeam resets a team's brain, blackboard, roles and shared intel, as for a new round. It
// reports false if there is no such team.
func (e *Engine) ResetTeam(team string) bool {
	return team != "" && e.sim.FindTeam(team) != nil && e.submit(input{op: opResetTeam, word: uint32(e.labels.Add(team))})
}
