// Package bench measures the engine against its baselines and its targets:
//
//	go test -bench . ./bench
//	go test -bench . ./bench -long -timeout 0
//
// A machine's speed drifts, so every target is a ratio of things measured in turn. Each target logs a
// line that says whether it is met. A miss is no failure: no test asserts a time.
package bench

import (
	"flag"
	"regexp"
	"runtime"
	"slices"
	"testing"
	"time"
)

var headcount = flag.Int("agents", 100_000, "agents in a benchmark's world; the targets are set for the default")

var long = flag.Bool("long", false, "also run the benchmarks that take long")

// longOnes matches the benchmarks that need -long. The others take under 5 minutes in all.
var longOnes = regexp.MustCompile(`^Benchmark(Skirmish/(reference|workers)|Scale|LevelLoad|Phases|BadDays|Bridge/(spawned|shuffled)$|` +
	`Horde|CrowdScenes|CrowdCost|CrowdOnOneTile|FarPlaces|Paths|Snapshot|Soak|Models|Detail|BestPlace)`)

const (
	warmUpTicks   = 450
	measuredTicks = 300
	// turnTicks is how long a contender runs before the next one does. It is long enough for the median
	// to pass over the tick that refills the cache, and short enough for neighbors to see the same machine.
	turnTicks = 6
)

// contender is one side of a comparison.
type contender struct {
	name   string
	agents int
	step   func()
	// times has the nanoseconds of each measured tick.
	times []float64
}

func (c *contender) run(ticks int) {
	for range ticks {
		c.step()
	}
}

func (c *contender) measure(ticks int) {
	for range ticks {
		start := time.Now()
		c.step()
		c.times = append(c.times, float64(max(time.Since(start), 1)))
	}
}

// turn is the median time of the turn that a tick was in.
func (c *contender) turn(tick int) float64 {
	first := tick - tick%turnTicks
	return quantile(c.times[first:first+turnTicks], 0.5)
}

// over is the median, over the turns, of c's time for a step divided by the other's.
func (c *contender) over(other *contender) float64 {
	var ratios []float64
	for tick := 0; tick < len(c.times); tick += turnTicks {
		ratios = append(ratios, c.turn(tick)/other.turn(tick))
	}
	return quantile(ratios, 0.5)
}

// allocations runs some more ticks, and counts the allocations in one.
func (c *contender) allocations() float64 {
	const ticks = 60
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	c.run(ticks)
	runtime.ReadMemStats(&after)
	return float64(after.Mallocs-before.Mallocs) / ticks
}

// warmed runs a contender up to its steady state.
func warmed(c *contender) *contender {
	c.run(warmUpTicks)
	return c
}

// weighed builds and warms a contender, and gives the live heap that it holds for each agent.
func weighed(build func() *contender) (c *contender, bytes float64) {
	before := heapInUse()
	c = warmed(build())
	return c, (heapInUse() - before) / float64(c.agents)
}

func heapInUse() float64 {
	runtime.GC()
	runtime.GC() // the first only marks what is in a sync.Pool as old
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc)
}

// takeTurns measures contenders in turn, and reports the median time of each.
func takeTurns(b *testing.B, ticks int, contenders ...*contender) {
	runtime.GC()
	for _, c := range contenders {
		c.times = make([]float64, 0, ticks)
	}
	for range ticks / turnTicks {
		for _, c := range contenders {
			c.measure(turnTicks)
		}
	}
	for _, c := range contenders {
		b.ReportMetric(quantile(c.times, 0.5)/float64(c.agents), c.name+"-ns/agent")
	}
}

func quantile(values []float64, share float64) float64 {
	return slices.Sorted(slices.Values(values))[int(share*float64(len(values)))]
}

// runOnce runs a measurement of fixed length once, whatever -benchtime is.
func runOnce(b *testing.B, measure func()) {
	if !*long && longOnes.MatchString(b.Name()) {
		b.Skip("it takes long, and needs -long")
	}
	for first := true; b.Loop(); first = false {
		if first {
			measure()
		}
	}
	b.ReportMetric(0, "ns/op")
}

// wantAtMost reports a figure, and logs it beside its target.
func wantAtMost(b *testing.B, unit string, got, target float64) {
	b.Helper()
	logTarget(b, unit, got, "at most", target, got <= target)
}

// wantAtLeast is wantAtMost for a figure that should be high.
func wantAtLeast(b *testing.B, unit string, got, target float64) {
	b.Helper()
	logTarget(b, unit, got, "at least", target, got >= target)
}

func logTarget(b *testing.B, unit string, got float64, bound string, target float64, met bool) {
	b.Helper()
	verdict := "MISSED"
	if met {
		verdict = "met"
	}
	b.ReportMetric(got, unit)
	b.Logf("target %s: %s %s is %.2f, %s %g", verdict, b.Name(), unit, got, bound, target)
}
