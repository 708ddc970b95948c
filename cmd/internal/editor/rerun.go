package editor

import (
	"context"

	"github.com/throng/throng"
	"github.com/throng/throng/inspect"
	"github.com/throng/throng/internal/config/edit"
	"github.com/throng/throng/internal/engine/debug"
	"github.com/throng/throng/internal/remote"
)

// rerun is the scene being run again with a new config, to the tick in view.
type rerun struct {
	*run
	stop context.CancelFunc
	// restarts shows the first tick, in place of the one in view.
	restarts bool
}

// restart begins the scene again. After a long run, that keeps reruns and new tests short.
func (e *Editor) restart(_ context.Context, _ revisionRequest) (edited, error) {
	e.mu.Lock()
	defer e.mu.Unlock()
	next := e.check(e.doc, e.state.Cause)
	if next == nil {
		return edited{}, refuse("the scene can start again once the config has no faults")
	}
	e.stopRerun()
	e.startRerun(next, true)
	e.publish()
	return edited{State: e.state, Path: edit.Path{}, Also: []edit.Path{}}, nil
}

func (e *Editor) startRerun(next *run, restarts bool) {
	ctx, stop := context.WithCancel(context.Background())
	r := &rerun{run: next, stop: stop, restarts: restarts}
	e.rerun, e.state.WhatIf = r, &whatIf{Status: "running", Actors: []difference{}}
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
// It starts from the first tick: a snapshot of the old run holds what the old rules did, so it would hide a difference.
func (e *Editor) play(ctx context.Context, r *rerun) (shown bool) {
	s, old := e.scene, e.scene.shown
	var tick uint32
	var isAlike bool
	if !r.restarts {
		s.look(func(_ *run, shown *throng.Engine) { tick, isAlike = shown.Tick(), old.playsAs(r.run) })
	}
	if ctx.Err() != nil {
		return false
	}
	if isAlike {
		e.conclude(r, &whatIf{Status: "done", Tick: tick, Actors: []difference{}}, func() {
			old.doc, old.config = r.doc, r.config
			remote.Of(s.inspector).Relocate(debug.Of(r.engine).Config())
		})
		return false
	}
	r.makeTwin(e.setup)
	recorder := remote.Of(inspect.New(r.engine, s.options))
	c := newComparison(old, r.run)
	for r.engine.Tick() < tick && ctx.Err() == nil {
		recorder.Tick(r.engine.Step)
		c.step()
	}
	return e.conclude(r, c.result(), func() {
		remote.Of(s.inspector).Adopt(recorder)
		s.shown = r.run
		old.close()
	})
}

// conclude changes the scene between two frames and publishes a rerun's result, unless the rerun has been stopped.
func (e *Editor) conclude(r *rerun, result *whatIf, change func()) bool {
	e.scene.mu.Lock()
	defer e.scene.mu.Unlock()
	e.mu.Lock()
	defer e.mu.Unlock()
	if e.rerun != r {
		return false
	}
	change()
	e.rerun, e.state.Running, e.state.WhatIf = nil, true, result
	e.publish()
	return true
}
