package editor

import (
	"context"
	"sync"
	"time"

	"github.com/throng/throng"
	"github.com/throng/throng/defs"
	"github.com/throng/throng/inspect"
	"github.com/throng/throng/internal/config/edit"
	"github.com/throng/throng/internal/remote"
)

// run is the scene of one config, from its first tick.
type run struct {
	doc    *edit.Document
	config *defs.Config
	engine *throng.Engine
	// twin plays the run again for a comparison, and start is its first tick. It is made at once, as the map's file
	// may change. It is nil if it could not be.
	twin  *throng.Engine
	start []byte
	// isStandIn is set on the empty world that is shown until the config has no faults.
	isStandIn bool
}

func newRun(doc *edit.Document, setup Setup) (r *run, err error) {
	r = &run{doc: doc}
	if r.config, err = doc.Config(); err == nil {
		r.engine, err = setup(r.config, nil)
	}
	return r, err
}

func (r *run) makeTwin(setup Setup) {
	if twin, err := setup(r.config, nil); err == nil {
		r.twin = twin
		r.start, _ = twin.Save(nil) // it is between ticks
	}
}

// rewound is the twin on the first tick, or nil.
func (r *run) rewound() *throng.Engine {
	if r.isStandIn || r.twin == nil || r.twin.Tick() > 0 && r.twin.Restore(r.start) != nil {
		return nil
	}
	return r.twin
}

func (r *run) close() {
	r.engine.Close()
	if r.twin != nil {
		r.twin.Close()
	}
}

// scene is the inspector, and the run that it shows.
type scene struct {
	inspector *inspect.Inspector
	options   inspect.Options
	// turn is held by the one rerun that is under way, and reruns counts those that have not ended.
	turn   sync.Mutex
	reruns sync.WaitGroup

	// mu is held during a frame. shown changes only under both it and turn.
	mu    sync.Mutex
	shown *run
}

func newScene(first *run, options inspect.Options) *scene {
	return &scene{inspector: inspect.New(first.engine, options), options: options, shown: first}
}

func (s *scene) frame(elapsed time.Duration) {
	s.mu.Lock()
	defer s.mu.Unlock()
	// An empty world stays on its first tick, so that the first actors are seen from their start.
	if s.shown.engine.Len() == 0 && s.shown.engine.Tick() == 0 {
		elapsed = 0
	}
	s.inspector.Frame(elapsed, s.shown.engine.Step)
}

// look calls a function with the run and its engine at the tick in view.
func (s *scene) look(at func(*run, *throng.Engine)) {
	s.mu.Lock()
	defer s.mu.Unlock()
	at(s.shown, remote.Of(s.inspector).Shown())
}

func (s *scene) close() {
	s.reruns.Wait()
	s.inspector.Close()
	s.shown.close()
}

// rerun is the scene being run again with a new config, to the tick in view.
type rerun struct {
	*run
	tick uint32
	stop context.CancelFunc
}

func (e *Editor) startRerun(next *run) {
	ctx, stop := context.WithCancel(context.Background())
	r := &rerun{run: next, stop: stop}
	e.scene.look(func(_ *run, shown *throng.Engine) { r.tick = shown.Tick() })
	e.rerun, e.state.WhatIf = r, &whatIf{Status: "running", Tick: r.tick, Actors: []difference{}}
	e.scene.reruns.Go(func() {
		defer stop()
		e.scene.turn.Lock()
		defer e.scene.turn.Unlock()
		if !e.play(ctx, r) {
			r.close()
		}
	})
}

func (e *Editor) stopRerun() {
	if e.rerun != nil {
		e.rerun.stop()
		e.rerun = nil
	}
}

// play runs a rerun beside the run that is shown, and then shows it in that one's place, unless it has been stopped.
func (e *Editor) play(ctx context.Context, r *rerun) (shown bool) {
	if ctx.Err() != nil {
		return false
	}
	s, old := e.scene, e.scene.shown
	r.makeTwin(e.setup)
	recorder := remote.Of(inspect.New(r.engine, s.options))
	c := newComparison(old, r.run)
	for r.engine.Tick() < r.tick && ctx.Err() == nil {
		recorder.Tick(r.engine.Step)
		c.step()
	}
	e.mu.Lock()
	defer e.mu.Unlock()
	if e.rerun != r {
		return false
	}
	e.rerun, e.state.Running, e.state.WhatIf = nil, true, c.result()
	s.mu.Lock()
	defer s.mu.Unlock()
	remote.Of(s.inspector).Adopt(recorder)
	s.shown = r.run
	old.close()
	e.publish()
	return true
}
