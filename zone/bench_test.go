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

func newBareWorld(b *testing.B, url string, config *defs.Config, columns, rows int) (w bareWorld) {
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
	config, url := skirmish(agents), startServer(b)
	engine, zones := must(scene.New(config, throng.Options{Workers: 2})), newBareWorld(b, url, config, 2, 1)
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
	measureRecovery(b, url, config, zones)
}

// measureRecovery times a checkpoint of one zone, and a new process that takes it over from there.
func measureRecovery(b *testing.B, url string, config *defs.Config, zones bareWorld) {
	js, milliseconds := connect(b, url), func(start time.Time) float64 { return time.Since(start).Seconds() * 1000 }
	for _, z := range slices.Backward(zones) {
		start := time.Now()
		if err := z.Checkpoint(b.Context()); err != nil {
			b.Fatal(err)
		}
		b.ReportMetric(milliseconds(start), "checkpoint-ms")
	}
	b.ReportMetric(float64(must(js.Stream(b.Context(), "throng_world_0")).CachedInfo().State.Bytes)/1e6, "checkpoint-MB")
	zones[0].Close()
	start := time.Now()
	engine := must(scene.New(config, throng.Options{Workers: 1}))
	defer must(zone.Join(b.Context(), js, engine, zone.Options{Columns: 2, Rows: 1, Lease: hang})).Close()
	b.ReportMetric(milliseconds(start), "restart-ms")
}

// What a zone sends depends on its borders, so each is compared with those that lie as it does: in a corner of
// the map, on an edge or inside.
func BenchmarkTraffic(b *testing.B) {
	const agentsEach, warmUp, ticks = 1000, 32, 32
	places := map[uint64]string{3: "corner", 5: "edge", 8: "inner"}
	for _, side := range []int{2, 4, 8} {
		b.Run(fmt.Sprint(side*side, "-zones"), func(b *testing.B) {
			w := newBareWorld(b, startServer(b), skirmish(agentsEach*side*side), side, side)
			w.run(b, warmUp)
			var before []zone.Stats
			for _, z := range w {
				before = append(before, z.Stats())
			}
			for b.Loop() {
				w.run(b, ticks)
			}
			zones, bytes, all := map[uint64]float64{}, map[uint64]float64{}, uint64(b.N*ticks)
			for n, z := range w {
				stats := z.Stats()
				messages := (stats.Messages - before[n].Messages) / all
				zones[messages]++
				bytes[messages] += float64(stats.Bytes-before[n].Bytes) / float64(all)
			}
			b.ReportMetric(0, "ns/op")
			for messages, count := range zones {
				b.ReportMetric(float64(messages), places[messages]+"-messages/tick")
				b.ReportMetric(bytes[messages]/count, places[messages]+"-B/tick")
			}
		})
	}
}
