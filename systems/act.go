package systems

import (
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/state"
)

// act ticks each running behavior, one chosen on this tick included.
func (w *worker) act(awake batch.Mask) {
	if awake.Empty() {
		return
	}
	w.UseBound()
	for rest := w.NonZero(awake, program.Running); rest.Any(); {
		e, rows := w.brain.Peel(&w.Context, &rest)
		e.Resume(&w.Context, rows)
		ok, failed := e.Root.Tick(&w.Context, rows)
		e.End(&w.Context, ok, state.Succeeded)
		e.End(&w.Context, failed, state.Failed)
	}
	w.brain.LinkTasks.Tick(&w.Context, awake)
	w.Mover.EndBatch(awake)
	if len(w.tick.s.Detail.Bands) > 0 {
		batch.FillWords(awake, w.Words(program.LastRun), w.Now+1)
	}
}
