package reference

import (
	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/config/resolve"
)

// task builds any task, and has the tree list it if it is a move.
func (c *compiler) task(def defs.Task) blueprint {
	plan := c.timedTask(def)
	if _, moves := resolve.GaitOf(def); !moves {
		return plan
	}
	return func(t *tree) *node {
		t.moves = append(t.moves, plan(t))
		return t.moves[len(t.moves)-1]
	}
}

// timedTask gives a task a stopwatch, if it has a chance.
func (c *compiler) timedTask(def defs.Task) blueprint {
	watch := new(stopwatch)
	defer c.ask(asking{stopwatch: watch})()
	plan := c.taskOfKind(def)
	if !watch.used {
		return plan
	}
	return func(t *tree) *node {
		n := plan(t).lapping(watch)
		n.stopwatch = watch
		return n
	}
}

func (c *compiler) taskOfKind(def defs.Task) blueprint {
	switch d := def.(type) {
	case defs.Sequence:
		return c.series(d, failed, (*series).resume)
	case defs.Selector:
		return c.series(defs.Sequence(d), succeeded, (*series).resume)
	case defs.RevalSequence:
		return c.series(defs.Sequence(d), failed, (*series).restart)
	case defs.RevalSelector:
		return c.series(defs.Sequence(d), succeeded, (*series).restart)
	case defs.RandomSelector:
		return c.randomSelector(d)
	case defs.Parallel:
		return c.parallel(d)
	case defs.Conditional:
		return c.conditional(d)
	case defs.WithLocalVar:
		return c.pursuing(resolve.BoundDestination(d), c.withLocals(d))
	case defs.StateMachine:
		return c.machine(d)
	case defs.Plan:
		return c.planner(d)
	case defs.Achieve:
		return c.achieve(d)

	case defs.Loop:
		return c.repeat(d.Task, d.Count, failed)
	case defs.Retry:
		return c.repeat(d.Task, d.Count, succeeded)
	case defs.UntilFail:
		return c.task(defs.Inverter{Task: defs.Loop{Count: defs.Const(-1), Task: d.Task}})
	case defs.Inverter:
		return c.mapped(d.Task, result.inverted)
	case defs.Succeeder:
		return c.mapped(d.Task, func(r result) result { return min(r, succeeded) })
	case defs.Cooldown:
		return c.cooldown(d)
	case defs.Timeout:
		return c.timeout(d)
	case defs.Finally:
		return c.finally(d)
	case defs.Claim:
		return c.claim(d)
	case defs.Gate:
		return c.gate(d)
	case defs.CtrlGate:
		gate := c.gateIndex(d.Gate)
		return always(func(a *actor) { a.gates[gate] = gateState{true, d.Open} })
	case defs.Interrupt:
		return c.interrupt(d)
	case defs.RequestInterrupt:
		return always(func(a *actor) { a.tree.request(d.Interrupt) })

	case defs.MoveTo:
		return c.pursuing(d.Target, c.moveTo(d))
	case defs.MoveAway:
		return c.moveAway(d)
	case defs.Wander:
		return c.wander(d)
	case defs.Patrol:
		return c.patrol(d)
	case defs.Face:
		return c.face(d)

	case defs.Succeed:
		return instant(c.condition(defs.Bool(true)))
	case defs.Fail:
		return instant(c.condition(defs.Bool(false)))
	case defs.Check:
		return instant(c.condition(d.Condition))
	case defs.Wait:
		duration := c.number(d.Duration)
		return leaf(func() step { return wait(duration) })
	case defs.SetVar:
		return instant(c.assignment(d.VarKey, d.Value).apply)
	case defs.ClearVar:
		to := newAssignment(c.blackboard(d.VarKey), nothing)
		return always(func(a *actor) { to.store(a, value{}) })
	case defs.ForgetGoal:
		return c.forgetGoal(d)
	case defs.ForgetGoals:
		return c.forgetGoals(d)
	case defs.Log:
		return c.log(d)
	case defs.CastAbility:
		return c.cast(d)
	case defs.ApplyEffect:
		e := c.effect(d.Effect)
		target, kind := c.target(d.Target), c.behavior.goalType
		spares := kind != nil && c.SparesDead(d, kind.def)
		return instant(func(a *actor) bool {
			at := target(a)
			if !at.ok || spares && at.actor.isDead() {
				return false
			}
			a.issue(e, at)
			return true
		})
	case defs.PlayAnimation:
		return c.animate(d)
	case defs.PlayCue:
		return c.aimed(d.PlayAt, func(a *actor, at ref) { a.report("cue", d.CueKey, at, 0) })
	case defs.Speak:
		return c.aimed(d.SpeakTo, func(a *actor, at ref) { a.report("speak", d.DialogueID, at, 0) })
	case defs.Interact:
		return c.aimed(d.InteractTo, func(a *actor, at ref) { a.report("interact", d.InteractionID, at, 0) })
	case defs.SetAnimTrigger:
		return always(func(a *actor) { a.report("anim_trigger", d.Name, ref{}, 0) })
	case defs.SetAnimParam:
		x := c.number(d.Value)
		return always(func(a *actor) { a.report("anim_param", d.Name, ref{}, x(a)) })
	}
	return refuse[blueprint](c, def)
}
