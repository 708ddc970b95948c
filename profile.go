package throng

import (
	"context"
	"runtime/pprof"
	"slices"
	"time"
)

// StepTime is the time that workers have spent in one step of the tick, added up.
type StepTime struct {
	Step string
	Time time.Duration
}

var stepNames = [...]string{"input", "index", "abort", "perceive", "think", "act", "commit", "paths", "move"}

// Profile returns the time spent in each step of the tick so far, or nil without Options.Profile.
func (e *Engine) Profile() []StepTime {
	if e.profiler == nil {
		return nil
	}
	times := make([]StepTime, len(stepNames))
	for n, name := range stepNames {
		times[n].Step = name
		for w := range e.profiler.watches {
			times[n].Time += e.profiler.watches[w].spent[n]
		}
	}
	return times
}

// profiler is the only reader of the wall clock, and nothing that it reads reaches a result.
type profiler struct {
	start time.Time
	// labels holds those of Options.Context, and then those with each step added.
	labels  [1 + len(stepNames)]context.Context
	watches []stopwatch
}

// stopwatch is one worker's. It is padded to keep the next worker's off its cache lines.
type stopwatch struct {
	spent [len(stepNames)]time.Duration
	since time.Duration
	step  int // from 1; 0 while idle
	_     [64]byte
}

func newProfiler(ctx context.Context, workers int) *profiler {
	p := &profiler{start: time.Now(), watches: make([]stopwatch, workers)}
	p.labels[0] = ctx
	for n, name := range stepNames {
		p.labels[1+n] = pprof.WithLabels(ctx, pprof.Labels("step", name))
	}
	return p
}

func (p *profiler) enter(worker int, step string) {
	w, now := &p.watches[worker], time.Since(p.start)
	if w.step > 0 {
		w.spent[w.step-1] += now - w.since
	}
	w.since, w.step = now, slices.Index(stepNames[:], step)+1
	pprof.SetGoroutineLabels(p.labels[w.step])
}
