package randomconfig

import "github.com/throng/throng/defs"

// scope is what a node may use where it stands.
type scope struct {
	// depth is how many more levels may follow.
	depth             int
	it, event, effect bool
	instant           bool
	// named are the actors that a step of the script may name.
	named []string
	// shared and domains are what RunTask and Plan may name.
	shared, domains []string
}

func (s scope) deeper() scope { s.depth--; return s }

// term is the scope of a number, a condition or a target in a task.
func (s scope) term() scope { s.depth = 2; return s }

func (g *generator) key(name string) string {
	if g.one(6) {
		return "team." + name
	}
	return name
}

func (g *generator) numberKey() string { return g.key(pick(g, numberVars...)) }

func (g *generator) actor(s scope) defs.Target {
	switch {
	case s.it && !g.one(3):
		return defs.It{}
	case s.event && g.one(2):
		return defs.EventSource{}
	case s.effect && g.one(2):
		return defs.EffectTarget{}
	case len(s.named) > 0 && g.one(2):
		return defs.ActorName(pick(g, s.named...))
	case g.one(20):
		return defs.Holder{Tag: pick(g, roles...)}
	case g.extra(20):
		return defs.Carrier{Of: defs.BoundGoalActor{}}
	case s.depth > 0 && !s.it && g.one(6):
		return defs.RuntimeQuery{Query: g.query(s.deeper(), true)}
	}
	return pick[defs.Target](g, defs.Self{}, defs.Self{}, defs.BoundGoalActor{}, defs.BoundGoalActor{}, defs.Var{VarKey: g.key(actorVar)})
}

func (g *generator) place(s scope) defs.Target {
	switch {
	case g.one(20):
		return defs.TeamCentroid{}
	case s.depth > 0 && g.one(6):
		return g.computedPlace(s.deeper())
	case g.one(2):
		return g.actor(s)
	case g.one(6):
		return defs.Position{Of: g.actor(s)}
	}
	return pick[defs.Target](g, g.point(), defs.BoundGoalLocation{}, defs.Var{VarKey: g.key(placeVar)})
}

// query is centred on the agent, unless it may be anywhere.
func (g *generator) query(s scope, anywhere bool) defs.Query {
	f := defs.Filter{
		RequiredTags: maybe(g, 3, g.tagQuery(tags)), SortBy: maybe(g, 2, defs.SortPolicy(g.IntN(3))), MaxResults: pick(g, 0, 1, 1, 2, 3, 5),
		Relation: maybe(g, 2, defs.Relation(g.IntN(4))), RequireLineOfSight: maybe(g, 2, new(g.one(2))), StrengthStat: maybe(g, 2, g.name("Stat")),
		Unclaimed: g.one(6), IncludeDead: g.one(5), Reachable: g.one(8),
	}
	candidate := s
	candidate.it, candidate.depth = true, 1
	if g.one(6) {
		f.Where = g.condition(candidate)
	}
	if g.one(6) {
		f.Score = g.number(candidate)
	}
	if g.one(8) {
		f.Where = defs.Expr("random(0, 1) < 0.6")
	}
	var center defs.Target = defs.Self{}
	if anywhere && g.one(3) {
		center = g.place(s.deeper())
	} else if s.event && !anywhere {
		center = defs.EventSource{}
	}
	var radius defs.Number = defs.Const(g.reach())
	if g.one(6) {
		radius = defs.Clamp{Value: g.number(scope{}), Min: defs.Const(1), Max: radius}
	}
	if g.one(3) {
		cone := defs.ConeScan{Origin: center, Shape: defs.ConeQuery{Angle: pick[float32](g, 30, 45, 90, 135, 180), Range: radius, Filter: f}}
		if anywhere && g.one(3) {
			cone.Direction.Actor = g.actor(scope{})
		}
		return cone
	}
	return defs.SphereScan{Center: center, Shape: defs.SphereQuery{Radius: radius, Filter: f}}
}

func (g *generator) number(s scope) defs.Number {
	n := func() defs.Number { return g.number(s.deeper()) }
	if s.depth > 0 {
		switch g.IntN(24) {
		case 0, 1, 2, 3:
			return defs.Math{Op: defs.MathOp(g.IntN(6)), A: n(), B: n()}
		case 4:
			return pick[defs.Number](g, defs.Clamp{Value: n(), Min: n(), Max: n()}, defs.Abs{Value: n()})
		case 5:
			return defs.Choose{Condition: g.condition(s.deeper()), Then: n(), Else: n()}
		case 6:
			return pick[defs.Number](g, defs.Linear{Value: n(), Lo: n(), Hi: n()}, defs.Smoothstep{Value: n(), Lo: n(), Hi: n()})
		case 7:
			return pick[defs.Number](g, defs.Logistic{Value: n(), Mid: n(), Slope: n()},
				defs.Curve{Value: n(), Points: []defs.Point{{X: -1, Y: g.small()}, {X: 1, Y: g.small()}, {X: 1 + g.reach(), Y: 1}}})
		case 9, 10:
			return pick[defs.Number](g, defs.Floor{Value: n()}, defs.Sqrt{Value: n()}, defs.Remainder{A: defs.SecondsSinceStart{}, B: n()},
				defs.PlaceX{Of: g.place(s.deeper())}, defs.PlaceY{Of: g.place(s.deeper())}, defs.FloorOf{Of: defs.Self{}})
		case 8:
			if !s.it {
				return g.overGoals()
			}
		}
	}
	switch g.IntN(14) {
	case 0, 1:
		return defs.Distance{From: g.place(s.deeper()), To: g.place(s.deeper())}
	case 2, 3:
		return defs.StatValue{Target: g.actor(s.deeper()), StatTag: g.name("Stat")}
	case 4, 5, 6:
		return defs.Var{VarKey: g.numberKey()}
	case 7:
		return defs.RandomRange{Min: defs.Const(-1), Max: defs.Const(g.reach())}
	case 8, 9:
		return pick[defs.Number](g, defs.GoalAge{}, defs.GoalUnsensedFor{}, defs.GoalMagnitude{}, defs.Elapsed{}, defs.IsActiveBehavior{TrueValue: g.small(), FalseValue: g.small()})
	case 10:
		if g.one(2) {
			return pick[defs.Number](g, defs.TeamAlive{}, defs.PathDistance{From: defs.Self{}, To: defs.BoundGoalLocation{}})
		}
		return pick[defs.Number](g, defs.Expr("5 - distance(self, goal)"), defs.Expr("vars.A * 2 - vars.B"), defs.Expr("time - vars.A"))
	}
	return defs.Const(g.small())
}

// duration is a short time, now and then a computed one.
func (g *generator) duration(s scope) defs.Number {
	if g.one(5) {
		return defs.Math{Op: defs.Min, A: defs.Math{Op: defs.Mul, A: g.number(s.term()), B: defs.Const(0.1)}, B: defs.Const(0.7)}
	}
	return defs.Const(g.seconds())
}

func (g *generator) condition(s scope) defs.Condition {
	c := func() defs.Condition { return g.condition(s.deeper()) }
	op := defs.CompareOp(g.IntN(6))
	switch {
	case s.depth > 0 && g.one(4):
		return pick[defs.Condition](g, defs.And{Conditions: some(g, 0, 2, c)}, defs.Or{Conditions: some(g, 0, 3, c)},
			defs.Not{Condition: c()}, defs.Custom{Condition: c()})
	case s.event && g.one(2):
		return pick[defs.Condition](g, defs.EventSourceHasTags{TagQuery: g.tagQuery(tags)}, defs.EventSourceDistance{Op: op, Value: g.reach()})
	}
	switch g.IntN(16) {
	case 0:
		return pick[defs.Condition](g, defs.Bool(!g.one(3)), defs.SameActor{A: g.actor(s), B: g.actor(s)}, defs.BoundGoalLost{})
	case 1:
		return defs.TargetHasTags{Target: g.actor(s), TagQuery: g.tagQuery(tags)}
	case 2:
		return pick[defs.Condition](g, defs.SelfHasTags{TagQuery: g.tagQuery(tags)}, defs.SelfHasAnyTags{TagQuery: g.tagQuery(tags)})
	case 3:
		return pick[defs.Condition](g, defs.TargetIsValid{Target: g.place(s)}, defs.TargetIsDead{Target: g.actor(s)},
			defs.TargetIsValid{Target: defs.Var{VarKey: g.numberKey()}})
	case 4:
		from, to := maybe(g, 3, g.place(s)), g.place(s)
		return pick[defs.Condition](g, defs.HasLineOfSight{From: from, To: to}, defs.DistanceGreaterThan{From: from, To: to, MaxDistance: g.reach()})
	case 5:
		return pick[defs.Condition](g, defs.CanActivateAbility{AbilityID: g.name("Ability")}, defs.IsOnCooldown{BehaviorID: g.name("Behavior")})
	case 6:
		return pick[defs.Condition](g, defs.GoalTypeExists{GoalDef: g.name("Goal")}, defs.TargetIsEnemy{Target: g.actor(s)}, defs.TargetIsAlly{Target: g.actor(s)})
	case 12:
		if g.one(2) {
			return g.onTerrain(s)
		}
		return defs.SameText{A: defs.Var{VarKey: g.key(textVar)}, B: g.text()}
	case 7, 8:
		return pick[defs.Condition](g, defs.Expr("random(0, 1) < 0.7"), defs.Expr("random(0, 1) < 0.7"), defs.Chance{PerSecond: defs.Const(g.reach())})
	case 9, 10, 11:
		return g.onVariable()
	}
	return defs.Compare{A: g.number(s.deeper()), Op: op, B: g.number(s.deeper())}
}

func (g *generator) onVariable() defs.Condition {
	return defs.Compare{A: defs.Var{VarKey: pick(g, stirredVar, g.numberKey())}, Op: defs.CompareOp(g.IntN(6)), B: defs.Const(pick(g, 0, 1, 1, 2))}
}

// binding gives one of the variables a value of its type.
func (g *generator) binding(s scope) defs.Binding {
	switch g.IntN(8) {
	case 0:
		return defs.Binding{VarKey: actorVar, Value: defs.ActorOrLocation{Selector: g.actor(s.term())}}
	case 1:
		return defs.Binding{VarKey: placeVar, Value: g.place(s.term())}
	case 3:
		return defs.Binding{VarKey: textVar, Value: pick(g, g.text(), g.text(), defs.Value(defs.Var{VarKey: "team." + textVar}))}
	case 2:
		return defs.Binding{VarKey: pick(g, numberVars...), Value: defs.Float{Value: g.number(s.term())}}
	}
	return defs.Binding{VarKey: pick(g, numberVars...), Value: defs.Const(g.IntN(3))}
}

func (g *generator) bindings(s scope) []defs.Binding {
	first, second := g.binding(s), g.binding(s)
	if first.VarKey == second.VarKey {
		return []defs.Binding{first}
	}
	return []defs.Binding{first, second}
}

func (g *generator) setVar(s scope) defs.SetVar {
	if g.one(20) {
		return defs.SetVar{VarKey: g.key(routeVar), Value: g.route()}
	}
	b := g.binding(s)
	return defs.SetVar{VarKey: g.key(b.VarKey), Value: b.Value}
}

func (g *generator) clearVar() defs.ClearVar {
	return defs.ClearVar{VarKey: pick(g, g.numberKey(), g.key(actorVar), g.key(placeVar), g.key(routeVar))}
}
