package throng

import (
	"iter"
	"slices"

	"github.com/throng/throng/components"
	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/engine/brain"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/state"
)

// BehaviorInstance is one run of a behavior by an agent.
type BehaviorInstance = components.BehaviorInstance

// Cooldown is a time in which an agent cannot start a behavior, an ability or the task of a Cooldown node.
type Cooldown = components.Cooldown

// Task is one node of the task tree of a running behavior.
type Task = components.Task

// BehaviorInstance returns the run that an agent is in, or false.
func (e *Engine) BehaviorInstance(a Actor) (BehaviorInstance, bool) {
	r, running := e.runningEntry(a)
	if running == nil {
		return BehaviorInstance{}, false
	}
	instance := components.NewBehaviorInstance(running.Def.Name, r.Word(program.Started), r.Flag(program.Fallback))
	if r.Flag(program.HasGoal) {
		instance = instance.WithGoal(goalOut(e.units(), r.Goal(program.Bound)), r.Flag(program.Lost))
	}
	return instance, true
}

// Tasks yields every node of the behavior that an agent is running, in order of Index.
func (e *Engine) Tasks(a Actor) iter.Seq[Task] {
	return func(yield func(Task) bool) {
		r, running := e.runningEntry(a)
		if running == nil {
			return
		}
		for index, n := range running.Nodes {
			// A node that never outlasts a tick has no flag, which reads as clear.
			if !yield(components.NewTask(n.Kind, index, n.Parent, r.Flag(n.Flag))) {
				return
			}
		}
	}
}

// Cooldowns yields an agent's cooldowns that are not over: those of each behavior and its Cooldown
// nodes, in the order of the pool, and then those of abilities.
func (e *Engine) Cooldowns(a Actor) iter.Seq[Cooldown] {
	return func(yield func(Cooldown) bool) {
		r, ok := e.sim.World.Find(a)
		if !ok {
			return
		}
		// They are gathered first, because the loop's body may change the agent.
		var all []Cooldown
		if archetype := e.sim.Brain(r); archetype != nil {
			for _, entry := range archetype.Pool {
				all = appendCooldowns(all, r, entry.Behavior, e.sim.World.Now)
			}
		}
		for _, ability := range e.sim.Program.Abilities.All {
			if until := r.Word(ability.Ready); until > e.sim.World.Now {
				all = append(all, components.AbilityCooldown(ability.Def.Name, until))
			}
		}
		slices.Values(all)(yield)
	}
}

// appendCooldowns adds those of a behavior and of its Cooldown nodes that are not over.
func appendCooldowns(all []Cooldown, r state.Row, b *brain.Behavior, now uint32) []Cooldown {
	if until := r.Word(b.Cooled); until > now {
		all = append(all, components.BehaviorCooldown(b.Def.Name, 0, until))
	}
	if b.Reason != 0 {
		for ignored := range slices.Chunk(r.List(program.Ignored), 3) {
			if target, reason, until := Actor(ignored[0]), ignored[1], ignored[2]; reason == b.Reason && until > now {
				all = append(all, components.BehaviorCooldown(b.Def.Name, target, until))
			}
		}
	}
	for index, n := range b.Nodes {
		if _, cools := n.Def.(defs.Cooldown); cools && r.Word(n.Cooled) > now {
			all = append(all, components.TaskCooldown(b.Def.Name, index, r.Word(n.Cooled)))
		}
	}
	return all
}

// runningEntry finds an agent's row and the behavior that it is running, which is nil if there is none.
func (e *Engine) runningEntry(a Actor) (state.Row, *brain.Entry) {
	r, ok := e.sim.World.Find(a)
	if !ok || r.Word(program.Running) == 0 {
		return r, nil
	}
	return r, e.sim.Brain(r).Running(r)
}
