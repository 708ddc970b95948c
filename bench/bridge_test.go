package bench

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/throng/throng"
	"github.com/throng/throng/grid"
)

// bridgedGame owns the movement and the Speed of a skirmish's soldiers, in columns of its own order.
type bridgedGame struct {
	engine             *throng.Engine
	walls              *grid.Grid
	speed              throng.StatID
	actors             []throng.Actor
	places, velocities []throng.Point
	speeds             []float32
	// These time the parts of each frame that are the engine's. The game's physics is not.
	in, step, out contender
}

func newBridgedGame(b *testing.B, shuffled bool, workers int) *bridgedGame {
	e := sceneEngine(b, workload(b, "skirmish", *headcount), throng.Options{Workers: workers, HostMoves: true})
	b.Cleanup(e.Close)
	speed, err := e.StatID("Speed")
	failOn(b, err)
	actors, n := slices.Sorted(e.Actors()), e.Len()
	if shuffled {
		rand.New(rand.NewPCG(1, 1)).Shuffle(n, func(i, j int) { actors[i], actors[j] = actors[j], actors[i] })
	}
	g := &bridgedGame{engine: e, walls: e.Grid(), speed: speed, actors: actors,
		places: make([]throng.Point, n), velocities: make([]throng.Point, n), speeds: slices.Repeat([]float32{3}, n)}
	e.Positions(actors, g.places)
	g.in.step = func() {
		e.SetPositions(actors, g.places)
		e.SetStats(actors, speed, g.speeds)
	}
	g.step.step = e.Step
	g.out.step = func() { e.Velocities(actors, g.velocities) }
	return g
}

func (g *bridgedGame) frame() {
	g.in.measure(1)
	g.step.measure(1)
	g.out.measure(1)
	tick, rate := int(g.engine.Tick()), g.engine.TickRate()
	for n, v := range g.velocities {
		at := g.places[n]
		g.places[n], _ = g.walls.Slide(at, throng.Point{X: at.X + float32(v.X/rate), Y: at.Y + float32(v.Y/rate)})
	}
	// A tenth of the stats change on each frame.
	for n := tick % 10; n < len(g.speeds); n += 10 {
		g.speeds[n] = 3 + float32(float32(tick%7)/100)
	}
}

// lastTimes adds up the measured ticks of some parts of a frame.
func lastTimes(parts ...*contender) *contender {
	sum := &contender{times: make([]float64, measuredTicks)}
	for _, part := range parts {
		for n, time := range part.times[len(part.times)-measuredTicks:] {
			sum.times[n] += time
		}
	}
	return sum
}

// BenchmarkBridge copies a position and a stat in, and a velocity out, for every soldier on every tick,
// and compares that with a plain skirmish. The game's order is that of spawning, or one that a long
// life has shuffled; the engine's rows are in neither.
func BenchmarkBridge(b *testing.B) {
	for _, order := range []string{"spawned", "shuffled"} {
		b.Run(order, func(b *testing.B) {
			runOnce(b, func() {
				g := newBridgedGame(b, order == "shuffled", 1)
				plain := warmed(alone(b, "plain", "skirmish", *headcount))
				takeTurns(b, measuredTicks, plain, warmed(&contender{name: "with-physics", agents: plain.agents, step: g.frame}))
				copying := lastTimes(&g.in, &g.out)
				b.ReportMetric(quantile(copying.times, 0.5)/float64(plain.agents), "copy-ns/agent")
				b.ReportMetric(100*copying.over(plain), "copy-%")
				wantAtMost(b, "added-%", 100*(lastTimes(&g.in, &g.step, &g.out).over(plain)-1), 15)
				wantAtMost(b, "allocs/frame", g.in.allocations()+g.out.allocations(), 0)
			})
		})
	}
	b.Run("shuffled-two-workers", func(b *testing.B) {
		runOnce(b, func() {
			g, floor := newBridgedGame(b, true, 2), warmed(byHand(b, *headcount))
			takeTurns(b, measuredTicks, floor, warmed(&contender{name: "with-physics", agents: floor.agents, step: g.frame}))
			copying := lastTimes(&g.in, &g.out)
			b.ReportMetric(quantile(copying.times, 0.5)/float64(floor.agents), "copy-ns/agent")
			wantAtMost(b, "%-of-floor", 100*copying.over(floor), 15)
			wantAtMost(b, "allocs/frame", g.in.allocations()+g.out.allocations(), 0)
		})
	})
}
