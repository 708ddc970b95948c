package randomconfig

import "github.com/throng/throng/defs"

func (g *generator) text() defs.Value { return pick[defs.Text](g, "calm", "loud") }

func (g *generator) computedPlace(s scope) defs.Target {
	if g.extra(5) {
		return g.motion(s)
	}
	switch g.IntN(7) {
	case 0:
		return defs.Coordinates{X: defs.Abs{Value: g.number(s)}, Y: defs.Const(g.reach()), Floor: maybe[defs.Number](g, 3, defs.FloorOf{Of: defs.Self{}})}
	case 1:
		return defs.PlaceSum{A: g.place(s), B: defs.Point{X: g.small(), Y: g.small()}, Subtract: g.one(2)}
	case 2:
		return defs.ScaledPlace{Of: g.place(s), By: defs.Const(g.small()), Divide: g.one(2)}
	case 3:
		return defs.Toward{From: g.place(s), To: g.place(s), Distance: defs.Const(g.small())}
	case 4:
		return defs.Ahead{Of: g.actor(s), Forward: defs.Const(g.small()), Right: defs.Const(g.small())}
	}
	if s.it {
		return g.point()
	}
	return defs.BestPlace{
		Around: maybe(g, 2, g.place(scope{})), Radius: defs.Const(1 + g.IntN(3)), MinRadius: defs.Const(g.IntN(2)), Spacing: g.IntN(3),
		Where: pick[defs.Condition](g, nil, defs.Expr("not visible(it, goal)"), defs.Expr("random(0, 1) < 0.3")),
		Score: pick[defs.Number](g, nil, defs.Expr("distance(it, vars.Home)"), defs.Expr("floor(x(it) / 2)"), defs.Expr("random(0, 1)")),
	}
}

func (g *generator) log(s scope) defs.Task {
	return defs.Log{Text: "Note", Values: some(g, 0, 2, func() defs.Value {
		return pick[defs.Value](g, g.number(s), g.place(s), defs.Var{VarKey: textVar})
	})}
}

func (g *generator) compoundEffect(s scope) defs.Effect {
	if g.one(2) {
		return defs.ConditionalEffect{Condition: g.condition(s.term()), ThenEffect: g.effect(s), ElseEffect: maybe(g, 2, g.effect(s))}
	}
	query := g.query(s, true)
	if sphere, ok := query.(defs.SphereScan); ok && g.one(2) {
		sphere.Center = nil
		query = sphere
	}
	return defs.WithTargets{Query: query, Effect: g.effect(s)}
}

func (g *generator) achieve(s scope) defs.Task {
	goal := pick(g, g.onVariable(), defs.Condition(defs.Expr("vars.B >= 2 and vars.C != 0")), defs.Condition(defs.Expr("vars.B + vars.C > 2 or vars.A == 2")), g.condition(s.term()))
	return defs.Achieve{Domain: g.name("Domain"), Goal: goal, MaxSteps: pick(g, 3, 12, 30)}
}

// stepEffects often count up, which gives an Achieve something to search through.
func (g *generator) stepEffects(s scope) []defs.Binding {
	if g.one(2) {
		key := pick(g, numberVars...)
		return []defs.Binding{{VarKey: key, Value: defs.Expr(pick(g, "1 + ", "2 - ") + "vars." + key)}, {VarKey: "B", Value: defs.Expr("vars.B + 1")}}[g.IntN(2):]
	}
	return maybe(g, 2, g.bindings(s))
}

func (g *generator) cost() defs.Number {
	return pick[defs.Number](g, nil, defs.Const(2), defs.Const(0.5), defs.Expr("1 + (vars.A > 0)"))
}

// smartObjects has an archetype offer a behavior of its own.
func (g *generator) smartObjects(cfg *defs.Config) {
	const goal, sense, behavior = "Thing", "Browse", "Use"
	cfg.Goals = append(cfg.Goals, defs.GoalDefinition{Name: goal})
	cfg.Generators = append(cfg.Generators, defs.GoalGenerator{Name: sense, Generator: defs.SpatialScan{
		Query: defs.SphereScan{Shape: defs.SphereQuery{Radius: defs.Const(g.reach())}}, GeneratedGoal: goal}})
	cfg.Behaviors = append(cfg.Behaviors, defs.Behavior{Name: behavior, Cooldown: 0.5, Score: defs.Const(g.small()), Task: defs.Wait{Duration: defs.Const(0.2)},
		RequiredGoal: &defs.Require{GoalDef: goal, Selector: defs.GoalSelector(g.IntN(5)), Claim: g.one(2)}})
	cfg.Archetypes[0].GoalGenerators = append(cfg.Archetypes[0].GoalGenerators, sense)
	cfg.Archetypes[1].Offers = []string{behavior}
}
