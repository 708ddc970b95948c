package task

import (
	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/config/resolve"
	"github.com/throng/throng/internal/engine/eval"
	"github.com/throng/throng/internal/engine/state"
)

// Task builds a task.
func (b *Builder) Task(def defs.Task) *Node {
	outer, own := b.own, new(Columns)
	b.own = own
	watch := eval.NewStopwatch(b.kept)
	defer b.Ask(eval.Asking{Stopwatch: watch})()
	n := b.build(def)
	if watch.Started() {
		n.stopwatch = watch
		n.lapOnStart(watch)
	}
	b.own = outer
	n.Def, n.Own = def, append(n.Own, own)
	if _, moves := resolve.GaitOf(def); moves {
		b.moves.nodes = append(b.moves.nodes, n)
	}
	if n.why == nil {
		n.why = b.diagnose(def)
	}
	return n
}

func (b *Builder) build(def defs.Task) *Node {
	switch d := def.(type) {
	case defs.Succeed:
		return b.check(defs.Bool(true))
	case defs.Fail:
		return b.check(defs.Bool(false))
	case defs.Check:
		return b.check(d.Condition)
	case defs.Wait:
		return b.wait(d)
	case defs.SetVar:
		return b.setVar(d)
	case defs.ClearVar:
		return b.clearVar(d)
	case defs.ForgetGoal:
		return b.forgetGoal(d)
	case defs.ForgetGoals:
		return b.forgetGoals(d)
	case defs.Log:
		return b.log(d)
	case defs.ApplyEffect:
		return b.applyEffect(d)
	case defs.CastAbility:
		return b.cast(d)
	case defs.PlayAnimation:
		return b.animate(d)
	case defs.PlayCue:
		return b.report(state.Cue, d.CueKey, d.PlayAt)
	case defs.Speak:
		return b.report(state.Speak, d.DialogueID, d.SpeakTo)
	case defs.Interact:
		return b.report(state.Interact, d.InteractionID, d.InteractTo)
	case defs.SetAnimTrigger:
		return b.reportValue(state.AnimTrigger, d.Name, defs.Const(0))
	case defs.SetAnimParam:
		return b.reportValue(state.AnimParam, d.Name, d.Value)
	case defs.Action:
		return b.Actions[d.Name](b, d)

	case defs.MoveTo:
		return b.pursuing(d.Target, b.moveTo(d))
	case defs.MoveAway:
		return b.moveAway(d)
	case defs.Wander:
		return b.wander(d)
	case defs.Patrol:
		return b.patrol(d)
	case defs.MoveStraight:
		return b.moveStraight(d)
	case defs.Face:
		return b.face(d)

	case defs.Sequence:
		return b.series(d.Tasks, d.AbortType, stopsOnFailure, resuming)
	case defs.Selector:
		return b.series(d.Tasks, d.AbortType, stopsOnSuccess, resuming)
	case defs.RevalSequence:
		return b.series(d.Tasks, d.AbortType, stopsOnFailure, restarting)
	case defs.RevalSelector:
		return b.series(d.Tasks, d.AbortType, stopsOnSuccess, restarting)
	case defs.RandomSelector:
		return b.randomSelector(d)
	case defs.Parallel:
		return b.parallel(d)
	case defs.Conditional:
		return b.conditional(d)
	case defs.WithLocalVar:
		// To find no place to go to is to find no path.
		return b.pursuing(resolve.BoundDestination(d), b.withLocals(d))

	case defs.Loop:
		return b.repeat(d.Task, d.Count, stopsOnFailure, false)
	case defs.UntilFail:
		return b.repeat(d.Task, defs.Const(-1), stopsOnFailure, true)
	case defs.Retry:
		return b.repeat(d.Task, d.Count, stopsOnSuccess, false)
	case defs.Inverter:
		return b.inverter(d)
	case defs.Succeeder:
		return b.succeeder(d)
	case defs.Cooldown:
		return b.cooldown(d)
	case defs.Timeout:
		return b.timeout(d)
	case defs.Finally:
		return b.finally(d)
	case defs.Claim:
		return b.claim(d)
	case defs.Gate:
		return b.gate(d)
	case defs.CtrlGate:
		return b.ctrlGate(d)
	case defs.Interrupt:
		return b.interrupt(d)
	case defs.RequestInterrupt:
		return b.requestInterrupt(d)

	case defs.StateMachine:
		return b.machine(d)
	case defs.Plan:
		return b.planner(d).Node
	case defs.Achieve:
		return b.achieve(d)
	}
	panic(eval.Unknown(def))
}
