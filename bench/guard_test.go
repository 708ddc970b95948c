package bench

import (
	"errors"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/throng/throng"
	"github.com/throng/throng/grid"
)

// The guard workload, as testdata/guard.yaml has it. A stride is the distance covered in a tick.
const (
	guardRate = 30
	guardArea = 256
	// The engine's map has edges and the workload has none, so the area lies within a margin that no
	// guard can flee across.
	guardMargin = 96

	guardWounded      = 20
	guardReach        = 2
	guardBeat         = 8
	guardTolerance    = 0.01
	guardFleeStride   = float32(6) / guardRate
	guardChaseStride  = float32(5) / guardRate
	guardPatrolStride = float32(2) / guardRate
)

// guardSpec is how a guard starts.
type guardSpec struct {
	home          grid.Point
	health, sight float32
	// foe is which of the players it watches for.
	foe uint8
}

var guardVariants = []string{"quiet", "mixed"}

func guardSpecs(variant string, agents int) []guardSpec {
	r := rand.New(rand.NewPCG(1, 2))
	specs := make([]guardSpec, agents)
	for i := range specs {
		home := grid.Point{X: guardMargin + float32(guardArea*r.Float32()), Y: guardMargin + float32(guardArea*r.Float32())}
		specs[i] = guardSpec{home: home, health: 100, sight: 12}
		if r.IntN(10) == 0 {
			specs[i].health = 10
		}
		specs[i].foe = uint8(r.IntN(len(guardPlayers{})))
		if variant == "mixed" {
			specs[i].sight = 150 * r.Float32()
		}
	}
	return specs
}

// guardPlayers is where the two players are.
type guardPlayers [2]grid.Point

// guardRules runs one tick of the workload, and returns the number of hits on the players.
type guardRules func(now uint32, players guardPlayers) int

// guardContender walks the players round a circle, on opposite sides of it, and adds up the hits.
func guardContender(name string, agents int, hits *int, rules guardRules) *contender {
	var now uint32
	return &contender{name: name, agents: agents, step: func() {
		const center = guardMargin + guardArea/2
		sin, cos := math.Sincos(0.01 * float64(now))
		x, y := float32(60*cos), float32(60*sin)
		*hits += rules(now, guardPlayers{{X: center + x, Y: center + y}, {X: center - x, Y: center - y}})
		now++
	}}
}

func guardEngine(tb testing.TB, specs []guardSpec) guardRules {
	ground, err := grid.New(guardArea+2*guardMargin, guardArea+2*guardMargin)
	failOn(tb, err)
	e, err := throng.Load("testdata/guard.yaml", throng.Options{Grid: ground, TickRate: guardRate, Workers: 1})
	failOn(tb, err)
	homes := make([]grid.Point, len(specs))
	for i, spec := range specs {
		homes[i] = spec.home
	}
	players, playerErr := e.SpawnMany(throng.Spawn{}, make([]grid.Point, len(guardPlayers{})))
	guards, err := e.SpawnMany(throng.Spawn{Archetype: "Guard"}, homes)
	health, healthErr := e.StatID("Health")
	sight, sightErr := e.StatID("Sight")
	foe, foeErr := e.VarID("Player")
	home, homeErr := e.VarID("Home")
	post, postErr := e.VarID("Post")
	failOn(tb, errors.Join(playerErr, err, healthErr, sightErr, foeErr, homeErr, postErr))
	for i, spec := range specs {
		e.SetStat(guards[i], health, spec.health)
		e.SetStat(guards[i], sight, spec.sight)
		e.SetVar(guards[i], foe, throng.ActorValue(players[spec.foe]))
		e.SetVar(guards[i], home, throng.PlaceValue(spec.home))
		e.SetVar(guards[i], post, throng.PlaceValue(grid.Point{X: spec.home.X + guardBeat, Y: spec.home.Y}))
	}
	return func(_ uint32, at guardPlayers) (hits int) {
		for n, player := range players {
			e.SetPosition(player, at[n])
		}
		e.Step()
		for event := range e.Events() {
			if event.Kind == throng.Cue {
				hits++
			}
		}
		return hits
	}
}

func failOn(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

// guardHits are the hits of the three ways to run the workload.
type guardHits struct{ engine, tree, floor int }

// check allows the engine one hit in a thousand: its Loop starts at most one round a tick, so a guard
// that ends its beat straight after an attack sets off a tick late.
func (h *guardHits) check(tb testing.TB) {
	if h.floor == 0 || h.tree != h.floor || max(h.engine-h.floor, h.floor-h.engine) > h.floor/1000 {
		tb.Errorf("the hits disagree: %+v", *h)
	}
}

func TestGuardBaselinesAgree(t *testing.T) {
	for _, variant := range guardVariants {
		var hits guardHits
		specs := guardSpecs(variant, 3000)
		guardContender("engine", len(specs), &hits.engine, guardEngine(t, specs)).run(warmUpTicks + measuredTicks)
		guardContender("tree", len(specs), &hits.tree, guardTrees(specs)).run(warmUpTicks + measuredTicks)
		guardContender("floor", len(specs), &hits.floor, guardFloor(specs)).run(warmUpTicks + measuredTicks)
		t.Logf("%s: %+v", variant, hits)
		hits.check(t)
	}
}

// BenchmarkGuard runs a behavior tree in the engine, as a pointer tree and by hand. The engine's time
// includes moving the players and reading the events.
func BenchmarkGuard(b *testing.B) {
	for _, variant := range guardVariants {
		b.Run(variant, func(b *testing.B) {
			runOnce(b, func() {
				var hits guardHits
				n := *headcount
				engine, bytes := weighed(func() *contender {
					return guardContender("engine", n, &hits.engine, guardEngine(b, guardSpecs(variant, n)))
				})
				tree, treeBytes := weighed(func() *contender {
					return guardContender("tree", n, &hits.tree, guardTrees(guardSpecs(variant, n)))
				})
				floor, floorBytes := weighed(func() *contender {
					return guardContender("floor", n, &hits.floor, guardFloor(guardSpecs(variant, n)))
				})
				takeTurns(b, measuredTicks, engine, tree, floor)
				hits.check(b)
				b.ReportMetric(float64(hits.engine), "hits")
				b.ReportMetric(treeBytes, "tree-B/agent")
				b.ReportMetric(floorBytes, "floor-B/agent")
				wantAtMost(b, "x-tree", engine.over(tree), 0.35)
				wantAtMost(b, "B/agent", bytes, 128)
				wantAtMost(b, "allocs/step", engine.allocations(), 0)
			})
		})
	}
}
