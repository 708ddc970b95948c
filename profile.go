package throng

import (
	"context"
	"runtime/pprof"
	"slices"
	"time"

	"github.com/throng/throng/internal/base/labels"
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
	// caller is the labels that the engine was last called with. labels holds those, and then those with each step added.
	caller  labels.Set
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

func newProfiler(workers int) *profiler {
	p := &profiler{start: time.Now(), watches: make([]stopwatch, workers)}
	p.label()
	return p
}

func (p *profiler) label() {
	p.labels[0] = p.caller.Context()
	for n, name := range stepNames {
		p.labels[1+n] = pprof.WithLabels(p.labels[0], pprof.Labels("step", name))
	}
}

// adopt takes over the labels of the goroutine that calls the engine, while no worker is running.
func (p *profiler) adopt() {
	if caller := labels.Current(); caller != p.caller {
		p.caller = caller
		p.label()
	}
}

func (p *profiler) enter(worker int, step string) {
	w, now := &p.watches[worker], time.Since(p.start)
	if w.step > 0 {
		w.spent[w.step-1] += now - w.since
	}
	w.since, w.step = now, slices.Index(stepNames[:], step)+1
	pprof.SetGoroutineLabels(p.labels[w.step])
}
