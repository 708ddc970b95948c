package workers

import (
	"runtime"
	"sync"
	"sync/atomic"
)

// crew is the state that a group shares with its goroutines.
type crew struct {
	// untaken counts down as jobs are taken, and below zero when there is none. A worker reads do
	// and jobs only while it holds a job, so one that wakes late cannot see a Run that is over.
	untaken    atomic.Int64
	unfinished atomic.Int64
	stopped    atomic.Bool
	do         func(worker, job int)
	jobs       int
	waiters    []waiter // by worker

	failure   sync.Mutex
	failedJob int
	panicked  any
}

func startCrew(workers int) *crew {
	c := &crew{waiters: make([]waiter, workers)}
	cores := min(runtime.GOMAXPROCS(0), runtime.NumCPU())
	for i := range c.waiters {
		// Spinning pays only on a core that no other worker needs.
		c.waiters[i] = waiter{bell: make(chan struct{}, 1), spins: cores > 1 && i < cores}
	}
	for worker := 1; worker < workers; worker++ {
		go c.serve(worker)
	}
	return c
}

func (c *crew) run(jobs int, do func(worker, job int)) {
	c.do, c.jobs = do, jobs
	c.unfinished.Store(int64(jobs))
	c.untaken.Store(int64(jobs))
	for worker := 1; worker < min(jobs, len(c.waiters)); worker++ {
		c.waiters[worker].wake()
	}
	defer c.finish() // deferred so that no job outlives a Run that runtime.Goexit ends
	c.work(0)
}

func (c *crew) finish() {
	c.work(0)
	c.waiters[0].await(func() bool { return c.unfinished.Load() == 0 })
	panicked := c.panicked
	c.do, c.panicked = nil, nil
	if panicked != nil {
		panic(panicked)
	}
}

func (c *crew) serve(worker int) {
	for !c.stopped.Load() {
		c.work(worker)
		c.waiters[worker].await(func() bool { return c.untaken.Load() > 0 || c.stopped.Load() })
	}
}

func (c *crew) stop() {
	c.stopped.Store(true)
	for worker := range c.waiters {
		c.waiters[worker].wake()
	}
}

// work does jobs until there is none to take.
func (c *crew) work(worker int) {
	for c.untaken.Load() > 0 {
		c.workUntilPanic(worker)
	}
}

func (c *crew) workUntilPanic(worker int) {
	var job int
	var taken int64
	defer func() {
		if value := recover(); value != nil {
			c.fail(job, value)
		}
		if taken > 0 && c.unfinished.Add(-taken) == 0 {
			c.waiters[0].wake()
		}
	}()
	for left := c.untaken.Add(-1); left >= 0; left = c.untaken.Add(-1) {
		job = c.jobs - 1 - int(left)
		taken++
		c.do(worker, job)
	}
}

func (c *crew) fail(job int, value any) {
	c.failure.Lock()
	defer c.failure.Unlock()
	if c.panicked == nil || job < c.failedJob {
		c.failedJob, c.panicked = job, value
	}
}
