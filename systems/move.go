package systems

import (
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/engine/move"
)

// Serving the path queue and sorting the tick's output are each one goroutine's work, so they run as
// jobs of their own beside movement.
const (
	serveJob = iota
	sortJob
	firstMoveJob
)

// partsAJob is how many parts of the crowd are worth handing to another core.
const partsAJob = jobRows / batch.Size

// move spreads the passes of package move's Commit over the workers.
func (t *Tick) move() {
	k, moves := &t.work, t.s.Move
	t.mark(0, "move")
	k.parts = moves.StartCommit(&t.s.Sorter)
	if k.parts > 0 {
		t.spread(k.partJobs(), k.runCopy)
		moves.SortBodies()
	}
	t.spread(firstMoveJob+k.partJobs()+len(k.serial)+len(k.parallel), k.runMove)
	t.helpers.engaged = nil
	t.mark(0, "commit")
	moves.EndCommit()
}

func (k *work) partJobs() int { return (k.parts + partsAJob - 1) / partsAJob }

func (k *work) partJob(n int) job { return job{n * partsAJob, min((n+1)*partsAJob, k.parts)} }

func (t *Tick) copyJob(worker, n int) {
	t.mark(worker, "move")
	for j := t.work.partJob(n); j.from < j.to; j.from++ {
		t.s.Move.CopyBodies(j.from)
	}
	t.mark(worker, "")
}

func (t *Tick) moveJob(worker, n int) {
	switch n {
	case serveJob:
		t.mark(worker, "paths")
		t.s.Move.ServePaths()
	case sortJob:
		t.mark(worker, "commit")
		t.s.World.Pending.Events.Sort(&t.sorter)
		t.s.World.Pending.Stimuli.Sort(&t.sorter)
	default:
		t.mark(worker, "move")
		t.worker(worker).moveJob(n - firstMoveJob)
	}
	t.mark(worker, "")
}

// moveJob counts the jobs of bodies first, and then those of all brains.
func (w *worker) moveJob(n int) {
	k := &w.tick.work
	if n < k.partJobs() {
		for j := k.partJob(n); j.from < j.to; j.from++ {
			w.Mover.CommitBodies(j.from)
		}
		return
	}
	jobs, n := k.serial, n-k.partJobs()
	if n >= len(jobs) {
		jobs, n = k.parallel, n-len(jobs)
	}
	for _, b := range k.batches[jobs[n].from:jobs[n].to] {
		move.Commit(b)
	}
}
