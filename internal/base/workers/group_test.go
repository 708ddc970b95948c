package workers

import (
	"runtime"
	"slices"
	"sync"
	"testing"
	"time"
	"weak"
)

func TestEveryJobRunsOnce(t *testing.T) {
	for _, workers := range []int{0, 1, 2, 7} {
		p := New(workers)
		for round := range 2000 {
			// Plain writes, so that the race detector checks both what Run orders and who is who.
			runs, byWorker := make([]int, round%20), make([]int, p.Workers())
			p.Run(len(runs), func(worker, job int) {
				runs[job]++
				byWorker[worker]++
			})
			if slices.ContainsFunc(runs, func(n int) bool { return n != 1 }) {
				t.Fatalf("%d workers: jobs ran %v times", workers, runs)
			}
			if round == 1900 {
				p.Close()
			}
		}
		p.Close()
	}
}

// together runs one job on each worker at the same time.
func together(p *Group, then func(worker, job int)) {
	var arrived sync.WaitGroup
	arrived.Add(p.Workers())
	p.Run(p.Workers(), func(worker, job int) {
		arrived.Done()
		arrived.Wait()
		then(worker, job)
	})
}

func TestParkedWorkersAreWoken(t *testing.T) {
	p := New(4)
	defer p.Close()
	for range 10 {
		done := make([]bool, 4)
		together(p, func(worker, _ int) {
			time.Sleep(time.Duration(worker) * spinFor)
			done[worker] = true
		})
		if slices.Contains(done, false) {
			t.Fatalf("Run returned with %v", done)
		}
		time.Sleep(3 * spinFor)
	}
}

func TestTheLowestPanicReachesTheCaller(t *testing.T) {
	p := New(3)
	defer p.Close()
	for range 200 {
		ran := make([]bool, 30)
		func() {
			defer func() {
				if got := recover(); got != 4 || slices.Contains(ran, false) {
					t.Fatalf("got panic %v after jobs %v", got, ran)
				}
			}()
			p.Run(len(ran), func(_, job int) {
				runtime.Gosched()
				if ran[job] = true; job%5 == 4 {
					panic(job)
				}
			})
		}()
		together(p, func(int, int) {})
	}
}

func eventually(t *testing.T, what string, holds func() bool) {
	t.Helper()
	for range 2000 {
		if runtime.GC(); holds() {
			return
		}
		time.Sleep(time.Millisecond)
	}
	t.Fatal("never: " + what)
}

func TestNothingLeaks(t *testing.T) {
	const workers = 50 // more than earlier tests can have left on their way out
	before := runtime.NumGoroutine()
	ended := func() bool { return runtime.NumGoroutine() <= before }
	p := New(workers)
	if p.Run(1, func(int, int) {}); p.crew != nil {
		t.Error("one job started goroutines")
	}
	captured := new([workers]int)
	held := weak.Make(captured)
	together(p, func(_, job int) { captured[job]++ })
	eventually(t, "the job is released", func() bool { return held.Value() == nil })
	p.Close()
	eventually(t, "a closed group ends", ended)
	together(New(workers), func(int, int) {})
	eventually(t, "a dropped group ends", ended)
}

func TestRunDoesNotAllocate(t *testing.T) {
	p := New(3)
	defer p.Close()
	if n := testing.AllocsPerRun(200, func() { p.Run(8, func(int, int) {}) }); n != 0 {
		t.Errorf("%v allocations", n)
	}
}

func BenchmarkRun(b *testing.B) {
	p := New(2)
	defer p.Close()
	for b.Loop() {
		p.Run(16, func(int, int) {})
	}
}

func TestAnIdleGroupRestsAndStartsAgain(t *testing.T) {
	const workers = 50
	before := runtime.NumGoroutine()
	p := New(workers)
	defer p.Close()
	p.restAfter = 5 * time.Millisecond
	rested := make(chan bool, 3)
	p.OnRest(func() { rested <- true })
	for range 3 {
		together(p, func(int, int) {})
		<-rested
		eventually(t, "an idle group ends", func() bool { return runtime.NumGoroutine() <= before })
	}
}
