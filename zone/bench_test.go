package zone_test

import (
	"fmt"
	"runtime"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/throng/throng"
	"github.com/throng/throng/defs"
	"github.com/throng/throng/scene"
	"github.com/throng/throng/zone"
)

// These are here and not in bench, which would otherwise link the server. As there, a missed target is no failure.
//
//	go test -run '^$' -bench . -benchtime 1x ./zone

// bareWorld is zones with no game.
type bareWorld []*zone.Zone

func newBareWorld(b *testing.B, config *defs.Config, columns, rows int) (w bareWorld) {
	url := startServer(b)
	for number := range columns * rows {
		z := must(zone.Join(b.Context(), connect(b, url), must(scene.New(config, throng.Options{Workers: 1})), zone.Options{Columns: columns, Rows: rows, Zone: number, Lease: hang}))
		b.Cleanup(z.Close)
		w = append(w, z)
	}
	return w
}

// run gives the time that all zones take for some ticks.
func (w bareWorld) run(b *testing.B, ticks int) time.Duration {
	var running sync.WaitGroup
	start := time.Now()
	for _, z := range w {
		running.Go(func() {
			for range ticks {
				if err := z.Step(b.Context()); err != nil {
					panic(err)
				}
			}
		})
	}
	running.Wait()
	return time.Since(start)
}

func verdict(met bool) string {
	if met {
		return "met"
	}
	return "MISSED"
}

// The two take turns, and the server shares the zones' cores. The run is as long as from one checkpoint to the next.
func BenchmarkTwoZones(b *testing.B) {
	const agents, warmUp, turns, turnTicks, target = 100_000, 450, 30, 20, 1.3
	config := skirmish(agents)
	engine, zones := must(scene.New(config, throng.Options{Workers: 2})), newBareWorld(b, config, 2, 1)
	alone := func(ticks int) time.Duration {
		start := time.Now()
		for range ticks {
			engine.Step()
		}
		return time.Since(start)
	}
	alone(warmUp)
	zones.run(b, warmUp)
	runtime.GC()
	before := zones[0].Stats()
	var ratios []float64
	var aloneTime, zonesTime time.Duration
	for b.Loop() {
		for range turns {
			a, z := alone(turnTicks), zones.run(b, turnTicks)
			ratios, aloneTime, zonesTime = append(ratios, float64(z)/float64(a)), aloneTime+a, zonesTime+z
		}
	}
	slices.Sort(ratios)
	after, ticks := zones[0].Stats(), float64(len(ratios)*turnTicks)
	perTick := func(d time.Duration) float64 { return d.Seconds() * 1000 / ticks }
	ratio := float64(zonesTime) / float64(aloneTime)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(perTick(aloneTime), "engine-ms/tick")
	b.ReportMetric(perTick(zonesTime), "zones-ms/tick")
	b.ReportMetric(perTick(after.Waited-before.Waited), "waiting-ms/tick")
	b.ReportMetric(float64(after.Bytes-before.Bytes)/ticks, "B/zone/tick")
	b.ReportMetric(float64(after.Ghosts), "ghosts/zone")
	b.ReportMetric(ratios[len(ratios)/2], "median-x-engine")
	b.ReportMetric(ratio, "x-engine")
	b.Logf("target %s: two zones take %.2f x one engine, at most %g", verdict(ratio <= target), ratio, target)
}

// A zone has more neighbours as the layout grows, up to eight, so the busiest zone is what must stay flat.
func BenchmarkTraffic(b *testing.B) {
	const agentsEach, warmUp, ticks = 2500, 60, 60
	var inner float64
	for _, side := range []int{2, 3, 4, 8} {
		b.Run(fmt.Sprint(side*side, "-zones"), func(b *testing.B) {
			w := newBareWorld(b, skirmish(agentsEach*side*side), side, side)
			w.run(b, warmUp)
			var before []zone.Stats
			for _, z := range w {
				before = append(before, z.Stats())
			}
			for b.Loop() {
				w.run(b, ticks)
			}
			var messages, bytes []float64
			var sum float64
			for n, z := range w {
				stats, all := z.Stats(), float64(b.N*ticks)
				messages, bytes = append(messages, float64(stats.Messages-before[n].Messages)/all), append(bytes, float64(stats.Bytes-before[n].Bytes)/all)
				sum += bytes[n]
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(slices.Max(messages), "most-messages/zone/tick")
			b.ReportMetric(bytes[0], "corner-B/zone/tick")
			b.ReportMetric(sum/float64(len(w)), "mean-B/zone/tick")
			b.ReportMetric(slices.Max(bytes), "most-B/zone/tick")
			if side == 3 {
				inner = slices.Max(bytes)
			} else if side > 3 && inner > 0 {
				b.ReportMetric(slices.Max(bytes)/inner, "x-9-zones")
			}
		})
	}
}
