// Package pool runs short bursts of jobs on a fixed set of goroutines.
package pool

import "runtime"

// Pool is a set of workers. Run and Close must be called from one goroutine at a time, and never
// from a job. A Pool that becomes unreachable closes itself.
type Pool struct {
	workers int
	closed  bool
	crew    *crew // nil until the first parallel Run; it must not point back, or the Pool would never be collected
	cleanup runtime.Cleanup
}

// New returns a pool of at least one worker. It starts no goroutine yet.
func New(workers int) *Pool { return &Pool{workers: max(workers, 1)} }

// Workers is the number of workers, the caller of Run included.
func (p *Pool) Workers() int { return p.workers }

// Run calls do once for each job in [0, jobs) and waits for them all. The caller is worker 0.
// If jobs panic, Run panics with the value of the lowest, once none is running.
func (p *Pool) Run(jobs int, do func(worker, job int)) {
	if jobs <= 1 || p.workers == 1 || p.closed {
		for job := range jobs {
			do(0, job)
		}
		return
	}
	if p.crew == nil {
		p.crew = startCrew(p.workers)
		p.cleanup = runtime.AddCleanup(p, (*crew).stop, p.crew)
	}
	p.crew.run(jobs, do)
	runtime.KeepAlive(p)
}

// Close ends the pool's goroutines. Later Runs do all their jobs on the caller.
func (p *Pool) Close() {
	if p.crew != nil {
		p.cleanup.Stop()
		p.crew.stop()
	}
	p.crew, p.closed = nil, true
}
