// Package workers runs short bursts of jobs on a fixed set of goroutines.
package workers

import "runtime"

// Group is a set of workers. Run and Close must be called from one goroutine at a time, and never
// from a job. A Group that becomes unreachable closes itself.
type Group struct {
	workers int
	closed  bool
	crew    *crew // nil until the first parallel Run; it must not point back, or the Group would never be collected
	cleanup runtime.Cleanup
}

// New returns a group of at least one worker. It starts no goroutine yet.
func New(workers int) *Group { return &Group{workers: max(workers, 1)} }

// Workers is the number of workers, the caller of Run included.
func (g *Group) Workers() int { return g.workers }

// Run calls do once for each job in [0, jobs) and waits for them all. The caller is worker 0.
// If jobs panic, Run panics with the value of the lowest, once none is running.
func (g *Group) Run(jobs int, do func(worker, job int)) {
	if jobs <= 1 || g.workers == 1 || g.closed {
		for job := range jobs {
			do(0, job)
		}
		return
	}
	if g.crew == nil {
		g.crew = startCrew(g.workers)
		g.cleanup = runtime.AddCleanup(g, (*crew).stop, g.crew)
	}
	g.crew.run(jobs, do)
	runtime.KeepAlive(g)
}

// Close ends the group's goroutines. Later Runs do all their jobs on the caller.
func (g *Group) Close() {
	if g.crew != nil {
		g.cleanup.Stop()
		g.crew.stop()
	}
	g.crew, g.closed = nil, true
}
