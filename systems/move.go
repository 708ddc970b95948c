package systems

import (
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/state"
)

// Serving the path queue and sorting the tick's output are each one goroutine's work, so they run as
// jobs of their own beside movement.
const (
	serveJob = iota
	sortJob
	firstMoveJob
)

// move applies the steps and turns that Act has set.
func (t *Tick) move() {
	frame := max(t.s.Frame, 1)
	t.endFrame()
	t.indexBodies(frame)
	t.spread(firstMoveJob+len(t.work.serial)+len(t.work.parallel), t.work.runMove)
	t.mark(0, "commit")
	carry(t.s)
	t.s.Changed()
}

func (t *Tick) moveJob(worker, n int) {
	s, k := t.s, &t.work
	switch n {
	case serveJob:
		t.mark(worker, "paths")
		t.paths.serve(s)
	case sortJob:
		t.mark(worker, "commit")
		s.Pending.Events.Sort(&t.sorter)
		s.Pending.Stimuli.Sort(&t.sorter)
	default:
		t.mark(worker, "move")
		jobs := k.serial
		n -= firstMoveJob
		if n >= len(jobs) {
			jobs, n = k.parallel, n-len(jobs)
		}
		for _, b := range k.batches[jobs[n].from:jobs[n].to] {
			t.workers[worker].move(b)
		}
	}
	t.mark(worker, "")
}

func (w *worker) move(b state.Batch) {
	s := w.tick.s
	w.Bind(b)
	moving := w.ReadFlags(program.Moving)
	switch {
	case s.Avoids(b.Table):
		w.faceSteps(moving)
		w.moveBodies(moving)
	case s.Host.Moves || b.Table.Kind == state.Bodiless:
		w.faceSteps(moving)
	case moving.Any():
		w.takeSteps(moving)
	}
	if turning := w.ReadFlags(program.Turning); turning.Any() {
		batch.CopyFloats(turning, w.Floats(program.FaceX), w.Floats(program.TurnX))
		batch.CopyFloats(turning, w.Floats(program.FaceY), w.Floats(program.TurnY))
		w.Flags(program.Turning).Remove(turning)
	}
}

// faceSteps turns each row the way that it means to go.
func (w *worker) faceSteps(moving batch.Mask) {
	if moving.Empty() {
		return
	}
	stepX, stepY := w.Floats(program.StepX), w.Floats(program.StepY)
	moving.Remove(batch.Equal(batch.Equal(moving, stepX, &state.NoFloats), stepY, &state.NoFloats))
	batch.CopyFloats(moving, w.Floats(program.FaceX), stepX)
	batch.CopyFloats(moving, w.Floats(program.FaceY), stepY)
}
