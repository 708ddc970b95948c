package main

import (
	"fmt"
	"io"
	"math/bits"
	"slices"

	"github.com/throng/throng"
	"github.com/throng/throng/cmd/internal/console"
	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/config/source"
	"github.com/throng/throng/internal/engine/debug"
)

// A behavior flickers if, this often in 64 ticks, one agent has started it on the tick after it last did, or with
// only a tick of another between. So it is caught too where it flickers only between the blows of a fight.
const flickerRestarts = 15

// flickers warns, once for each, of the behaviors that start and end on nearly every tick.
type flickers struct {
	stderr io.Writer
	warned map[string]bool
	starts map[agentBehavior]starts
	// latest is the tick of each agent's last start.
	latest map[throng.Actor]uint32
}

type agentBehavior struct {
	actor    throng.Actor
	behavior string
}

// starts has a bit for each tick on which an agent has restarted a behavior so soon. The lowest is that of its last start.
type starts struct {
	last   uint32
	recent uint64
}

func newFlickers(stderr io.Writer) *flickers {
	return &flickers{stderr, map[string]bool{}, map[agentBehavior]starts{}, map[throng.Actor]uint32{}}
}

// watch takes in the tick that has just run.
func (f *flickers) watch(engine *throng.Engine) {
	if engine.Tick() == 1 {
		clear(f.starts)
		clear(f.latest)
	}
	for e := range engine.Events() {
		if e.Kind != throng.Started {
			continue
		}
		who := agentBehavior{e.Actor, e.Name}
		s, again := f.starts[who]
		s.recent <<= e.Tick - s.last
		if again && e.Tick-s.last <= 2 && e.Tick-f.latest[e.Actor] == 1 {
			s.recent |= 1
		}
		s.last = e.Tick
		f.starts[who], f.latest[e.Actor] = s, e.Tick
		if bits.OnesCount64(s.recent) >= flickerRestarts && !f.warned[e.Name] {
			f.warned[e.Name] = true
			f.warn(engine, e)
		}
	}
}

func (f *flickers) warn(engine *throng.Engine, start throng.Event) {
	view := debug.Of(engine)
	advice := "give it a task that takes time, a cooldown, or a precondition that its task makes false"
	if slices.ContainsFunc(view.Config().Archetypes, func(a defs.Archetype) bool { return a.DefaultBehavior == start.Name }) {
		advice = "give it a task that takes time even when it fails, or list it under behaviors, since a defaultBehavior has no cooldown"
	}
	warning := defs.Fault{File: "ai_behavior", Message: fmt.Sprintf("the behavior %s starts and ends on nearly every tick, as for %s up to tick %d; %s",
		source.Quote(start.Name), source.Printable(view.Label(start.Actor)), start.Tick, advice)}
	if at := view.Config().PlaceOf("ai_behavior", start.Name); at != nil {
		warning.File, warning.Line, warning.Column = at.File, at.Line, at.Column
	}
	console.Warn(f.stderr, defs.Faults{warning})
}

// watched is an output that also looks for flickers.
type watched struct {
	output
	engine *throng.Engine
	*flickers
}

func (w watched) record() error {
	w.watch(w.engine)
	return w.output.record()
}
