package border

import (
	"slices"
	"strings"
	"testing"

	"github.com/throng/throng"
	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/sim"
)

// The maps here are 64 x 64, so two columns meet at x = 32.

const hunt = `
ai_goal_definition: [{name: Other, forgetAfter: 1}]
ai_goal_generator:
  - {name: Eyes, generator: {SpatialScan: {generatedGoal: Other, query: {SphereScan: {radius: 9, relation: Enemy}}}}}
ai_archetype:
  - {name: Wolf, goalGenerators: [Eyes], behaviors: [Chase]}
  - {name: Deer, goalGenerators: [Eyes], behaviors: [Run]}
ai_behavior:
  - name: Chase
    requiredGoal: {goalDef: Other}
    task: [{MoveTo: {target: target, speed: 4, tolerance: 0.5}}, {PlayCue: Bite}, {ApplyEffect: {target: target, effect: Destroy}}, {Wait: 9}]
  - {name: Run, requiredGoal: {goalDef: Other}, task: [{Wait: "random(0.1, 0.3)"}, {MoveAway: {from: target, speed: 3, distance: 20}}]}
scene:
  tickRate: 10
  actors:
    - {name: wolf, archetype: Wolf, team: wolves, at: [20, 21]}
    - {name: deer, archetype: Deer, team: herd, at: [25, 25]}
`

func TestAChaseOverACornerIsThatOfOneEngine(t *testing.T) {
	config := parse(t, hunt)
	w, alone := newWorld(t, config, cut(2, 2)), newEngine(t, config)
	w.run(100)
	sameEvents(t, w.events, runAlone(alone, 100))
	wolf, zone, e := w.find("wolf")
	if bitten := !alone.Exists(2); !bitten || zone != 3 || e.Position(wolf) != alone.Position(wolf) || w.handoffs() < 2 {
		t.Errorf("the wolf is at %v in zone %d after %d hand-offs; alone it is at %v, and has bitten: %v", e.Position(wolf), zone, w.handoffs(), alone.Position(wolf), bitten)
	}
}

const duel = `
stat_definition: [{name: Health, defaultValue: 100, hardMin: 0, onDepletedGrantTag: State.Dead}, {name: Power}]
global_ai_settings: {abortConditions: [self.Health <= 0]}
status: [{name: Bleeding, duration: 1, behaviors: [{Periodic: {period: 0.5, effect: {ModifyStat: {stat: Health, op: Add, value: -vars.Venom}}}}]}]
ability:
  - name: Strike
    cooldown: 1
    range: 2
    effect: {Sequence: [{ModifyStat: {stat: Health, op: Add, value: -self.Power}}, {ApplyStatus: Bleeding}, {SendEvent: Hit}]}
ai_goal_definition: [{name: Foe}, {name: Hurt, includeDead: true}]
ai_goal_generator:
  - {name: Eyes, generator: {SpatialScan: {generatedGoal: Foe, query: {SphereScan: {radius: 8, relation: Enemy}}}}}
  - {name: Pain, generator: {OnEvent: {event: Hit, generatedGoal: Hurt, extractActor: EventSource, duration: 0.1}}}
ai_archetype: [{name: Knight, goalGenerators: [Eyes, Pain], behaviors: [Cry, Fight], vars: [{name: Venom, type: Number, default: 2}]}]
ai_behavior:
  - {name: Cry, interruptPriority: 1, requiredGoal: {goalDef: Hurt}, task: {PlayCue: Ouch}}
  - name: Fight
    requiredGoal: {goalDef: Foe}
    preConditions: [{CanActivateAbility: Strike}]
    task: [{MoveTo: {target: target, speed: 2, tolerance: 1.5}}, {CastAbility: {abilityId: Strike, target: target}}]
scene:
  tickRate: 10
  actors:
    - {name: red, archetype: Knight, team: red, at: [28.5, 10], stats: {Power: 20}}
    - {name: blue, archetype: Knight, team: blue, at: [35.5, 10], stats: {Power: 9}}
`

func TestAFightOverABorderIsThatOfOneEngine(t *testing.T) {
	config := parse(t, duel)
	w, alone := newWorld(t, config, cut(2, 1)), newEngine(t, config)
	w.run(100)
	want := runAlone(alone, 100)
	for _, name := range []string{"red", "blue"} {
		actor, _, _ := w.find(name)
		// A status is reported with the tick that it is applied in, which may put it before the actor's own events.
		for _, kind := range []throng.EventKind{throng.Started, throng.Cast, throng.Cue, throng.StatusOn, throng.StatusOff} {
			other := func(e throng.Event) bool { return e.Actor != actor || e.Kind != kind }
			got, want := slices.DeleteFunc(slices.Clone(w.events), other), slices.DeleteFunc(slices.Clone(want), other)
			if len(want) == 0 || !slices.EqualFunc(got, want, func(g, w throng.Event) bool { return g.Name == w.Name && g.Tick-w.Tick <= 1 }) {
				t.Errorf("%s has the events\n%v\nand in one engine\n%v", name, got, want)
			}
		}
		if got, want := w.stat(name, "Health"), alone.Stat(actor, must(alone.StatID("Health"))); got != want {
			t.Errorf("%s has a Health of %v, and in one engine %v", name, got, want)
		}
	}
	if w.stat("blue", "Health") != 0 || w.handoffs() != 0 {
		t.Errorf("blue has a Health of %v after %d hand-offs", w.stat("blue", "Health"), w.handoffs())
	}
}

func TestAnAgentDoesNotFlapOnTheLine(t *testing.T) {
	const config = `
ai_archetype: [{name: Guard, defaultBehavior: Pace}]
ai_behavior: [{name: Pace, task: [{MoveTo: {target: [FAR, 5], speed: 6}}, {MoveTo: {target: [30.5, 5], speed: 6}}]}]
scene: {tickRate: 10, actors: [{archetype: Guard, at: [31, 5]}]}`
	for far, want := range map[string]uint64{"33.5": 0, "35": 1} {
		w := newWorld(t, parse(t, strings.Replace(config, "FAR", far, 1)), cut(2, 1))
		if w.run(200); w.handoffs() != want {
			t.Errorf("pacing from 30.5 to %s gives %d hand-offs, not %d", far, w.handoffs(), want)
		}
	}
}

func TestAGhostCanBeReadAndNotWritten(t *testing.T) {
	w := newWorld(t, parse(t, duel), cut(2, 1))
	w.run(1)
	e := w.sides[0].engine
	blue, health := e.Named("blue"), must(e.StatID("Health"))
	if owner, _ := w.sides[0].Owner(blue); owner != 1 || e.Team(blue) != "blue" || e.Archetype(blue) != "Knight" ||
		e.Stat(blue, must(e.StatID("Power"))) != 9 || e.Position(blue) != (throng.Point{X: 35.5, Y: 10}) {
		t.Fatalf("the ghost is of zone %d, team %q, at %v", owner, e.Team(blue), e.Position(blue))
	}
	before, one := e.Hash(), []throng.Actor{blue}
	for write, taken := range map[string]bool{
		"SetPosition": e.SetPosition(blue, throng.Point{}), "SetStat": e.SetStat(blue, health, 1), "SetTeam": e.SetTeam(blue, "red"),
		"SetStatus": e.SetStatus(blue, "Bleeding", true) == nil, "ForceBehavior": e.ForceBehavior(blue, "Cry") == nil, "Despawn": e.Despawn(blue),
		"SetPositions": e.SetPositions(one, make([]throng.Point, 1)) == 0, "SetStats": e.SetStats(one, health, []float32{1}) == 0,
		"SetFacings": e.SetFacings(one, []float32{1}) == 0, "Teleport": e.Teleport(blue, throng.Point{}),
	} {
		if taken {
			t.Errorf("%s took a ghost", write)
		}
	}
	if _, err := e.Export(blue); err == nil || !strings.Contains(err.Error(), "is a ghost") {
		t.Errorf("exporting a ghost: %v", err)
	}
	if e.Hash() != before || slices.Contains(slices.Collect(e.Actors()), blue) {
		t.Error("the world has changed, or lists the ghost among its actors")
	}
	if err := newEngine(t, parse(t, duel)).Restore(must(e.Save(nil))); err == nil || !strings.Contains(err.Error(), "of a zone") {
		t.Errorf("an engine that is no zone restores the snapshot of one: %v", err)
	}
}

func TestAGhostIsDroppedOutOfSightAndComesBack(t *testing.T) {
	w := newWorld(t, parse(t, `scene: {actors: [{name: rock, at: [33, 5]}]}`), cut(2, 1))
	rock, _, owner := w.find("rock")
	for _, c := range []struct {
		x    float32
		seen bool
	}{{41.9, true}, {42, false}, {35, true}, {60, false}} {
		w.write = func(int, *throng.Engine) { owner.SetPosition(rock, throng.Point{X: c.x, Y: 5}) }
		w.run(lingerTicks + 1)
		if near := w.sides[0].engine.Near(nil, throng.Point{X: c.x, Y: 5}, 0.5, throng.Filter{}); slices.Contains(near, rock) != c.seen {
			t.Errorf("at %v, Near gives %v", c.x, near)
		}
		if e := w.sides[0].engine; e.Exists(rock) != c.seen || (e.Named("rock") == rock) != c.seen {
			t.Errorf("at x = %v the rock is seen: %v", c.x, e.Exists(rock))
		}
		w.restart(parse(t, `scene: {actors: [{name: rock, at: [33, 5]}]}`), 0)
	}
}

const listeners = `
stat_definition: [{name: Pokes}]
ai_goal_definition: [{name: Noise}, {name: Other}]
ai_goal_generator:
  - {name: Ears, generator: {OnEvent: {event: Bang, generatedGoal: Noise, combine: Add}}}
  - {name: Eyes, generator: {SpatialScan: {generatedGoal: Other, query: {SphereScan: {radius: 20, relation: Enemy}}}}}
ai_archetype:
  - {name: Runner, goalGenerators: [Ears], defaultBehavior: Circle}
  - {name: Poker, goalGenerators: [Eyes], behaviors: [Poke]}
ai_behavior:
  - {name: Circle, task: {Patrol: {route: [[26, 26], [38, 26], [38, 38], [26, 38]], speed: 9}}}
  - name: Poke
    requiredGoal: {goalDef: Other}
    preConditions: [time < 20]
    task:
      ApplyEffect:
        target: target
        effect:
          - ModifyStat: {stat: Pokes, op: Add, value: 1}
          - SendEvent: {event: Bang, magnitude: 1}
          - SendEvent: {event: Bang, magnitude: 1000, radius: 3}
scene:
  tickRate: 10
  actors:
    - {name: runner, archetype: Runner, team: a, at: [26, 26]}
    - {archetype: Poker, team: b, at: [30, 30]}
    - {archetype: Poker, team: b, at: [34, 30]}
    - {archetype: Poker, team: b, at: [34, 34]}
`

// The runner goes round the corner where four zones meet, so some of all this is sent on the tick that it crosses.
func TestEffectsAndEventsReachAnAgentOnceAsItCrosses(t *testing.T) {
	config := parse(t, listeners)
	w, alone := newWorld(t, config, cut(2, 2)), newEngine(t, config)
	bang := func(e *throng.Engine) {
		if e.Tick() < 200 {
			e.Send(throng.Stimulus{Event: must(e.EventID("Bang")), To: e.Named("runner"), Magnitude: 0.25})
		}
	}
	w.run(1)
	alone.Step()
	w.write = func(zone int, e *throng.Engine) {
		if zone == 2 {
			bang(e)
		}
	}
	w.run(210)
	for range 210 {
		bang(alone)
		alone.Step()
	}
	runner, _, e := w.find("runner")
	if got, want := w.stat("runner", "Pokes"), alone.Stat(runner, must(alone.StatID("Pokes"))); got != want || want != 600 {
		t.Errorf("it was poked %v times, and in one engine %v", got, want)
	}
	if heard := heardByRunner(e); heard != heardByRunner(alone) || heard < 600_000 || w.handoffs() < 12 {
		t.Errorf("it heard %v in %d hand-offs, and in one engine %v", heard, w.handoffs(), heardByRunner(alone))
	}
}

func TestALateBroadcastReachesAnAgentOnceAsItCrosses(t *testing.T) {
	config := parse(t, `
status: [{name: Ringing, duration: 20, behaviors: [{Periodic: {period: 0.1, effect: {SendEvent: {event: Bang, magnitude: 1, radius: 15}}}}]}]
ai_goal_definition: [{name: Noise}]
ai_goal_generator: [{name: Ears, generator: {OnEvent: {event: Bang, generatedGoal: Noise, combine: Add}}}]
ai_archetype: [{name: Runner, goalGenerators: [Ears], defaultBehavior: Circle}, {name: Bell, statuses: [Ringing]}]
ai_behavior: [{name: Circle, task: {Patrol: {route: [[26, 26], [38, 26], [38, 38], [26, 38]], speed: 9}}}]
scene:
  tickRate: 10
  actors: [{name: runner, archetype: Runner, at: [26, 26]}, {archetype: Bell, at: [30, 30]}]`)
	w, alone := newWorld(t, config, cut(2, 2)), newEngine(t, config)
	for tick := range 200 {
		if w.run(1); tick%7 == 0 {
			w.restart(config, 0)
		}
		if _, _, e := w.find("runner"); heardByRunner(e) != heardByRunner(alone) {
			t.Fatalf("after tick %d it has heard %v, and in one engine a tick earlier %v", tick, heardByRunner(e), heardByRunner(alone))
		}
		alone.Step()
	}
	if heardByRunner(alone) < 190 || w.handoffs() < 12 {
		t.Errorf("it heard %v in %d hand-offs", heardByRunner(alone), w.handoffs())
	}
}

func heardByRunner(e *throng.Engine) (sum float32) {
	for _, goal := range e.Goals(e.Named("runner")) {
		sum += goal.Magnitude()
	}
	return sum
}

func TestALoadGoesWithItsCarrierAndAClaimHolds(t *testing.T) {
	w := newWorld(t, parse(t, `
ai_goal_definition: [{name: Job}]
ai_goal_generator: [{name: Eyes, generator: {SpatialScan: {generatedGoal: Job, query: {SphereScan: {radius: 8, requiredTags: [Crate]}}}}}]
ai_archetype: [{name: Porter, goalGenerators: [Eyes], behaviors: [Haul]}]
ai_behavior:
  - name: Haul
    requiredGoal: {goalDef: Job, claim: true}
    cooldown: 99
    task: [{ApplyEffect: {target: target, effect: Attach}}, {MoveTo: {target: [50, 5], speed: 5}}, {ApplyEffect: {effect: Detach}}, {MoveTo: {target: [55, 5], speed: 5}}]
scene:
  tickRate: 10
  actors: [{name: porter, archetype: Porter, at: [27, 5]}, {name: crate, tags: [Crate], at: [33, 5]}]
`), cut(2, 1))
	claims := func() uint32 {
		crate, _, e := w.find("crate")
		r, _ := sim.Of(e).World.Find(crate)
		return r.Word(program.Claims)
	}
	for _, c := range []struct{ ticks, zone int }{{4, 0}, {26, 1}} {
		w.run(c.ticks)
		porter, porterZone, e := w.find("porter")
		if crate, zone, _ := w.find("crate"); zone != c.zone || zone != porterZone || e.Position(crate) != e.Position(porter) || claims() != 1 {
			t.Fatalf("the crate is in zone %d with %d claims, and the porter in %d", zone, claims(), porterZone)
		}
	}
	w.run(60)
	if crate, _, e := w.find("crate"); e.Position(crate).X != 50 || claims() != 0 {
		t.Errorf("the crate ends at %v with %d claims", e.Position(crate), claims())
	}
}

func TestARoleStaysInItsZone(t *testing.T) {
	w := newWorld(t, parse(t, `
ai_team: [{name: red, roles: [{tag: Role.Lead, count: 1, score: -self.Rank}]}]
stat_definition: [{name: Rank}]
ai_archetype: [{name: Soldier, defaultBehavior: Rest}]
ai_behavior: [{name: Rest, task: {Wait: 99}}]
scene:
  actors:
    - {name: mover, archetype: Soldier, team: red, at: [30, 5], stats: {Rank: 2}}
    - {name: west, archetype: Soldier, team: red, at: [30, 9], stats: {Rank: 3}}
    - {name: east, archetype: Soldier, team: red, at: [36, 9], stats: {Rank: 1}}
`), cut(2, 1))
	leaders := func() (names []string) {
		for _, name := range []string{"mover", "west", "east"} {
			if actor, _, e := w.find(name); e.HasTag(actor, must(e.TagID("Role.Lead"))) {
				names = append(names, name)
			}
		}
		return names
	}
	w.run(2)
	before := leaders()
	w.write = func(_ int, e *throng.Engine) { e.SetPosition(e.Named("mover"), throng.Point{X: 36, Y: 5}) }
	w.run(1)
	if !slices.Equal(before, []string{"mover", "east"}) || !slices.Equal(leaders(), []string{"west", "east"}) {
		t.Errorf("the leaders are %v, and then %v", before, leaders())
	}
}

func TestAFarJumpIsPassedOnAZoneATick(t *testing.T) {
	w := newWorld(t, parse(t, `scene: {actors: [{name: rock, at: [1, 1]}]}`), cut(4, 4))
	w.write = func(_ int, e *throng.Engine) { e.SetPosition(e.Named("rock"), throng.Point{X: 63, Y: 20}) }
	for _, want := range []int{5, 6, 7, 7} {
		w.run(1)
		if _, zone, _ := w.find("rock"); zone != want {
			t.Fatalf("the rock is in zone %d, not %d", zone, want)
		}
	}
}

func TestNeighboursAgreeOnTheGround(t *testing.T) {
	w := newWorld(t, parse(t, `
ai_archetype: [{name: Hut, footprint: [3, 3]}]
scene: {actors: [{name: hut, archetype: Hut, at: [32.5, 20.5]}]}`), cut(2, 2))
	w.write = func(zone int, e *throng.Engine) {
		if e.Tick() == 0 {
			e.SetTile(31, 31, grid.Cost(2+zone))
			e.SetTile(40, 5+zone, grid.Wall)
		}
	}
	w.run(2)
	for zone, d := range w.sides {
		if got, want := d.engine.Tile(31, 31), w.sides[0].engine.Tile(31, 31); got != want || got < 2 || d.engine.Tile(40, 7) != grid.Wall {
			t.Errorf("zone %d has the costs %d and %d, and zone 0 has %d", zone, got, d.engine.Tile(40, 7), want)
		}
	}
	west := w.sides[0].engine
	covered := west.Tile(31, 20)
	w.write = func(_ int, e *throng.Engine) { e.Despawn(e.Named("hut")) }
	if w.run(1); covered != grid.Wall || west.Tile(31, 20) == grid.Wall {
		t.Errorf("next door the tile costs %d under the hut, and then %d", covered, west.Tile(31, 20))
	}
}

func TestBodiesKeepApartOverABorder(t *testing.T) {
	config := parse(t, `
ai_archetype: [{name: Walker, radius: 0.5, defaultBehavior: Walk, vars: [{name: To, type: Place}]}]
ai_behavior: [{name: Walk, task: [{MoveTo: {target: vars.To, speed: 2}}, {Wait: 99}]}]
scene:
  actors:
    - {name: west, archetype: Walker, at: [26, 10], vars: {To: [38, 10]}}
    - {name: east, archetype: Walker, at: [38, 10], vars: {To: [26, 10]}}
`)
	w := newWorld(t, config, cut(2, 1))
	at := func(name string) throng.Point {
		actor, _, e := w.find(name)
		return e.Position(actor)
	}
	for range 270 {
		w.run(1)
		if dx, dy := at("west").X-at("east").X, at("west").Y-at("east").Y; dx*dx+dy*dy < 0.95*0.95 {
			t.Fatalf("they overlap at %v and %v", at("west"), at("east"))
		}
	}
	if at("west").X < 37.5 || at("east").X > 26.5 {
		t.Errorf("they end at %v and %v", at("west"), at("east"))
	}
}

func TestGoActionsCrossWithTheirStateAndRunInActorOrder(t *testing.T) {
	type tally struct {
		Ticks int32
		Self  throng.Actor
	}
	var calls []throng.Actor
	starts := 0
	count := throng.NewAction("Count", throng.Action[tally]{
		Start: func(a throng.Agent, state *tally) { starts, state.Self = starts+1, a.Actor() },
		Tick: func(a throng.Agent, state *tally) throng.Outcome {
			calls = append(calls, state.Self)
			if state.Ticks++; state.Ticks < 50 {
				return throng.Ongoing
			}
			return throng.Success
		},
	})
	w := newWorld(t, parse(t, `
ai_archetype: [{name: Walker, behaviors: [Walk]}]
ai_behavior: [{name: Walk, cooldown: 99, task: {Parallel: {policy: WaitAll, tasks: [{Action: {name: Count}}, {MoveTo: {target: [40, 5], speed: 5}}]}}}]
scene: {tickRate: 10, actors: [{archetype: Walker, at: [25, 5]}, {archetype: Walker, at: [41, 5]}]}
`), cut(2, 1), count)
	w.run(50)
	last := w.events[len(w.events)-2]
	if starts != 2 || w.handoffs() != 1 || !slices.Equal(calls, slices.Repeat([]throng.Actor{1, 2}, 50)) || last.Kind != throng.Succeeded || last.Tick != 49 {
		t.Errorf("after %d starts, %d hand-offs and the calls %v comes %s", starts, w.handoffs(), calls, describe(last))
	}
}

func TestSpawnNumbersAreWorldWideAndTheScriptRunsOnce(t *testing.T) {
	w := newWorld(t, parse(t, `
stat_definition: [{name: Gold}]
scene:
  actors: [{name: king, at: [31, 31]}, {name: page, at: [33, 33]}]
  script: [{tick: 2, actor: king, source: page, effect: {ModifyStat: {stat: Gold, op: Add, value: 5}}}]`), cut(2, 2))
	w.write = func(_ int, e *throng.Engine) { must(e.Spawn(throng.Spawn{At: throng.Point{X: 40, Y: 20}})) }
	w.run(5)
	if owners := w.owners(); len(owners) != 2+4*5 || w.handoffs() != 3*5 || w.stat("king", "Gold") != 5 {
		t.Errorf("there are %d actors after %d hand-offs, and the king has %v", len(owners), w.handoffs(), w.stat("king", "Gold"))
	}
}

const conversion = `
ai_goal_definition: [{name: Foe}]
ai_goal_generator:
  - {name: Eyes, generator: {SpatialScan: {generatedGoal: Foe, query: {SphereScan: {radius: 8, relation: Enemy}}}}}
  - {name: Pain, generator: {OnEvent: {event: Hit, generatedGoal: Foe, extractActor: EventSource}}}
ai_archetype: [{name: Knight, goalGenerators: [Eyes, Pain], behaviors: [Fight]}, {name: Priest, goalGenerators: [Eyes], behaviors: [Convert]}]
ai_behavior:
  - {name: Fight, requiredGoal: Foe, task: {ApplyEffect: {target: target, effect: {SendEvent: Hit}}}}
  - {name: Convert, requiredGoal: Foe, task: [{Wait: 0.5}, {ApplyEffect: {target: target, effect: {SetTeam: red}}}]}
scene:
  tickRate: 10
  actors:
    - {name: priest, archetype: Priest, team: red, at: [29, 9]}
    - {name: red, archetype: Knight, team: red, at: [30, 9]}
    - {name: blue, archetype: Knight, team: blue, at: [34, 9]}
`

func TestAConversionOverABorderEndsTheFight(t *testing.T) {
	w := newWorld(t, parse(t, conversion), cut(2, 1))
	w.run(20)
	for _, name := range []string{"priest", "red", "blue"} {
		a, _, e := w.find(name)
		if e.Team(a) != "red" {
			t.Errorf("%s is of the team %q", name, e.Team(a))
		}
		for _, goal := range e.Goals(a) {
			t.Errorf("%s still has a goal about actor %d", name, goal.Actor())
		}
	}
}
