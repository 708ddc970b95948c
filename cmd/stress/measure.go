package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"runtime"
	"time"

	"github.com/schollz/progressbar/v3"

	"github.com/throng/throng"
	"github.com/throng/throng/cmd/internal/console"
	"github.com/throng/throng/defs"
	"github.com/throng/throng/scene"
)

// measure sets the scene up, warms it, and times its steps.
func (f *flags) measure(ctx context.Context, config *defs.Config, stderr io.Writer) (*report, error) {
	r := &report{Config: f.config, Ticks: f.ticks, Warmup: f.warmup, Workers: f.workers, Behaviors: console.Tally{}}
	times := make([]time.Duration, 0, f.ticks)
	recording, err := newRecording(f.profile)
	if err != nil {
		return nil, err
	}
	defer recording.stop(stderr)
	recording.startFor(wholeRun)
	bar := newBar(stderr, f.warmup+f.ticks)
	defer bar.Finish()

	without := liveHeap()
	engine, err := scene.New(config, throng.Options{Workers: f.workers, Profile: true})
	if err != nil {
		return nil, err
	}
	defer engine.Close()
	r.Agents = countAgents(engine)
	if r.Agents == 0 {
		return nil, errors.New("the scene has no agents: give its actors an archetype")
	}
	for n := 0; n < f.warmup && ctx.Err() == nil; n++ {
		engine.Step()
		bar.Add(1)
	}

	bar.Describe("measuring ")
	runtime.GC() // so that the garbage of setting up is not collected during a measured step
	recording.startFor(measuredTicks)
	warm, allocs := engine.Profile(), uint64(0)
	var before, after runtime.MemStats
	for len(times) < f.ticks && ctx.Err() == nil {
		runtime.ReadMemStats(&before)
		start := time.Now()
		engine.Step()
		times = append(times, time.Since(start))
		runtime.ReadMemStats(&after)
		allocs += after.Mallocs - before.Mallocs
		for e := range engine.Events() {
			if e.Kind == throng.Started {
				r.Behaviors[e.Name]++
			}
		}
		bar.Add(1)
	}
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	bar.Finish()
	recording.stop(stderr)

	r.BytesPerAgent = float64(max(liveHeap()-without, 0)) / float64(r.Agents)
	r.AllocsPerStep = float64(allocs) / float64(f.ticks)
	r.Hash = fmt.Sprintf("%016x", engine.Hash())
	r.setTimes(times, warm, engine.Profile())
	runtime.KeepAlive(config) // it is in the heap without the engine, so it must be in the heap with it
	return r, nil
}

// liveHeap is the bytes in use after collection. The second collection empties the sync.Pools.
func liveHeap() int64 {
	runtime.GC()
	runtime.GC()
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return int64(stats.HeapAlloc)
}

func countAgents(engine *throng.Engine) (agents int) {
	for actor := range engine.Actors() {
		if engine.Archetype(actor) != "" {
			agents++
		}
	}
	return agents
}

// newBar shows progress if w is a terminal, and otherwise writes nothing.
func newBar(w io.Writer, ticks int) *progressbar.ProgressBar {
	return progressbar.NewOptions(ticks,
		progressbar.OptionSetWriter(w),
		progressbar.OptionSetVisibility(console.IsTerminal(w)),
		progressbar.OptionSetDescription("warming up"),
		progressbar.OptionShowCount(),
		progressbar.OptionThrottle(100*time.Millisecond),
		progressbar.OptionClearOnFinish())
}
