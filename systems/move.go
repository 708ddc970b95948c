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
	frame := max(t.s.World.Frame, 1)
	t.endFrame()
	t.indexBodies(frame)
	t.spread(firstMoveJob+t.bodies.jobs()+len(t.work.serial)+len(t.work.parallel), t.work.runMove)
	t.mark(0, "commit")
	carry(t.s)
	t.s.World.Changed()
}

func (t *Tick) moveJob(worker, n int) {
	s := t.s
	switch n {
	case serveJob:
		t.mark(worker, "paths")
		t.paths.serve(s)
	case sortJob:
		t.mark(worker, "commit")
		s.World.Pending.Events.Sort(&t.sorter)
		s.World.Pending.Stimuli.Sort(&t.sorter)
	default:
		t.mark(worker, "move")
		t.workers[worker].moveJob(n - firstMoveJob)
	}
	t.mark(worker, "")
}

// moveJob counts the jobs of bodies first, and then those of all brains.
func (w *worker) moveJob(n int) {
	c, k := &w.tick.bodies, &w.tick.work
	if n < c.jobs() {
		for j := c.job(n); j.from < j.to; j.from++ {
			w.moveBodies(j.from)
		}
		return
	}
	jobs, n := k.serial, n-c.jobs()
	if n >= len(jobs) {
		jobs, n = k.parallel, n-len(jobs)
	}
	for _, b := range k.batches[jobs[n].from:jobs[n].to] {
		if !w.tick.s.World.Avoids(b.Table) {
			w.move(b)
		}
	}
}

func (w *worker) move(b state.Batch) {
	s := w.tick.s
	w.Bind(b)
	moving := w.ReadFlags(program.Moving)
	switch {
	case s.World.Host.Moves || b.Table.Kind == state.Bodiless:
		w.faceSteps(moving)
	case moving.Any():
		w.takeSteps(moving)
	}
	w.turn()
}

// turn applies the turns that Act has set, which win over the facing of a step.
func (w *worker) turn() {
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
