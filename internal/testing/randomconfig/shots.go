package randomconfig

import (
	"github.com/throng/throng/defs"
)

func (g *generator) moveStraight(s scope, gait defs.Gait) defs.Task {
	move := defs.MoveStraight{Toward: maybe(g, 2, g.place(s)), Gait: gait, Distance: maybe[defs.Number](g, 2, defs.Const(g.reach()))}
	if !g.one(4) {
		move.Hits = maybe(g, 2, &defs.Filter{Relation: defs.Relation(g.IntN(2)), Where: maybe(g, 2, g.condition(scope{it: true}))})
		move.MaxHits = pick[defs.Number](g, nil, defs.Const(2), defs.Const(-1))
		move.OnHit = pick[defs.Effect](g, defs.ApplyStatus{Status: g.name("Status")}, defs.Push{Distance: defs.Const(g.small())})
	}
	return move
}

func (g *generator) spawn(s scope) defs.Effect {
	spawn := defs.Spawn{Archetype: seedling, At: maybe(g, 2, g.place(s)), Facing: maybe(g, 2, g.place(s)), Team: maybe(g, 3, pick(g, teams...))}
	if g.one(2) {
		spawn.Stats = []defs.StatAmount{{Stat: g.name("Stat"), Value: g.number(s)}}
		spawn.Vars, spawn.Into = []defs.Binding{{VarKey: pick(g, numberVars...), Value: defs.Const(g.small())}}, "Born"
	}
	return spawn
}

func (g *generator) motion(s scope) defs.Target {
	return pick[defs.Target](g, defs.Velocity{Of: g.actor(s)}, defs.Intercept{Of: g.actor(s), Speed: defs.Const(g.reach())})
}

func (g *generator) overGoals() defs.Number {
	each := scope{it: true}
	goal, where := g.name("Goal"), maybe(g, 2, g.condition(each))
	numbers := defs.GoalSum{GoalDef: goal, Value: g.number(each), Where: where}
	places := defs.GoalPlaceSum{GoalDef: goal, Value: pick(g, defs.Target(defs.It{}), g.place(each)), Where: where}
	return pick[defs.Number](g, defs.GoalCount{GoalDef: goal, Where: where}, defs.GoalCount{GoalDef: goal, Where: where},
		numbers, defs.GoalMean(numbers), defs.PlaceX{Of: places}, defs.PlaceY{Of: defs.GoalPlaceMean(places)})
}
