package bench

import (
	"errors"
	"slices"
	"testing"

	"github.com/throng/throng"
	"github.com/throng/throng/defs"
	"github.com/throng/throng/grid"
)

// badDay is something that befalls a skirmish in its steady state.
type badDay struct {
	name string
	// alter changes the config, if it is not nil.
	alter func(tb testing.TB, config *defs.Config) *defs.Config
	// prepare returns the host's calls, which are timed with the tick that follows them.
	prepare func(tb testing.TB, e *throng.Engine, actors []throng.Actor) func()
	// lasts is set if the calls are made before every tick, and not only the first.
	lasts bool
	// marches is set if all are sent on a walk, so that the time until they set out is reported.
	marches bool
}

var badDays = []badDay{
	{name: "one-tile", prepare: gatherOnOneTile},
	{name: "shouting", prepare: shoutTogether, lasts: true},
	{name: "long-paths", alter: withMarch, prepare: marchFarOff, marches: true},
	{name: "respawn", prepare: respawnHalf},
	{name: "archetypes", lasts: true,
		alter:   func(_ testing.TB, config *defs.Config) *defs.Config { return withArchetypes(config, 1000) },
		prepare: func(testing.TB, *throng.Engine, []throng.Actor) func() { return func() {} }},
}

func gatherOnOneTile(_ testing.TB, e *throng.Engine, actors []throng.Actor) func() {
	at := e.Position(actors[0])
	x, y := float32(int(at.X)), float32(int(at.Y))
	return func() {
		for n, a := range actors {
			e.SetPosition(a, grid.Point{X: x + float32(n%251+1)/256, Y: y + float32(n%241+1)/256})
		}
	}
}

// shoutTogether has every soldier send, as far as it can see, the event that all of them listen for.
func shoutTogether(tb testing.TB, e *throng.Engine, actors []throng.Actor) func() {
	hit, err := e.EventID("Hit")
	failOn(tb, err)
	return func() {
		for _, a := range actors {
			if !e.Send(throng.Stimulus{Event: hit, Source: a, Radius: sightRadius, Magnitude: 1}) {
				tb.Fatal("a shout was refused")
			}
		}
	}
}

// withMarch adds a behavior that starts only when it is forced, and that nothing interrupts.
func withMarch(tb testing.TB, config *defs.Config) *defs.Config {
	march, err := defs.Parse("march.yaml", []byte(`ai_behavior:
  - {name: March, interruptPriority: 200, preConditions: [self.Health < 0], task: {MoveTo: {target: vars.Far, speed: 3}}}`))
	failOn(tb, err)
	config.Behaviors = append(config.Behaviors, march.Behaviors...)
	config.Archetypes[0].Behaviors = append(config.Archetypes[0].Behaviors, "March")
	return config
}

// marchFarOff sends each soldier to a place of its own, half the map away along both axes.
func marchFarOff(tb testing.TB, e *throng.Engine, actors []throng.Actor) func() {
	far, err := e.VarID("Far")
	failOn(tb, err)
	ground := e.Grid()
	width, height := ground.Size()
	for _, a := range actors {
		from := e.Position(a)
		for shift := range width {
			to := grid.Point{X: float32((int(from.X)+width/2+shift)%width) + 0.5, Y: float32((int(from.Y)+height/2)%height) + 0.5}
			if ground.Connected(from, to) {
				e.SetVar(a, far, throng.PlaceValue(to))
				break
			}
		}
	}
	return func() {
		for _, a := range actors {
			if err := e.ForceBehavior(a, "March"); err != nil {
				tb.Fatal(err)
			}
		}
	}
}

func respawnHalf(tb testing.TB, e *throng.Engine, actors []throng.Actor) func() {
	var doomed []throng.Actor
	places := map[string][]grid.Point{}
	for pair := range slices.Chunk(actors, 2) {
		a := pair[0]
		doomed, places[e.Team(a)] = append(doomed, a), append(places[e.Team(a)], e.Position(a))
	}
	return func() {
		for _, a := range doomed {
			e.Despawn(a)
		}
		_, redErr := e.SpawnMany(throng.Spawn{Archetype: "Soldier", Team: "red"}, places["red"])
		_, blueErr := e.SpawnMany(throng.Spawn{Archetype: "Soldier", Team: "blue"}, places["blue"])
		failOn(tb, errors.Join(redErr, blueErr))
	}
}

// BenchmarkBadDays compares each bad day with an ordinary skirmish. For one that lasts the target is
// on the median tick. For one that strikes once it is on that tick and on the worst that follows.
func BenchmarkBadDays(b *testing.B) {
	const ticks, target = 60, 10
	var ordinary *contender
	for _, day := range badDays {
		b.Run(day.name, func(b *testing.B) {
			runOnce(b, func() {
				if ordinary == nil {
					ordinary = warmed(alone(b, "ordinary", "skirmish", *headcount))
				}
				config := workload(b, "skirmish", *headcount)
				if day.alter != nil {
					config = day.alter(b, config)
				}
				e := sceneEngine(b, config, oneWorker)
				bad := warmed(stepping("bad", e))
				host := day.prepare(b, e, slices.Sorted(e.Actors()))
				bad.step = func() {
					if day.lasts || e.Tick() == warmUpTicks {
						host()
					}
					e.Step()
				}
				takeTurns(b, ticks, ordinary, bad)
				ratios := make([]float64, ticks)
				for tick, spent := range bad.times {
					ratios[tick] = spent / ordinary.turn(tick)
				}
				if day.lasts {
					b.ReportMetric(slices.Max(ratios), "x-worst-tick")
					wantAtMost(b, "x-ordinary", bad.over(ordinary), target)
					return
				}
				b.ReportMetric(bad.over(ordinary), "x-ordinary")
				if day.marches {
					reportDepartures(b, config, day)
				}
				wantAtMost(b, "x-that-tick", ratios[0], target)
				wantAtMost(b, "x-worst-after", slices.Max(ratios[1:]), target)
			})
		})
	}
}

// reportDepartures runs a day again, untimed, and reports how long the soldiers stand before they set out.
func reportDepartures(b *testing.B, config *defs.Config, day badDay) {
	const patience = 60 // seconds
	e := sceneEngine(b, config, throng.Options{})
	defer e.Close()
	warmed(stepping("again", e))
	actors := slices.Sorted(e.Actors())
	day.prepare(b, e, actors)()
	// One that is sealed in has no far place to go to, and one that is stunned is not waiting for a way.
	e.Step()
	march := watchDepartures(e, slices.DeleteFunc(actors, func(a throng.Actor) bool {
		running, _ := e.BehaviorInstance(a)
		return running.Behavior() != "March"
	}))
	march.ticks = 1
	for march.last == 0 && float32(march.ticks) < patience*e.TickRate() {
		e.Step()
		march.count(e)
	}
	most, last := march.seconds(float64(e.TickRate()))
	b.ReportMetric(most, "s-until-95%")
	b.ReportMetric(last, "s-until-all")
	b.ReportMetric(float64(len(march.waiting)), "still-waiting")
}
