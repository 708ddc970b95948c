package randomconfig

import (
	"cmp"
	"strconv"

	"github.com/throng/throng/defs"
)

func (g *generator) task(s scope) defs.Task {
	switch {
	case s.depth > 0 && g.one(2):
		return g.composite(s.deeper())
	case s.depth > 0 && g.one(2):
		return g.decorator(s.deeper())
	case !s.instant && g.one(2):
		return g.lasting(s.term())
	}
	return g.instant(s.term())
}

func (g *generator) instantTask(s scope) defs.Task {
	s.instant, s.depth = true, g.IntN(2)
	return g.task(s)
}

// children often begin with a condition, which gives abort types something to watch.
func (g *generator) children(s scope) []defs.Task {
	guards := some(g, 0, 1+g.IntN(2), func() defs.Task {
		check := defs.Check{Condition: g.condition(s.term())}
		return pick[defs.Task](g, check, check, defs.Inverter{Task: check})
	})
	rest := some(g, pick(g, 0, 1, 2, 2, 2, 2), 3, func() defs.Task { return g.task(s) })
	if g.one(5) {
		return append(rest, guards...)
	}
	return append(guards, rest...)
}

func (g *generator) series(s scope) defs.Task {
	series := defs.Sequence{Tasks: g.children(s), AbortType: defs.AbortType(g.IntN(4))}
	if s.depth > 0 && g.one(2) {
		series.Tasks = append([]defs.Task{g.series(s.deeper())}, series.Tasks...)
	}
	return pick[defs.Task](g, series, series, defs.Selector(series), defs.RevalSequence(series), defs.RevalSelector(series))
}

// reactive is a series of guarded branches of the opposite kind, each of which takes time.
func (g *generator) reactive(s scope) defs.Task {
	selects := !g.one(3)
	branches := some(g, 2, 3, func() defs.Task {
		branch := defs.Sequence{AbortType: defs.AbortType(1 + g.IntN(3)), Tasks: []defs.Task{
			defs.Check{Condition: g.onVariable()}, defs.Parallel{Tasks: []defs.Task{defs.Wait{Duration: defs.Const(g.seconds())}, g.task(s)}},
		}}
		if selects {
			return branch
		}
		return defs.Selector(branch)
	})
	if selects {
		return pick[defs.Task](g, defs.Selector{Tasks: branches}, defs.Selector{Tasks: branches}, defs.RevalSelector{Tasks: branches})
	}
	return defs.Sequence{Tasks: branches}
}

func (g *generator) composite(s scope) defs.Task {
	switch g.IntN(16) {
	case 0:
		random := defs.RandomSelector{Tasks: g.children(s)}
		if g.one(2) {
			random.Weights = some(g, len(random.Tasks), len(random.Tasks), func() defs.Number { return defs.Abs{Value: g.number(s.term())} })
		}
		return random
	case 1, 2:
		tasks := some(g, g.IntN(3), 3, func() defs.Task { return g.task(s) })
		return defs.Parallel{Tasks: tasks, Policy: defs.ParallelPolicy(g.IntN(2)), SuccessThreshold: maybe(g, 3, 1+g.IntN(2))}
	case 3:
		return defs.Conditional{Condition: g.condition(s.term()), ThenTask: g.task(s), ElseTask: maybe(g, 2, g.task(s))}
	case 4:
		return defs.WithLocalVar{Bindings: g.bindings(s), Body: g.task(s)}
	case 5:
		if !s.instant && len(s.shared) > 0 {
			return defs.RunTask{SharedTask: pick(g, s.shared...), Bindings: maybe(g, 2, g.bindings(s))}
		}
	case 6, 7:
		if !s.instant {
			return g.machine(s)
		}
	case 10, 11, 12:
		if !s.instant {
			return g.reactive(s)
		}
	case 8, 9:
		if !s.instant && len(s.domains) > 0 {
			return defs.Plan{Domain: pick(g, s.domains...), Root: maybe(g, 4, "Aim1"), MaxSteps: pick(g, 0, 6, 20, 60)}
		}
	}
	return g.series(s)
}

func (g *generator) decorator(s scope) defs.Task {
	child := g.task(s)
	count := pick[defs.Number](g, defs.Const(-1), defs.Const(0), defs.Const(1), defs.Const(2), defs.Const(3.5), g.number(s.term()))
	choices := []defs.Task{
		defs.Inverter{Task: child}, defs.Succeeder{Task: child}, defs.Finally{Task: child, OnEnd: g.instantTask(s)},
		defs.Cooldown{Duration: g.duration(s), Task: child}, defs.Timeout{Duration: g.duration(s), Task: child},
		g.gate(child), defs.Named{Name: "Part", Body: child},
		defs.Interrupt{Name: pick(g, interrupts...), Event: maybe(g, 2, pick(g, events...)), Result: defs.Outcome(g.IntN(3)), Task: child},
	}
	if !s.instant {
		choices = append(choices, defs.Loop{Count: count, Task: child}, defs.UntilFail{Task: child}, defs.Retry{Count: count, Task: child})
		choices = append(choices, defs.Claim{Target: g.actor(s.term()), Task: child})
	}
	return pick(g, choices...)
}

// stirred keeps changing a variable beside a task, so that guards, transitions and plans have cause to react.
func (g *generator) stirred(task defs.Task) defs.Task {
	change := defs.SetVar{VarKey: stirredVar, Value: defs.Expr("(random(0, 1) < 0.5) + (random(0, 1) < 0.5)")}
	stir := defs.UntilFail{Task: defs.Sequence{Tasks: []defs.Task{change, defs.Wait{Duration: defs.Const(g.seconds() / 2)}}}}
	return defs.Parallel{Policy: defs.WaitAny, Tasks: pick(g, []defs.Task{stir, task}, []defs.Task{task, stir})}
}

// gate gives the gates of one name the same events, since they share their state.
func (g *generator) gate(child defs.Task) defs.Gate {
	n := g.IntN(len(gates))
	return defs.Gate{
		Name: maybe(g, 2, gates[n]), Open: maybe(g, 4, new(g.one(2))), Task: child,
		OpenEvent: maybe(g, 2, events[n]), CloseEvent: maybe(g, 2, events[n+1]),
	}
}

func (g *generator) lasting(s scope) defs.Task {
	gait := defs.Gait{Speed: defs.Const(pick[float32](g, 0, 1, 3, 6, 12, 12, 40)), StuckAfter: maybe(g, 2, new(g.seconds()))}
	if g.one(6) {
		gait.Speed, gait.SpeedStat = nil, g.name("Stat")
	}
	if g.extra(8) {
		return g.moveStraight(s, gait)
	}
	tolerance := pick[float32](g, 0, 0.2, 1, 1.5)
	switch g.IntN(14) {
	case 0, 1, 2:
		move := defs.MoveTo{Target: g.place(s), Gait: gait, Tolerance: tolerance, StopOnFinish: g.one(2), RequireLineOfSight: maybe(g, 2, new(g.one(2)))}
		if g.extra(3) {
			move.Via = graphName
		}
		return move
	case 3:
		return defs.MoveAway{From: g.place(s), Gait: gait, Distance: defs.Const(g.reach())}
	case 4:
		return defs.Wander{Radius: defs.Const(g.reach()), Gait: gait, Around: maybe(g, 2, g.place(s))}
	case 5:
		points := some(g, 2, 3, func() defs.Target { return pick(g, g.place(s), defs.Target(g.point())) })
		return defs.Patrol{Points: pick(g, points, []defs.Target{defs.Var{VarKey: g.key(routeVar)}}), Gait: gait, Tolerance: tolerance}
	case 6, 7, 8:
		return defs.CastAbility{AbilityID: g.name("Ability"), Target: g.place(s), Stay: g.one(5)}
	case 9:
		return defs.PlayAnimation{AnimName: "Swing", BlendInTime: g.seconds(), WaitForCompletion: true, Duration: g.duration(s)}
	case 10:
		return defs.Timeout{Duration: g.duration(s), Task: defs.Face{Target: g.place(s), Hold: true}}
	}
	return defs.Wait{Duration: g.duration(s)}
}

func (g *generator) instant(s scope) defs.Task {
	switch g.IntN(16) {
	case 0:
		return pick[defs.Task](g, defs.Succeed{}, defs.Fail{}, defs.Check{Condition: g.condition(s)}, g.clearVar())
	case 1, 2, 3:
		return g.setVar(s)
	case 4, 5, 6, 7:
		return defs.ApplyEffect{Effect: g.effect(s), Target: g.actor(s)}
	case 8:
		return pick[defs.Task](g, defs.Speak{DialogueID: "Hello", SpeakTo: g.place(s)}, defs.Interact{InteractionID: "7", InteractTo: g.place(s)},
			defs.SetAnimTrigger{Name: "Jump"}, defs.PlayAnimation{AnimName: "Nod"})
	case 9, 10:
		return defs.SetAnimParam{Name: "Probe", Value: g.number(s)}
	case 11:
		return pick[defs.Task](g, defs.CtrlGate{Gate: pick(g, gates...), Open: !g.one(3)}, defs.RequestInterrupt{Interrupt: pick(g, interrupts...)})
	case 12:
		return defs.Face{Target: g.place(s), Wait: maybe(g, 4, new(false))}
	case 13:
		return defs.ForgetGoal{IgnoreFor: g.duration(s)}
	case 14:
		return pick[defs.Task](g, defs.ForgetGoals{GoalDef: g.name("Goal")}, g.log(s), g.log(s))
	}
	return defs.PlayCue{CueKey: "Cue" + strconv.Itoa(g.IntN(100)), PlayAt: maybe(g, 3, g.place(s))}
}

func (g *generator) machine(s scope) defs.Task {
	names := numbered("State", 2+g.IntN(3))
	m := defs.StateMachine{Name: maybe(g, 2, "Mode"), Initial: maybe(g, 2, pick(g, names...))}
	for _, name := range names {
		m.States = append(m.States, defs.State{
			Name: name, OnEnter: maybe(g, 2, g.instantTask(s)), Task: g.task(s), OnExit: maybe(g, 2, g.instantTask(s)), Final: g.one(6),
		})
	}
	m.Transitions = some(g, 2, 6, func() defs.Transition {
		return defs.Transition{
			From: pick(g, append(names[:len(names):len(names)], defs.AnyState)...), To: pick(g, names...),
			When: maybe(g, 2, g.condition(s.term())), Event: maybe(g, 4, pick(g, events...)), After: maybe(g, 2, defs.Outcome(1+g.IntN(2))),
		}
	})
	return m
}

func (g *generator) domain(name string) defs.Domain {
	s := scope{depth: 1, shared: g.names["Shared"], domains: g.after("Domain", name)}
	when := func() defs.Condition { return pick(g, nil, g.onVariable(), g.onVariable(), g.condition(s.term())) }
	aims, steps := numbered("Aim", 2+g.IntN(2)), numbered("Step", 2+g.IntN(3))
	d := defs.Domain{Name: name}
	for _, aim := range aims {
		d.Tasks = append(d.Tasks, defs.DomainTask{Name: aim, When: maybe(g, 6, when()), Methods: some(g, 2, 3, func() defs.Method {
			return defs.Method{When: when(), Subtasks: some(g, g.IntN(2), 3, func() string { return cmp.Or(maybe(g, 6, pick(g, aims...)), pick(g, steps...)) })}
		})})
	}
	for _, step := range steps {
		task := defs.Sequence{Tasks: []defs.Task{defs.PlayCue{CueKey: step}, pick[defs.Task](g, g.task(s), defs.Wait{Duration: g.duration(s)})}}
		d.Tasks = append(d.Tasks, defs.DomainTask{Name: step, When: when(), Task: task, Effects: g.stepEffects(s), Cost: g.cost()})
	}
	return d
}

func (g *generator) effect(s scope) defs.Effect {
	s.effect = true
	switch g.IntN(20) {
	case 0, 1, 2:
		if s.depth > 0 {
			return defs.Effects(some(g, 0, 3, func() defs.Effect { return g.effect(s.deeper()) }))
		}
	case 3, 4:
		return defs.ModifyStat{Stat: g.name("Stat"), Op: defs.StatOp(g.IntN(3)), Value: g.number(s.term())}
	case 5, 6, 7:
		return defs.ApplyStatus{Status: g.name("Status")}
	case 8:
		return defs.RemoveStatus{Status: g.name("Status")}
	case 9, 10:
		return defs.GrantTag{Tags: g.subset(1, 2, tags), Duration: g.duration(s)}
	case 11:
		return defs.RevokeTag{Tags: g.subset(1, 2, tags)}
	case 12, 13:
		return pick[defs.Effect](g, g.setVar(s), g.setVar(s), defs.AddVar{VarKey: g.numberKey(), Value: defs.Const(g.small())}, g.clearVar())
	case 14:
		if g.teams && g.one(2) {
			return g.editLinks(s)
		}
		return pick[defs.Effect](g, defs.Teleport{Destination: g.place(s.term())}, maybe[defs.Effect](g, 2, defs.Destroy{}), g.setTerrain(s),
			defs.SetTile{At: maybe(g, 2, g.place(s.term())), Cost: pick[defs.Number](g, defs.Const(0), defs.Const(1), defs.Const(4), defs.Elapsed{})})
	case 15, 16:
		if g.teams {
			// A spawn is rare, so that agents that spawn agents do not fill the world.
			push := defs.Push{Distance: defs.Const(g.small()), From: maybe(g, 2, g.place(s.term()))}
			return pick[defs.Effect](g, defs.Attach{}, defs.Attach{}, defs.Detach{}, push, maybe(g, 2, g.spawn(s.term())))
		}
	case 17:
		return pick[defs.Effect](g, defs.SetStance{Team: pick(g, teams...), Stance: defs.Stance(g.IntN(3))}, defs.SetTeam{Team: pick(g, teams...)}, defs.ResetCooldowns{})
	case 18:
		if s.depth > 0 {
			return g.compoundEffect(s.deeper())
		}
	}
	send := defs.SendEvent{Event: pick(g, events...), Magnitude: g.number(s.term()), Radius: defs.Const(maybe(g, 2, g.reach()/2))}
	if g.one(2) {
		send.Payload = []defs.Binding{{VarKey: payloadKey, Value: g.actor(s.term())}}
	}
	if g.one(4) {
		send.About, send.Relation = maybe(g, 2, g.place(s.term())), defs.Relation(g.IntN(4))
	}
	return send
}
