package tests

import (
	"errors"
	"fmt"
	"math"
	"testing"
	"time"

	"github.com/throng/throng"
)

const bodyConfig = `
stat_definition: [{name: Health, defaultValue: 50, hardMin: 0, hardMax: 100, onDepletedGrantTag: State.Dead}]
status: [{name: Tough, behaviors: [{StatModifier: {stat: Health, op: Mul, value: 2}}]}]
ai_behavior_modifier: [{name: Calm}]
ai_goal_definition: [{name: Noise}]
ai_goal_generator:
  - {name: Hearing, generator: {OnEvent: {listenEventTag: Bang, generatedGoal: Noise}}}
  - {name: Eyes, generator: {SpatialScan: {generatedGoal: Noise, query: {SphereScan: {shape: {radius: 3, requireLineOfSight: true}}}}}}
ai_archetype: [{name: A, goalGenerators: [Hearing, Eyes], behaviors: [Go], defaultBehavior: Roam,
  vars: [{name: N, type: Number}, {name: Spot, type: Place}, {name: Beat, type: Route}]}]
ai_behavior:
  - {name: Go, requiredGoal: {goalDef: Noise}, cooldown: 1, task: {MoveTo: {target: BoundGoalLocation, speed: 3}}}
  - {name: Roam, task: {Wander: {radius: 3, speed: 2}}}
`

// bodyIDs are the ids of bodyConfig.
type bodyIDs struct {
	health        throng.StatID
	dead          throng.TagID
	n, spot, beat throng.VarID
	bang          throng.EventID
}

func newBodyGame(t *testing.T, options throng.Options) (hostGame, bodyIDs) {
	g := newHostGame(t, bodyConfig, options)
	return g, bodyIDs{hostMust(g.StatID("Health")), hostMust(g.TagID("State.Dead")),
		hostMust(g.VarID("N")), hostMust(g.VarID("Spot")), hostMust(g.VarID("Beat")), hostMust(g.EventID("Bang"))}
}

func (g hostGame) refusesAll(before uint64, accepted ...bool) {
	g.t.Helper()
	for n, ok := range accepted {
		hostEqual(g.t, fmt.Sprint("write ", n, " accepted"), ok, false)
	}
	hostEqual(g.t, "hash", g.Hash(), before)
}

func TestWhatIsNotFiniteIsRefused(t *testing.T) {
	g, id := newBodyGame(t, throng.Options{})
	a := g.agent(1, 1)
	one := []throng.Actor{a}
	spawns := func(spec throng.Spawn) bool {
		_, err := g.Spawn(spec)
		return err == nil
	}
	for _, bad := range []float32{hostNaN, hostInf, -hostInf} {
		for _, p := range []throng.Point{{X: bad}, {Y: bad}} {
			points := []throng.Point{p}
			g.refusesAll(g.Hash(), g.SetPosition(a, p), g.SetFacing(a, bad), g.SetStat(a, id.health, bad),
				g.SetPositions(one, points) == 0, g.SetFacings(one, []float32{bad}) == 0, g.SetStats(one, id.health, []float32{bad}) == 0,
				g.SetVar(a, id.n, throng.NumberValue(bad)), g.SetVar(a, id.spot, throng.PlaceValue(p)), g.SetTeamVar("red", id.n, throng.NumberValue(bad)),
				g.SetRoute(a, id.beat, points), g.SetTeamRoute("red", id.beat, points),
				g.Send(throng.Stimulus{Event: id.bang, At: p}), g.Send(throng.Stimulus{Event: id.bang, Radius: bad}), g.Send(throng.Stimulus{Event: id.bang, Magnitude: bad}),
				g.SetDetail(points, nil) == nil, g.SetDetail(nil, []throng.DetailBand{{Beyond: bad}}) == nil,
				spawns(throng.Spawn{At: p}), spawns(throng.Spawn{Facing: bad}), spawns(throng.Spawn{Stats: map[string]float32{"Health": bad}}))
		}
	}
}

func TestOffTheMapIsBroughtOntoIt(t *testing.T) {
	const far, last = math.MaxFloat32, 64 - 1.0/256
	g, id := newBodyGame(t, throng.Options{})
	g.SetTile(5, 5, 0)
	for _, c := range [][2]throng.Point{{{X: -3, Y: 2}, {Y: 2}}, {{X: 64, Y: -far}, {X: last}}, {{X: far, Y: far}, {X: last, Y: last}}} {
		born, one, many := g.agent(c[0].X, c[0].Y), g.agent(9, 9), g.agent(9, 9)
		g.SetPosition(one, c[0])
		g.SetPositions([]throng.Actor{many}, c[:1])
		hostEqual(t, "positions", [3]throng.Point{g.Position(born), g.Position(one), g.Position(many)}, [3]throng.Point{c[1], c[1], c[1]})
		g.SetFacing(one, far)
		g.ok(g.SetDetail(c[:1], []throng.DetailBand{{Beyond: -far, Every: 2}}))
		for _, radius := range []float32{far, 1, 0, -1} {
			g.Send(throng.Stimulus{Event: id.bang, At: c[0], To: one, Radius: radius, Magnitude: far})
		}
		g.run(10)
		for a := range g.Actors() {
			if p, f := g.Position(a), g.Facing(a); !(p.X >= 0 && p.X < 64 && p.Y >= 0 && p.Y < 64 && f >= 0 && f < 360) {
				t.Errorf("actor %d is at %v, facing %v", a, p, f)
			}
		}
	}
}

func TestStaleHandlesAreHarmless(t *testing.T) {
	g, id := newBodyGame(t, throng.Options{})
	gone := g.agent(1, 1)
	g.Step()
	g.Despawn(gone)
	g.crowd(2000, 64)
	for _, a := range []throng.Actor{0, gone, 1 << 20, math.MaxUint32} {
		found := func(err error) bool { return !errors.Is(err, throng.ErrNoActor) }
		_, running := g.BehaviorInstance(a)
		_, inState := g.State(a, "")
		one, out := []throng.Actor{a}, []throng.Point{{X: 1}, {X: 1}}
		g.refusesAll(g.Hash(), g.Exists(a), running, inState, g.HasTag(a, id.dead), g.HasStatus(a, "Tough"), g.Var(a, id.n).IsSet(),
			g.Despawn(a), g.SetPosition(a, out[0]), g.SetFacing(a, 1), g.SetStat(a, id.health, 1), g.SetTag(a, id.dead, true), g.SetTeam(a, "red"),
			g.SetPositions(one, out[:1]) == 0, g.SetFacings(one, []float32{1}) == 0, g.SetStats(one, id.health, []float32{1}) == 0,
			g.SetVar(a, id.n, throng.NumberValue(1)), g.SetRoute(a, id.beat, nil), g.SetPaused(a, true), g.ResetBrain(a),
			found(g.SetStatus(a, "Tough", true)), found(g.SetModifier(a, "Calm", true)), found(g.ForceBehavior(a, "Go")))
		g.Positions(one, out[:1])
		g.Velocities(one, out[1:])
		hostEqual(t, "reads", fmt.Sprint(out, g.Position(a), g.Velocity(a), g.Facing(a), g.Stat(a, id.health), g.Team(a)+g.Archetype(a)+g.goals(a)),
			"[{0 0} {0 0}] {0 0} {0 0} 0 0")
		g.Send(throng.Stimulus{Event: id.bang, Source: a, To: a})
		g.Step()
	}
}

func TestUnknownNamesAndIDs(t *testing.T) {
	g, id := newBodyGame(t, throng.Options{})
	a := g.agent(1, 1)
	stat, err := g.StatID("Helth")
	hostFault(t, err, "Health")
	tag, err := g.TagID("State.Deed")
	hostFault(t, err, "State.Dead")
	variable, err := g.VarID("Spat")
	hostFault(t, err, "Spot")
	event, err := g.EventID("Bong")
	hostFault(t, err, "Bang")
	g.WatchVar(variable, true)
	g.refusesAll(g.Hash(), g.SetStat(a, stat, 1), g.SetStats([]throng.Actor{a}, stat, []float32{1}) == 0, g.Stat(a, stat) != 0,
		g.SetTag(a, tag, true), g.HasTag(a, tag), g.HasStatus(a, "Odd"), g.SetVar(a, variable, throng.Value{}), g.Var(a, variable).IsSet(),
		g.SetRoute(a, variable, nil), g.SetTeamVar("", id.n, throng.NumberValue(1)), g.TeamVar("nobody", id.n).IsSet(),
		g.Send(throng.Stimulus{Event: event, To: a}), g.Send(throng.Stimulus{Event: id.bang, Relation: 9}))
}

func TestHostWritesTheBody(t *testing.T) {
	g, id := newBodyGame(t, throng.Options{Tags: []string{"Game.Wet"}})
	a, wet, game := g.agent(1, 1), hostMust(g.TagID("Game.Wet")), hostMust(g.TagID("Game"))
	g.ok(g.SetStatus(a, "Tough", true))
	for _, c := range [][2]float32{{20, 40}, {900, 100}, {-5, 0}, {1, 2}} {
		g.SetStats([]throng.Actor{a}, id.health, c[:1])
		hostEqual(t, "health", g.Stat(a, id.health), c[1])
		hostEqual(t, "dead", g.HasTag(a, id.dead), c[1] == 0)
	}
	g.SetTag(a, wet, true)
	hostEqual(t, "a tag's parent", g.HasTag(a, game), true)
	g.SetTag(a, game, false)
	hostEqual(t, "below a revoked tag", g.HasTag(a, wet), false)
	g.SetFacing(a, -90)
	hostEqual(t, "facing", g.Facing(a), 270)
}

func TestWritesDuringATickWaitForItsEnd(t *testing.T) {
	g, id := newBodyGame(t, throng.Options{})
	one := []throng.Actor{g.agent(1, 1)}
	read := func() string { return fmt.Sprint(g.Position(one[0]), g.Stat(one[0], id.health)) }
	g.Perceive()
	g.SetStat(one[0], id.health, 5)
	g.SetStats(one, id.health, []float32{6})
	g.SetPositions(one, []throng.Point{{X: 8, Y: 8}})
	g.SetFacings(one, []float32{180})
	g.ok(g.SetDetail(nil, []throng.DetailBand{{}}))
	g.Think()
	g.Act()
	hostEqual(t, "during the tick", read(), "{1 1} 50")
	g.Commit()
	g.Step()
	hostEqual(t, "after it, asleep", fmt.Sprint(read(), " ", g.Facing(one[0])), "{8 8} 6 180")
}

func TestAdvance(t *testing.T) {
	g := newHostGame(t, hostTask("{Loop: {count: -1, task: {PlayCue: Beat}}}"), throng.Options{MaxCatchUp: 3})
	g.agent(1, 1)
	for _, c := range []struct {
		elapsed time.Duration
		ticks   string
	}{
		{60 * time.Millisecond, "[]"}, {60 * time.Millisecond, "[0]"}, {-time.Hour, "[]"}, {180 * time.Millisecond, "[1 2]"},
		{0, "[]"}, {math.MaxInt64, "[3 4 5]"}, {99 * time.Millisecond, "[]"}, {time.Millisecond, "[6]"},
	} {
		ran, ticks := g.Advance(c.elapsed), []uint32{}
		for e := range g.Events() {
			if e.Kind == throng.Cue {
				ticks = append(ticks, e.Tick)
			}
		}
		hostEqual(t, fmt.Sprint("ticks after ", c.elapsed), fmt.Sprint(ticks), c.ticks)
		hostEqual(t, "count", ran, len(ticks))
	}
	g.Advance(300 * time.Millisecond)
	g.expect(1, "10 cue Beat")
}
