// Package workers runs short bursts of jobs on a fixed set of goroutines.
package workers

import (
	"runtime"
	"sync"
	"time"
	"weak"
)

// restAfter is how long a group keeps its goroutines with nothing to do. It outlasts a tick at the slowest rate.
const restAfter = 2 * time.Second

// Group is a set of workers. Run and Close must be called from one goroutine at a time, and never
// from a job. A Group that is idle or unreachable ends its goroutines, and the next Run starts them again.
type Group struct {
	workers   int
	closed    bool
	restAfter time.Duration

	// mutex guards the rest from the goroutine of idle, and is held for all of a parallel Run.
	mutex   sync.Mutex
	crew    *crew // nil at rest; it must not point back, or the Group would never be collected
	cleanup runtime.Cleanup
	idle    *time.Timer
	onRest  func()
}

// New returns a group of at least one worker. It starts no goroutine yet.
func New(workers int) *Group { return &Group{workers: max(workers, 1), restAfter: restAfter} }

// Workers is the number of workers, the caller of Run included.
func (g *Group) Workers() int { return g.workers }

// Shares reports whether a Run of so many jobs may use any worker but the caller.
func (g *Group) Shares(jobs int) bool { return jobs > 1 && g.workers > 1 && !g.closed }

// OnRest sets what is called each time that the goroutines end, on any goroutine but never during a parallel Run.
func (g *Group) OnRest(release func()) {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	g.onRest = release
}

// Run calls do once for each job in [0, jobs) and waits for them all. The caller is worker 0.
// If jobs panic, Run panics with the value of the lowest, once none is running.
func (g *Group) Run(jobs int, do func(worker, job int)) {
	if !g.Shares(jobs) {
		for job := range jobs {
			do(0, job)
		}
		return
	}
	g.mutex.Lock()
	defer g.mutex.Unlock()
	if g.crew == nil {
		g.start()
	}
	defer g.idle.Reset(g.restAfter)
	g.crew.run(jobs, do)
}

func (g *Group) start() {
	g.crew = startCrew(g.workers)
	g.cleanup = runtime.AddCleanup(g, (*crew).stop, g.crew)
	// The timer must not keep the group, and through onRest a whole world, from being collected.
	self := weak.Make(g)
	g.idle = time.AfterFunc(g.restAfter, func() {
		if g := self.Value(); g != nil {
			g.rest()
		}
	})
}

func (g *Group) rest() {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	if g.crew == nil {
		return
	}
	g.idle.Stop()
	g.cleanup.Stop()
	g.crew.stop()
	g.crew = nil
	if g.onRest != nil {
		g.onRest()
	}
}

// Close ends the group's goroutines. Later Runs do all their jobs on the caller.
func (g *Group) Close() {
	g.closed = true
	g.rest()
}
