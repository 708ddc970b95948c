package bench

import (
	"math"
	"math/rand/v2"
	"runtime"
	"slices"
	"testing"
	"time"

	"github.com/throng/throng/grid"
	"github.com/throng/throng/grid/mapfile"
	"github.com/throng/throng/internal/testing/gridtest"
)

// BenchmarkFarPlaces sends everyone at once to a place of its own, over half the map away.
func BenchmarkFarPlaces(b *testing.B) {
	b.Run("Paris", func(b *testing.B) {
		g, err := mapfile.Load(gridtest.Published(b, "movingai/Paris_1_512.map")[0], mapfile.Options{})
		failOn(b, err)
		runOnce(b, func() { farPlaces(b, g, *headcount) })
	})
	b.Run("maze", func(b *testing.B) {
		runOnce(b, func() { farPlaces(b, gridtest.Maze(rand.New(rand.NewPCG(*seed, 1)), 255), *headcount/10) })
	})
}

// farPlaces runs the same ticks three times, and takes the least time of each. An ordinary step is the
// median of those in the second half, when all are walking.
func farPlaces(b *testing.B, g *grid.Grid, count int) {
	const ticks, runs, shortAt = 300, 3, 10
	side, _ := g.Size()
	r := rand.New(rand.NewPCG(*seed, 2))
	from, to := trips(r, g, count, func(a, b grid.Point) bool { return apart(a, b) > float64(side)/2 })
	shortFrom, shortTo := trips(r, g, 1, func(a, b grid.Point) bool {
		return apart(a, b) < 40 && !g.Clear(a, b) && math.Abs(shortest(g, a, b)-40) < 2
	})
	times := slices.Repeat([]float64{math.Inf(1)}, ticks)
	var e *errands
	var crowd, short *departures
	var sample *odometer
	for range runs {
		e = newErrands(b, g)
		crowd, short = watchDepartures(e.Engine, e.send(from, to)), nil
		sample = newOdometer(e, min(count, 200))
		runtime.GC()
		for tick := range ticks {
			if tick == shortAt {
				short = watchDepartures(e.Engine, e.send(shortFrom, shortTo))
			}
			start := time.Now()
			e.Step()
			times[tick] = min(times[tick], float64(time.Since(start)))
			crowd.count(e.Engine)
			sample.read()
			if short != nil {
				short.count(e.Engine)
			}
		}
	}
	fresh, start := newErrands(b, g), time.Now()
	fresh.send(from[:1], to[:1])
	b.ReportMetric(float64(time.Since(start))/1e6, "first-spawn-ms")
	most, last := crowd.seconds(errandRate)
	ordinary := quantile(times[ticks/2:], 0.5)
	b.ReportMetric(ordinary/1e6, "ordinary-ms")
	b.ReportMetric(times[0]/ordinary, "x-first-step")
	b.ReportMetric(quantile(times[:max(crowd.most, 1)], 0.5)/ordinary, "x-while-serving")
	wantAtMost(b, "s-until-95%", most, 2)
	wantAtMost(b, "s-until-all", last, 5)
	wantAtMost(b, "x-worst-step", slices.Max(times)/ordinary, 10)
	_, shortWait := short.seconds(1)
	wantAtMost(b, "ticks-for-short", shortWait, 3)
	wantAtMost(b, "%-over-shortest", 100*(sample.finish(to)-1), 5)
}

// odometer measures how far the first walkers of a world go.
type odometer struct {
	*errands
	at     []grid.Point
	walked []float64
}

func newOdometer(e *errands, count int) *odometer {
	return &odometer{e, slices.Clone(e.from[:count]), make([]float64, count)}
}

func (o *odometer) read() (moved bool) {
	for n, was := range o.at {
		o.at[n] = o.Position(o.walkers[n])
		o.walked[n] += apart(was, o.at[n])
		moved = moved || was != o.at[n]
	}
	return moved
}

// finish removes the other walkers, lets these arrive, and gives the mean of their ways over the shortest.
func (o *odometer) finish(to []grid.Point) (mean float64) {
	for _, a := range o.walkers[len(o.at):] {
		o.Despawn(a)
	}
	for still := 0; still < errandRate; still++ {
		o.Step()
		if o.read() {
			still = 0
		}
	}
	for n, at := range o.at {
		if apart(at, to[n]) > 0.011 {
			o.tb.Fatalf("a walker from %v to %v has stopped at %v", o.from[n], to[n], at)
		}
		mean += o.walked[n] / shortest(o.ground, o.from[n], to[n]) / float64(len(o.at))
	}
	return mean
}

// BenchmarkEdits has 800 walkers cross a cluttered map in 8 groups, and times what a door, a rollback
// and a hash cost them.
func BenchmarkEdits(b *testing.B) {
	runOnce(b, func() {
		const millisecond = 1e6
		still, toggled, restored, hashed := marchingGroups(b), marchingGroups(b), marchingGroups(b), marchingGroups(b)
		toggle := func(e *errands) { e.SetTile(3, 3, grid.Open-e.Tile(3, 3)) }
		saved, err := restored.Save(nil)
		failOn(b, err)
		step := stepping("step", still.Engine)
		door := &contender{name: "door", agents: step.agents, step: func() {
			toggle(toggled)
			toggled.Step()
		}}
		rollback := &contender{name: "restore", agents: step.agents, step: func() {
			toggle(restored)
			failOn(b, restored.Restore(saved))
			restored.Step()
		}}
		hash := &contender{name: "hash", agents: step.agents, step: func() { hashed.Hash() }}
		takeTurns(b, measuredTicks, step, door, rollback, hash)
		// A walker reviews its way on one tick in several, so the mean is what a door costs.
		mean := func(c *contender) float64 {
			var turns []float64
			for turn := range slices.Chunk(c.times, turnTicks) {
				sum := 0.0
				for _, spent := range turn {
					sum += spent
				}
				turns = append(turns, sum/turnTicks)
			}
			return quantile(turns, 0.5)
		}
		b.ReportMetric(mean(step)/1e3, "step-us")
		wantAtMost(b, "door-us", mean(door)/1e3, math.Round(2*mean(step)+0.1*millisecond)/1e3)
		wantAtMost(b, "restore-and-step-us", mean(rollback)/1e3, math.Round(6*mean(step)+millisecond)/1e3)
		wantAtMost(b, "hash-us", mean(hash)/1e3, math.Round(5*mean(step)+0.1*millisecond)/1e3)
	})
}

func marchingGroups(tb testing.TB) *errands {
	g, err := grid.Random(512, 512, 0.2, *seed)
	failOn(tb, err)
	e, r := newErrands(tb, g), rand.New(rand.NewPCG(*seed, 3))
	camps, goals := trips(r, g, 8, func(a, b grid.Point) bool { return apart(a, b) > 256 })
	for n, camp := range camps {
		var from []grid.Point
		for len(from) < 100 {
			if p := gridtest.Centre(int(camp.X)+r.IntN(21)-10, int(camp.Y)+r.IntN(21)-10); g.Connected(p, camp) {
				from = append(from, p)
			}
		}
		e.send(from, slices.Repeat(goals[n:n+1], len(from)))
	}
	crowd := watchDepartures(e.Engine, e.walkers)
	for range 60 {
		e.Step()
		crowd.count(e.Engine)
	}
	if crowd.last == 0 {
		tb.Fatalf("%d walkers have not set out", len(crowd.waiting))
	}
	return e
}
