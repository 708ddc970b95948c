package nav

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/testing/alloctest"
	"github.com/throng/throng/internal/testing/gridtest"
)

func serve(q *Queue) (answers []string) {
	q.Serve(func(actor uint32, path []grid.Point, ok bool) { answers = append(answers, fmt.Sprint(actor, path, ok)) })
	return answers
}

func TestRequestsAreAnsweredInOrder(t *testing.T) {
	g, marks := gridtest.Picture(t, "a#b#d .#.## c..##")
	q := NewQueue(g, 0)
	q.Request(9, marks['a'], marks['b'], 0)
	q.Request(2, marks['a'], marks['d'], 0)
	q.Request(5, marks['a'], marks['b'], 0)
	q.Request(7, marks['c'], marks['d'], 2)
	q.Request(9, marks['a'], marks['c'], 0)
	q.Cancel(5)
	if q.Pending() != 3 {
		t.Errorf("%d pending, want 3", q.Pending())
	}
	want := []string{"9 [{0.5 2.5}] true", "2 [] false", "7 [{2.5 2.5} {2.5 0.5}] true"}
	if got := serve(q); !slices.Equal(got, want) || q.Pending() != 0 {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestASearchOutlastsItsBudgetAndAnyRateOfChange(t *testing.T) {
	for _, restless := range []bool{false, true} {
		g := switchback(96, 24)
		q, ticks := NewQueue(g, 100), 0
		for ; ticks < 500 && len(serve(q)) == 0; ticks++ {
			if ticks == 0 || restless {
				q.Request(1, gridtest.Centre(2, 50), gridtest.Centre(90, 50+ticks%2), 2)
				g.Set(0, 0, 1-g.At(0, 0))
			}
		}
		if ticks < 5 || ticks == 500 {
			t.Errorf("restless = %v: answered after %d ticks", restless, ticks)
		}
	}
}

// disturb makes the same random calls for the same seed.
func disturb(seed uint64, g *grid.Grid, q *Queue) {
	r := rand.New(rand.NewPCG(seed, 4))
	goal := gridtest.Point(r, g)
	for range []int{0, 0, 1, 40}[r.IntN(4)] {
		q.Request(r.Uint32N(200), gridtest.Point(r, g), goal, 1)
	}
	q.Cancel(r.Uint32N(200))
	if p := gridtest.Point(r, g); r.IntN(25) == 0 {
		g.Set(int(p.X), int(p.Y), grid.Cost(r.IntN(2)))
	}
}

func TestARestoredQueueDoesTheSame(t *testing.T) {
	r := rand.New(rand.NewPCG(3, 3))
	var midSearch, fullOfFields bool
	for round := range 30 {
		g, budget := gridtest.Random(r, 60, round%3 == 0), 50+r.IntN(600)
		q := NewQueue(g, budget)
		var twinGrid *grid.Grid
		var twin *Queue
		for tick := range 200 {
			seed := r.Uint64()
			if disturb(seed, g, q); tick%10 == 0 {
				w, h := g.Size()
				twinGrid, _ = grid.FromFunc(w, h, g.At)
				var err error
				if twin, err = RestoreQueue(twinGrid, budget, q.AppendState(nil)); err != nil {
					t.Fatalf("round %d, tick %d: %v", round, tick, err)
				}
				midSearch, fullOfFields = midSearch || q.job.running, fullOfFields || q.live == maxFields
			} else {
				disturb(seed, twinGrid, twin)
			}
			from, to := gridtest.Point(r, g), gridtest.Point(r, g)
			if fmt.Sprint(q.Route(new(Scratch), from, to, 1)) != fmt.Sprint(twin.Route(new(Scratch), from, to, 1)) ||
				!slices.Equal(serve(q), serve(twin)) || !bytes.Equal(q.AppendState(nil), twin.AppendState(nil)) {
				t.Fatalf("round %d, tick %d: the queues differ", round, tick)
			}
		}
	}
	if !midSearch || !fullOfFields {
		t.Errorf("saved mid-search: %v, with every field in use: %v", midSearch, fullOfFields)
	}
}

func TestDamagedStateIsRefusedOrHarmless(t *testing.T) {
	r := rand.New(rand.NewPCG(4, 3))
	g := switchback(40, 10)
	q := NewQueue(g, 60)
	for seed := range uint64(30) {
		disturb(seed, g, q)
		serve(q)
	}
	good := q.AppendState(nil)
	for n := range len(good) {
		if _, err := RestoreQueue(g, 60, good[:n]); err == nil {
			t.Fatalf("took the first %d of %d bytes", n, len(good))
		}
	}
	for range 1500 {
		data := slices.Clone(good)
		data[(r.IntN([]int{100, len(data)}[r.IntN(2)])+len(data)-20)%len(data)] ^= 1 << r.IntN(8)
		if q, err := RestoreQueue(g, 1<<20, data); err == nil {
			for range 3 {
				serve(q)
			}
			if q.Pending() != 0 {
				t.Fatalf("%d requests are never answered", q.Pending())
			}
		}
	}
}

func TestASteadyQueueDoesNotAllocate(t *testing.T) {
	g := switchback(96, 24)
	q, s, n := NewQueue(g, 0), new(Scratch), 0
	tick := func() {
		n++
		for i := range 40 {
			from, to := gridtest.Centre(2*i, 40), gridtest.Centre(90, 1+n%12*8)
			if i%8 == 0 {
				to = gridtest.Centre(2*i+9, 43)
			}
			q.Route(s, from, to, 1)
			q.Request(uint32(n*40+i), from, to, 1)
		}
		q.Serve(func(uint32, []grid.Point, bool) {})
	}
	ticks := func() {
		for range 100 {
			tick()
		}
	}
	if allocs := alloctest.Count(ticks); allocs != 0 {
		t.Errorf("%v allocations in 100 ticks", allocs)
	}
}
