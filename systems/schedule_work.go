package systems

import (
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/engine/brain"
	"github.com/throng/throng/internal/engine/eval"
	"github.com/throng/throng/internal/engine/move"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/sense"
	"github.com/throng/throng/internal/engine/sim"
	"github.com/throng/throng/internal/engine/state"
)

// steps is a set of the steps that a brain runs.
type steps uint8

const (
	abort steps = 1 << iota
	perceive
	think
	act
)

// jobRows is the least number of rows worth handing to another core. A smaller world is one job, and
// starts no goroutine.
const jobRows = 1024

// work is the batches of one tick, cut into jobs.
type work struct {
	// batches holds every batch that has a brain.
	batches []state.Batch
	// serial and parallel are ranges of batches.
	serial, parallel []job
	// contested is set if some behavior claims its goal, which puts a barrier between Think and Act.
	contested bool
	// choosing is set if some bodies may choose places that others leave free.
	choosing bool
	indexes  []*program.IndexKey
	// inUse is indexed by the number of an index, and marks those in indexes.
	inUse   []bool
	buckets []bucketJob

	// parts is the number of batches in the crowd.
	parts int

	steps steps
	// These are bound once, so that handing them to the workers does not allocate.
	runBrains, runBucket, runCopy, runMove func(worker, job int)
}

type job struct{ from, to int }

type bucketJob struct {
	index  *sense.Index
	bucket int
}

// worker is what one goroutine needs to run brains.
type worker struct {
	eval.Context
	tick   *Tick
	number int
	outbox state.Outbox
	brain  *brain.Archetype

	thinker thinker
}

func (k *work) bind(t *Tick) {
	k.runBrains = func(worker, n int) { t.worker(worker).run(k.parallel[n]) }
	k.runBucket = func(worker, n int) {
		t.mark(worker, "index")
		t.s.Sense.BuildIndex(k.buckets[n].index, k.buckets[n].bucket)
		t.mark(worker, "")
	}
	k.runCopy, k.runMove = t.copyJob, t.moveJob
}

func (k *work) plan(s *sim.Sim) {
	k.batches, k.serial, k.parallel, k.indexes = k.batches[:0], k.serial[:0], k.parallel[:0], k.indexes[:0]
	k.contested, k.inUse = false, append(k.inUse[:0], make([]bool, len(s.Program.Indexes.All))...)
	k.choosing = false
	rows := jobRows
	for n, t := range s.World.Tables {
		a := s.Brains[n]
		if a == nil || t.Len() == 0 {
			continue
		}
		k.prepare(s, t, a)
		for b := range t.Batches() {
			at := len(k.batches)
			k.batches = append(k.batches, b)
			switch {
			case a.Needs.Serial:
				k.serial, rows = append(k.serial, job{at, at + 1}), jobRows
				continue
			case rows >= jobRows:
				k.parallel, rows = append(k.parallel, job{at, at}), 0
			}
			k.parallel[len(k.parallel)-1].to++
			rows += min(t.Len()-b.Block*batch.Size, batch.Size)
		}
	}
}

// prepare gives a table the columns that depend on the map and the host rather than on the config.
func (k *work) prepare(s *sim.Sim, t *state.Table, a *brain.Archetype) {
	if a.Needs.Walks {
		move.ProvideColumns(t, len(s.Detail.Bands) > 0)
	}
	if len(a.Pool)+len(a.Memories) > 0 {
		s.Move.PrepareDoors(t, a.Needs.Walks)
	}
	if len(s.Detail.Bands) > 0 {
		t.AddWords(program.LastRun)
	}
	if a.Needs.Occupied && t.HasBodies() {
		move.ProvideHolds(t, a.Needs.PlaceHolds)
		k.choosing = true
	}
	k.contested = k.contested || a.Claims
	for _, key := range a.Needs.Indexes {
		if !k.inUse[key.Number] {
			k.indexes, k.inUse[key.Number] = append(k.indexes, key), true
		}
	}
}

// spread runs jobs on all workers, unless the world is too small to gain by it.
func (t *Tick) spread(jobs int, do func(worker, job int)) {
	t.mark(0, "")
	if t.s.World.ECS.Len() > jobRows && t.group.Shares(jobs) {
		t.engageHelpers()
		t.group.Run(jobs, do)
		return
	}
	for n := range jobs {
		do(0, n)
	}
}

func (t *Tick) buildIndexes() {
	k := &t.work
	if k.choosing {
		t.s.Move.IndexOccupied(false)
	}
	k.buckets = k.buckets[:0]
	for _, key := range k.indexes {
		index, parts := t.s.Sense.PrepareIndex(key)
		for part := range parts {
			k.buckets = append(k.buckets, bucketJob{index, part})
		}
	}
	t.spread(len(k.buckets), k.runBucket)
	if len(k.buckets) > 0 && t.s.World.ECS.Len() > cachedRows {
		t.mark(0, "index")
		t.s.World.WarmDirectory()
	}
}

func (t *Tick) runBrains(steps steps) {
	k := &t.work
	k.steps = steps
	if t.inline {
		t.own.run(job{0, len(k.batches)})
	} else {
		for _, j := range k.serial {
			t.own.run(j)
		}
		t.spread(len(k.parallel), k.runBrains)
	}
	t.mark(0, "commit")
	t.s.World.Pending.AddColumns()
	for _, w := range t.helpers.engaged {
		w.outbox.AddColumns()
		t.s.World.Pending.Take(&w.outbox)
	}
	t.helpers.engaged = nil
	t.mark(0, "")
}

// run takes each batch of a job through the steps that are asked for.
func (w *worker) run(j job) {
	t, k := w.tick, &w.tick.work
	w.Unwanted = t.s.World.Host.Unwanted
	for n := j.from; n < j.to; n++ {
		w.Bind(k.batches[n])
		w.brain = t.s.Brains[w.Table.Index()]
		w.lookAhead()
		if k.steps&abort != 0 {
			t.mark(w.number, "abort")
			w.wake()
		}
		w.findLate(*w.Flags(program.Awake))
		if k.steps&abort != 0 {
			w.abort()
		}
		awake := *w.Flags(program.Awake)
		if k.steps&perceive != 0 {
			t.mark(w.number, "perceive")
			w.perceive(awake)
		}
		if k.steps&think != 0 && awake.Any() {
			t.mark(w.number, "think")
			w.think(awake)
		}
		if k.steps&act != 0 {
			t.mark(w.number, "act")
			w.act(awake)
		}
	}
	w.Ahead.Clear()
	t.mark(w.number, "")
}
