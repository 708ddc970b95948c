package randomconfig

import "github.com/throng/throng/defs"

func (g *generator) settings() defs.Settings {
	s := defs.Settings{FailureCooldown: maybe(g, 2, new(g.seconds())), DeadTag: maybe(g, 4, "Mood.Angry.Very")}
	if g.one(2) {
		s.AbortConditions = []defs.Condition{defs.SelfHasAnyTags{TagQuery: defs.TagQuery{RequireAny: []string{"State.Stun"}}}}
	}
	return s
}

func (g *generator) stat(name string) defs.Stat {
	return defs.Stat{
		Name: name, DefaultValue: g.reach(), HardMin: maybe(g, 2, new(pick[float32](g, -2, 0, 1))), HardMax: maybe(g, 2, new(2+g.reach())),
		OnDepletedGrantTag: maybe(g, 2, pick(g, "State.Dead", "Mood.Calm")),
	}
}

func (g *generator) stats() map[string]float32 {
	stats := map[string]float32{}
	for _, name := range g.subset(0, 2, g.names["Stat"]) {
		stats[name] = g.reach()
	}
	return stats
}

func (g *generator) ability(name string) defs.Ability {
	return defs.Ability{
		Name: name, Cooldown: g.seconds(), CastTime: maybe(g, 2, g.seconds()), Range: maybe(g, 2, g.reach()),
		Costs:       some(g, 0, 2, func() defs.Cost { return defs.Cost{Stat: g.name("Stat"), Value: g.seconds()} }),
		IncludeDead: g.one(3), BlockedBy: g.subset(0, 1, tags), Effect: g.effect(scope{depth: 2}),
		RequireLineOfSight: maybe(g, 2, new(g.one(2))), Leeway: maybe(g, 2, new(g.seconds())),
	}
}

func (g *generator) status(name string) defs.Status {
	return defs.Status{
		Name: name, Duration: pick[float32](g, -1, 0, 0.1, 0.3, 0.5, 1, 2), GrantedTags: g.subset(0, 2, tags),
		BlockTags: maybe(g, 2, g.subset(1, 1, tags)), CuesWhileActive: maybe(g, 3, []string{"Glow"}),
		Behaviors: some(g, 0, 3, func() defs.StatusBehavior {
			return pick[defs.StatusBehavior](g, defs.StatModifier{Stat: g.name("Stat"), Op: defs.StatOp(g.IntN(2)), Value: g.small()},
				defs.Periodic{Period: g.seconds(), Effect: g.effect(scope{depth: 1})}, defs.AIModifier{ModifierID: g.name("Modifier")}, g.modifier("").Data)
		}),
	}
}

func (g *generator) modifier(name string) defs.Modifier {
	return defs.Modifier{Name: name, Data: defs.AIModifierInline{
		DisableBehaviorsQuery: maybe(g, 2, g.tagQuery(labels)), DisableBehaviorIDs: g.subset(0, 1, g.names["Behavior"]),
		InjectedBehaviors: some(g, 0, 2, func() defs.Injection {
			return defs.Injection{TargetGroup: maybe(g, 2, g.name("Group")), Behaviors: g.subset(1, 2, g.names["Behavior"])}
		}),
	}}
}

func (g *generator) goal(name string) defs.GoalDefinition {
	goal := defs.GoalDefinition{
		Name: name, ValidationInterval: maybe(g, 2, g.seconds()), ForgetAfter: maybe(g, 2, g.seconds()), Capacity: pick(g, 0, 0, 1, 2, 6),
		IncludeDead: g.one(4), ReactionTime: maybe(g, 5, g.seconds()), ShareWith: defs.Sharing(g.IntN(2)),
		ValidConditions: some(g, 0, 2, func() defs.Validator {
			return pick[defs.Validator](g, defs.GoalActorExists{}, defs.GoalActorHasTags{Requirements: defs.TagQuery{Exclude: g.subset(1, 1, tags)}},
				defs.DistanceLessThan{MaxDistance: 1 + g.reach()}, defs.GoalInSight{},
				pick[defs.Validator](g, defs.Expr("goal.magnitude < 3"), defs.Expr("not isAlly(target) or goal.age < 0.3"), g.onVariable().(defs.Validator)))
		}),
	}
	if g.teams {
		goal.Gain, goal.Decay = maybe(g, 2, g.number(scope{depth: 1})), maybe(g, 2, g.reach())
	}
	return goal
}

func (g *generator) sense(name string) defs.GoalGenerator {
	var when defs.Condition
	if g.one(5) {
		when = g.condition(scope{depth: 1})
	}
	if g.one(3) {
		return defs.GoalGenerator{Name: name, Generator: defs.OnEvent{
			ListenEventTag: pick(g, events...), TriggerCondition: maybe(g, 2, g.condition(scope{depth: 1, event: true})), GeneratedGoal: g.name("Goal"),
			ExtractActor: pick[defs.Extractor](g, nil, defs.EventSource{}, defs.EventPayloadActor{VarKey: payloadKey}), Duration: g.seconds(), When: when,
			Combine: defs.Combine(g.IntN(3)),
		}}
	}
	return defs.GoalGenerator{Name: name, Generator: defs.SpatialScan{
		Query: g.query(scope{event: g.one(10)}, false), Interval: maybe(g, 2, g.seconds()), GeneratedGoal: g.name("Goal"), When: when,
	}}
}

func (g *generator) conditions(most int) []defs.Condition {
	return some(g, 0, most, func() defs.Condition { return g.condition(scope{depth: 2}) })
}

func (g *generator) behavior(name string) defs.Behavior {
	s := scope{depth: 1 + g.IntN(3), shared: g.names["Shared"], domains: g.names["Domain"]}
	b := defs.Behavior{
		Name: name, BehaviorTags: g.subset(0, 2, labels), IsInterruptible: g.one(2), InterruptPriority: maybe(g, 4, 1+g.IntN(2)),
		MinCommitmentTime: maybe(g, 2, g.seconds()), PreConditions: g.conditions(1), Cooldown: g.seconds(),
		Score: g.number(s.term()), ScoreInertia: maybe(g, 2, g.small()), Task: g.composite(s), AbortConditions: maybe(g, 2, g.conditions(2)),
		FailureCooldown: maybe(g, 4, new(g.seconds())),
	}
	if g.one(3) {
		b.Task = g.decorator(s)
	}
	if g.one(6) {
		b.Task = defs.Plan{Domain: g.name("Domain"), MaxSteps: 40}
	} else if g.one(8) {
		b.Task = g.achieve(s)
	}
	if g.one(2) {
		b.Task = g.stirred(b.Task)
	}
	if g.one(6) {
		dead := defs.TargetIsDead{Target: defs.Self{}}
		b.PreConditions = []defs.Condition{pick[defs.Condition](g, dead, defs.Or{Conditions: append(b.PreConditions, dead)})}
	}
	// A guard on age keeps an endless task from holding its agent for good.
	if g.one(2) {
		b.AbortConditions = append(b.AbortConditions, defs.Compare{A: defs.Elapsed{}, B: defs.Const(0.5 + g.seconds())})
	}
	if !g.one(3) {
		b.RequiredGoal = &defs.Require{GoalDef: g.name("Goal"), Selector: defs.GoalSelector(g.IntN(5)), Claim: g.one(5)}
		b.Retarget, b.CooldownPerGoal = g.one(3), g.one(3)
		b.KeepTask = b.Retarget && g.one(2)
	}
	return b
}

func (g *generator) group(name string) defs.Group {
	return defs.Group{
		Name: name, SharedConditions: g.conditions(1), Behaviors: g.subset(1, 3, g.names["Behavior"]), SubGroups: g.subset(0, 2, g.after("Group", name)),
	}
}

func (g *generator) sharedTask(name string) defs.SharedTask {
	return defs.SharedTask{Name: name, Task: g.task(scope{depth: 2, shared: g.after("Shared", name)})}
}

func (g *generator) archetype(name string) defs.Archetype {
	a := defs.Archetype{
		Name: name, GoalGenerators: g.subset(2, 5, g.names["Sense"]), Behaviors: g.subset(1, 4, g.names["Behavior"]),
		BehaviorGroups: g.subset(0, 2, g.names["Group"]), DefaultBehavior: pick(g, "", g.name("Behavior"), g.name("Behavior")),
		PerceiveInterval: maybe(g, 2, g.seconds()), ThinkInterval: maybe(g, 2, g.seconds()),
		Tags: g.subset(0, 2, tags[:6]), Stats: g.stats(), Statuses: maybe(g, 4, g.subset(1, 1, g.names["Status"])), Vars: g.variables(),
		ClaimSlots: g.IntN(3), Extends: maybe(g, 4, pick(g, append(g.after("Archetype", name), "")...)),
	}
	a.Speed = float32(len(a.Behaviors) % 3 * 4)
	if g.teams {
		a.Radius = maybe(g, 2, float32(0.3))
		a.TurnRate, a.Acceleration = maybe(g, 3, 90*g.reach()), maybe(g, 3, g.reach())
		a.Mass, a.Solid = maybe(g, 3, 10*a.Radius), a.Radius > 0 && g.one(4)
	}
	a.Flies, a.Terrain = g.one(8), maybe(g, 3, map[string]defs.Passage{pick(g, terrainNames...): g.passage()})
	if !a.Flies {
		a.Clearance = maybe(g, 4, new(pick[float32](g, 0, 0.2, 0.5, 0.8)))
	}
	return a
}

func (g *generator) variables() []defs.Variable {
	return []defs.Variable{
		{Name: pick(g, numberVars...), Default: maybe[defs.Value](g, 2, defs.Const(g.IntN(3)))}, {Name: actorVar, Type: defs.ActorVar},
		{Name: placeVar, Type: defs.PlaceVar, Default: maybe[defs.Value](g, 2, g.point())},
		{Name: routeVar, Type: defs.RouteVar, Default: maybe[defs.Value](g, 2, g.route())},
		{Name: textVar, Type: defs.TextVar, Default: maybe(g, 2, g.text())},
	}
}

func (g *generator) team(name string) defs.Team {
	t := defs.Team{Name: name, Vars: g.variables()}
	if g.one(2) {
		t.Archetype = g.name("Archetype")
	}
	for _, tag := range roles {
		s := scope{depth: 1}
		t.Roles = append(t.Roles, defs.Role{Tag: tag, Count: 1 + g.IntN(2), When: maybe(g, 2, g.condition(s)), Score: g.number(s), Inertia: g.seconds()})
	}
	return t
}

func (g *generator) graph() defs.NavGraph {
	graph := defs.NavGraph{Name: graphName}
	names := numbered("Node", 3+g.IntN(5))
	for n, name := range names {
		graph.Nodes = append(graph.Nodes, defs.NavNode{Name: name, At: defs.Point{X: float32(g.IntN(minSide)) + 0.5, Y: g.point().Y}, Links: g.subset(1, 2, names[:n]), Tags: g.subset(0, 1, tags)})
	}
	return graph
}
