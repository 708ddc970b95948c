package bench

import (
	"fmt"
	"math"
	"math/rand/v2"
	"runtime"
	"testing"
	"time"

	"github.com/throng/throng"
	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/testing/alloctest"
)

// asker asks who is near some actors of a world, as a server does for its players.
type asker struct {
	engine  *throng.Engine
	players []throng.Actor
	radius  float32
	near    []throng.Actor
	found   int
}

const askers = 1000

// newAsker finds the radius at which a question has about so many results.
func newAsker(b *testing.B, agents int, results float64) *asker {
	a := &asker{engine: sceneEngine(b, workload(b, "skirmish", agents), throng.Options{Workers: 1}), radius: 5}
	for range 100 {
		a.engine.Step()
	}
	var all []throng.Actor
	for actor := range a.engine.Actors() {
		all = append(all, actor)
	}
	dice := rand.New(rand.NewPCG(1, 1))
	for range askers {
		a.players = append(a.players, all[dice.IntN(len(all))])
	}
	for range 5 {
		a.ask()
		a.radius *= float32(math.Sqrt(results * askers / float64(a.found)))
	}
	return a
}

func (a *asker) askAbout(player throng.Actor) {
	a.near = a.engine.Near(a.near[:0], a.engine.Position(player), a.radius, throng.Filter{})
	a.found += len(a.near)
}

func (a *asker) ask() {
	a.found = 0
	for _, player := range a.players {
		a.askAbout(player)
	}
}

// moveAndAsk puts each player a little to one side before it asks, and back on the next call.
func (a *asker) moveAndAsk(side *float32) {
	*side = -*side
	for _, player := range a.players {
		at := a.engine.Position(player)
		a.engine.SetPosition(player, throng.Point{X: at.X + *side, Y: at.Y})
		a.askAbout(player)
	}
}

// BenchmarkNear asks a thousand questions of skirmish, each with about 50 results. Their cost should follow the results,
// and not the world: ten times the world may cost only what it outgrows of the caches.
func BenchmarkNear(b *testing.B) {
	runOnce(b, func() {
		small, large, wide, side := newAsker(b, *headcount/10, 50), newAsker(b, *headcount, 50), newAsker(b, *headcount, 500), float32(0.25)
		inSmall := &contender{name: "tenth", agents: askers, step: small.ask}
		inLarge := &contender{name: "near", agents: askers, step: large.ask}
		many := &contender{name: "500-results", agents: askers, step: wide.ask}
		takeTurns(b, 60, inSmall, inLarge, many)
		b.ReportMetric(float64(large.found)/askers, "results")
		wantAtMost(b, "over-tenth", inLarge.over(inSmall), inLine)
		b.ReportMetric(many.over(inLarge), "500-over-50")
		moving := &contender{name: "moved", agents: askers, step: func() { large.moveAndAsk(&side) }}
		takeTurns(b, 60, moving)
		wantAtMost(b, "allocations", alloctest.Count(func() { large.ask(); moving.step() }), 0)

		var shares []float64
		for range 30 {
			start := time.Now()
			large.engine.Step()
			stepped := time.Now()
			large.askAbout(large.players[0])
			shares = append(shares, float64(time.Since(stepped))/float64(stepped.Sub(start)))
		}
		b.ReportMetric(quantile(shares, 0.5), "first-question/step")
	})
}

// bestiary is a config in which each archetype has its own tag, sense, ability and three behaviors, and shares a fourth.
func bestiary(archetypes int) string {
	return `stat_definition: [{name: Health, defaultValue: 100, hardMin: 0, onDepletedGrantTag: State.Dead}, {name: Power}, {name: Speed}]
ai_goal_definition: [{name: Enemy, forgetAfter: 2, validConditions: [{DistanceLessThan: 14}]}]
ai_goal_generator:
` + each(archetypes, "  - {name: Eyes#, generator: {SpatialScan: {generatedGoal: Enemy, query: {SphereScan: {radius: 8.#, relation: Enemy, maxResults: 1}}}}}\n") +
		"ability:\n" + each(archetypes, "  - {name: Hit#, cooldown: 1.#, castTime: 0.2, range: 1.5, effect: {ModifyStat: {stat: Health, op: Add, value: -self.Power}}}\n") +
		"ai_archetype:\n" + each(archetypes, "  - {name: A#, tags: [Beast.K#], stats: {Power: 5.#, Speed: 3}, goalGenerators: [Eyes#], behaviors: [Fight#, Flee#, Roar#], defaultBehavior: Roam}\n") +
		"ai_behavior:\n  - {name: Roam, task: [{Wander: {radius: 5, speed: 1}}, {Wait: 'random(1, 2)'}]}\n" + each(archetypes, `  - name: Fight#
    requiredGoal: {goalDef: Enemy, selector: Nearest}
    score: 40.# - distance(self, target)
    task: [{MoveTo: {target: target, speed: self.Speed, tolerance: 1}}, {CastAbility: {ability: Hit#, target: target}}]
  - {name: Flee#, requiredGoal: Enemy, preConditions: [self.Health < 20.#], score: 60, task: {MoveAway: {target: target, distance: 9, speed: self.Speed}}}
  - {name: Roar#, requiredGoal: Enemy, cooldown: 20, score: 50, task: [{PlayCue: Roar#}, {Wait: 0.5}]}
`)
}

// BenchmarkInstances starts engines from a compiled config of 500 archetypes, against compiling it. An empty one has no
// actors. A dungeon has 100 agents of 10 archetypes, and has run a tick.
func BenchmarkInstances(b *testing.B) {
	runOnce(b, func() {
		config, err := defs.Parse("bestiary.yaml", []byte(bestiary(500)))
		failOn(b, err)
		compile := func() *throng.Compiled {
			compiled, err := throng.Compile(config, throng.CompileOptions{})
			failOn(b, err)
			return compiled
		}
		compiled, edited := compile(), compile()
		populated := func(archetypes int) *throng.Engine {
			e, err := compiled.New(throng.Options{})
			failOn(b, err)
			for n := range archetypes * 10 {
				_, err := e.Spawn(throng.Spawn{Archetype: fmt.Sprint("A", n/10), Team: fmt.Sprint(n % 2), At: throng.Point{X: float32(n % 61), Y: float32(n % 59)}})
				failOn(b, err)
			}
			if archetypes > 0 {
				e.Step()
			}
			return e
		}
		running := populated(10)
		failOn(b, running.ReloadCompiled(edited))
		compiling := &contender{name: "compile", agents: 1, step: func() { compile() }}
		empty := &contender{name: "empty", agents: 1, step: func() { populated(0) }}
		dungeon := &contender{name: "dungeon", agents: 1, step: func() { populated(10) }}
		reloading := &contender{name: "reload", agents: 1, step: func() {
			compiled, edited = edited, compiled
			failOn(b, running.ReloadCompiled(edited))
		}}
		takeTurns(b, 18, compiling, empty, dungeon, reloading)
		wantAtMost(b, "empty-%-of-compile", 100*empty.over(compiling), 5)
		b.ReportMetric(dungeon.over(compiling), "dungeon/compile")
		b.ReportMetric(reloading.over(compiling), "reload/compile")
		b.ReportMetric(liveKB(compile), "compiled-KB")
		b.ReportMetric(liveKB(func() *throng.Engine { return populated(0) }), "empty-KB")
		b.ReportMetric(liveKB(func() *throng.Engine { return populated(10) }), "dungeon-KB")
		runtime.KeepAlive(running)
	})
}

// liveKB is the heap that one more of something holds.
func liveKB[T any](build func() *T) float64 {
	var kept [4]*T
	before := heapInUse()
	for n := range kept {
		kept[n] = build()
	}
	defer runtime.KeepAlive(&kept)
	return (heapInUse() - before) / float64(len(kept)) / 1024
}
