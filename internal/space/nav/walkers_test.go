package nav

import (
	"slices"
	"testing"

	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/space/tiles"
)

// walker uses a queue as the engine does.
type walker struct {
	at, routedTo grid.Point
	path         []grid.Point
	waiting      bool
	arrived      bool
	waited       int
}

type party struct {
	t       testing.TB
	g       *grid.Grid
	q       *Queue
	scratch Scratch
	walkers []walker
	speed   float32
	reach   float32
	arrived int
	shared  int // answers that were a flow field
}

func (p *party) tick(goal func(i int) grid.Point) {
	for i := range p.walkers {
		if !p.walkers[i].arrived {
			p.act(uint32(i), &p.walkers[i], goal(i))
		}
	}
	p.q.Serve(func(actor uint32, path []grid.Point, ok bool) {
		w := &p.walkers[actor]
		if !ok || !w.waiting {
			p.t.Fatalf("walker %d, at %v, got ok = %v while waiting = %v", actor, w.at, ok, w.waiting)
		}
		if len(path) == 0 {
			p.shared++
		}
		w.path, w.waiting = slices.Clone(path), false
	})
}

func (p *party) act(actor uint32, w *walker, goal grid.Point) {
	far := tiles.Distance(w.at, goal)
	if far <= p.reach {
		w.arrived = true
		p.arrived++
		p.q.Cancel(actor)
		return
	}
	if len(w.path) == 0 && !w.waiting || tiles.Distance(w.routedTo, goal) > max(0.5, far/4) {
		way, v := p.q.Route(&p.scratch, w.at, goal, p.reach)
		w.routedTo, w.waiting, w.path = goal, v == Later, append(w.path[:0], way)
		switch {
		case v == Later:
			p.q.Request(actor, w.at, goal, p.reach)
		case v == NoWay || way == w.at || !p.g.Clear(w.at, way):
			p.t.Fatalf("%v to %v: verdict %d, way %v", w.at, goal, v, way)
		default:
			p.q.Cancel(actor)
		}
	}
	if w.waiting {
		w.waited++
		return
	}
	next := w.path[0]
	if dx, dy, arrives := fmath.Steer(w.at.X, w.at.Y, next.X, next.Y, p.speed); !arrives {
		next = grid.Point{X: w.at.X + dx, Y: w.at.Y + dy}
	}
	if w.at, _ = p.g.Slide(w.at, next); w.at == w.path[0] {
		w.path = w.path[1:]
	}
}

// finish runs until everyone has arrived.
func (p *party) finish(ticks int, before func(tick int), goal func(i int) grid.Point) {
	p.t.Helper()
	for tick := 0; p.arrived < len(p.walkers); tick++ {
		if tick == ticks {
			i := slices.IndexFunc(p.walkers, func(w walker) bool { return !w.arrived })
			p.t.Fatalf("%d of %d arrived; %+v is still bound for %v", p.arrived, len(p.walkers), p.walkers[i], goal(i))
		}
		before(tick)
		p.tick(goal)
	}
}
