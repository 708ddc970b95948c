package brain

import (
	"slices"

	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/engine/eval"
)

// Lap notes that the behavior could be chosen in some rows, if its conditions allowed it.
func (e *Entry) Lap(c *eval.Context, sel batch.Mask) {
	for _, watch := range e.Stopwatches {
		watch.Lap(c, sel)
	}
}

func (p *pooler) findStopwatches() {
	inGroups := slices.ContainsFunc(p.a.Groups, func(g *PoolGroup) bool { return g.Asking.Stopwatch.Started() })
	for _, e := range p.a.Pool {
		e.addStopwatch(e.Choosing.Stopwatch)
		if !inGroups {
			continue
		}
		seen := map[*PoolGroup]bool{nil: true}
		for _, source := range e.Sources {
			e.addStopwatchesOf(source.Group, seen)
		}
	}
}

func (e *Entry) addStopwatchesOf(g *PoolGroup, seen map[*PoolGroup]bool) {
	if seen[g] {
		return
	}
	seen[g] = true
	e.addStopwatch(g.Asking.Stopwatch)
	for _, parent := range g.Parents {
		e.addStopwatchesOf(parent, seen)
	}
}

func (e *Entry) addStopwatch(watch *eval.Stopwatch) {
	if watch.Started() {
		e.Stopwatches = append(e.Stopwatches, watch)
	}
}
