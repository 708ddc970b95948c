package workers

import (
	"runtime"
	"sync/atomic"
	"time"
)

const (
	// spinFor outlasts the serial stretches within a tick, but not the rest between two frames.
	spinFor       = 400 * time.Microsecond
	pollsPerYield = 4096
)

// waiter lets one goroutine wait for a condition that others make true.
type waiter struct {
	parked atomic.Bool
	bell   chan struct{} // whoever else clears parked sends exactly once
	spins  bool
}

// await returns once it has seen ready hold.
func (w *waiter) await(ready func() bool) {
	for !ready() && !(w.spins && spin(ready)) {
		w.parked.Store(true)
		if !ready() || !w.parked.CompareAndSwap(true, false) {
			<-w.bell
		}
	}
}

// wake must follow the change that makes the waiter's condition true. It never blocks.
func (w *waiter) wake() {
	if w.parked.Load() && w.parked.CompareAndSwap(true, false) {
		w.bell <- struct{}{}
	}
}

func spin(ready func() bool) bool {
	for start := time.Now(); time.Since(start) < spinFor; runtime.Gosched() {
		for range pollsPerYield {
			if ready() {
				return true
			}
		}
	}
	return false
}
