package tests

import (
	"testing"

	"github.com/throng/throng"
)

const blackboardConfig = `
ai_archetype: [{name: A, behaviors: [B], vars: [{name: N, type: Number}, {name: Foe, type: Actor}, {name: Spot, type: Place}, {name: Beat, type: Route}]}]
ai_behavior: [{name: B, preConditions: [vars.N == 100], task: [{SetVar: {varKey: N, value: 101}}, {Patrol: {points: vars.Beat, speed: 10}}]}]
`

func TestVariablesAreTyped(t *testing.T) {
	g := newHostGame(t, blackboardConfig, throng.Options{})
	brainless := hostMust(g.Spawn(throng.Spawn{}))
	values := map[string]throng.Value{"N": throng.NumberValue(0), "Foe": throng.ActorValue(brainless), "Spot": throng.PlaceValue(hostPoint(3, 4))}
	for _, a := range []throng.Actor{g.agent(1, 1), brainless} {
		for name, want := range values {
			id := hostMust(g.VarID(name))
			hostEqual(t, name+" is set at first", g.Var(a, id).IsSet() || g.TeamVar("red", id).IsSet(), false)
			for other, value := range values {
				hostEqual(t, name+" takes "+other, g.SetVar(a, id, value), other == name)
				hostEqual(t, "team."+name+" takes "+other, g.SetTeamVar("red", id, value), other == name)
			}
			hostEqual(t, name, [2]throng.Value{g.Var(a, id), g.TeamVar("red", id)}, [2]throng.Value{want, want})
			hostEqual(t, name+" takes a route", g.SetRoute(a, id, nil), false)
			g.SetVar(a, id, throng.Value{})
			g.SetTeamVar("red", id, throng.Value{})
			hostEqual(t, name+" is set once cleared", g.Var(a, id).IsSet() || g.TeamVar("red", id).IsSet(), false)
		}
	}
}

func TestRouteIsCopiedAndWalked(t *testing.T) {
	g := newHostGame(t, blackboardConfig, throng.Options{})
	a, beat, route := g.agent(1, 1), hostMust(g.VarID("Beat")), []throng.Point{{X: 3, Y: 1}, {X: 3, Y: 4}}
	g.SetRoute(a, beat, route)
	g.SetTeamRoute("red", beat, route[:1])
	clear(route)
	hostEqual(t, "points", [2]throng.Value{g.Var(a, beat), g.TeamVar("red", beat)}, [2]throng.Value{throng.NumberValue(2), throng.NumberValue(1)})
	g.SetVar(a, hostMust(g.VarID("N")), throng.NumberValue(100))
	g.run(10)
	hostEqual(t, "end of the route", g.Position(a), hostPoint(3, 4))
	g.SetVar(a, beat, throng.Value{})
	hostEqual(t, "cleared", g.Var(a, beat).IsSet(), false)
}

func TestWatchReportsChangesOnly(t *testing.T) {
	g := newHostGame(t, blackboardConfig, throng.Options{})
	a, n, spot := g.agent(1, 1), hostMust(g.VarID("N")), hostMust(g.VarID("Spot"))
	g.WatchVar(n, true)
	g.SetVar(a, n, throng.NumberValue(2))
	g.SetVar(a, n, throng.NumberValue(2))
	g.SetVar(a, spot, throng.PlaceValue(hostPoint(1, 2)))
	g.expect(1, "0 var N")
	hostEqual(t, "event", g.event(throng.VarChanged), throng.Event{Kind: throng.VarChanged, Actor: a, Name: "N", Value: 2})
	g.SetVar(a, n, throng.NumberValue(100))
	g.expect(1, "1 var N, 1 start B, 1 var N, 1 fail B")
	g.SetTeamVar("red", n, throng.NumberValue(1))
	g.SetVar(a, n, throng.Value{})
	g.expect(1, "2 var N, 2 var N")
	g.WatchVar(n, false)
	g.SetVar(a, n, throng.NumberValue(3))
	g.expect(1, "")
}
