package atlas

import (
	"container/heap"
	"math"
)

// Paths is the cheapest path of one walker from everywhere to a goal. Its nodes are half a tile apart, which takes in the
// middle of every gap, and it steps in 16 directions, so a path over open ground is within 3% of the straight line.
type Paths struct {
	*Map
	walker *Walker
	// ground is the cost at each node, or 0 where the walker does not fit.
	ground []float64
	best   []Path
}

// Path has a cost, and a length in which a link counts for its weight.
type Path struct{ Cost, Length float64 }

var nowhere = Path{math.Inf(1), math.Inf(1)}

// Search finds the paths to a goal, through the doors that open for the walker and no others.
func (m *Map) Search(w *Walker, goal Place) *Paths {
	count := len(m.Floors) * 4 * m.Width * m.Height
	p := &Paths{m, w, make([]float64, count), make([]Path, count)}
	for n := range count {
		if p.best[n] = nowhere; m.Fits(w, p.place(n), max(w.Clearance, 0.01), w.Opens) {
			p.ground[n] = p.groundAt(p.place(n))
		}
	}
	arrivals := map[int][]crossing{}
	for _, l := range m.Links {
		for side, end := range l.Ends {
			if from, to := p.landing(end), p.landing(l.Ends[1-side]); w.MayCross(l, side) && from >= 0 && to >= 0 {
				arrivals[to] = append(arrivals[to], crossing{from, w.Weight(l)})
			}
		}
	}
	var open queue
	offer := func(n int, path Path) {
		if path.Cost < p.best[n].Cost {
			p.best[n] = path
			heap.Push(&open, entry{n, path.Cost})
		}
	}
	if n := p.nearest(goal); n >= 0 {
		offer(n, Path{})
	}
	for len(open) > 0 {
		e := heap.Pop(&open).(entry)
		here := p.best[e.node]
		if e.cost > here.Cost {
			continue
		}
		for _, c := range arrivals[e.node] {
			offer(c.from, Path{here.Cost + c.weight, here.Length + c.weight})
		}
		for _, s := range steps {
			if next := p.step(e.node, s); next >= 0 {
				offer(next, Path{here.Cost + s.length*(p.ground[e.node]+p.ground[next])/2, here.Length + s.length})
			}
		}
	}
	return p
}

// From is the path from a place, if there is one.
func (p *Paths) From(at Place) (Path, bool) {
	if n := p.nearest(at); n >= 0 && p.best[n] != nowhere {
		return p.best[n], true
	}
	return nowhere, false
}

type crossing struct {
	from   int
	weight float64
}

func (p *Paths) place(n int) Place {
	across, down := 2*p.Width, 2*p.Height
	return Place{float64(n%across) / 2, float64(n/across%down) / 2, n / across / down}
}

// groundAt is the mean cost of the tiles that meet at a node.
func (p *Paths) groundAt(at Place) (cost float64) {
	for _, d := range [...][2]float64{{-0.1, -0.1}, {0.1, -0.1}, {-0.1, 0.1}, {0.1, 0.1}} {
		cost += p.Passage(p.walker, Place{at.X + d[0], at.Y + d[1], at.Floor}).Cost / 4
	}
	return cost
}

// node is -1 unless the walker fits there.
func (p *Paths) node(x, y, floor int) int {
	n := (floor*2*p.Height+y)*2*p.Width + x
	if x < 0 || y < 0 || x >= 2*p.Width || y >= 2*p.Height || p.ground[n] == 0 {
		return -1
	}
	return n
}

// span is the width, in tiles, of the narrowest gap that the walker fits.
func (p *Paths) span() int { return max(int(math.Ceil(2*p.walker.Clearance)), 1) }

// nearest is the node that stands for a place where the walker fits: the middle of the square of tiles that it is in.
func (p *Paths) nearest(at Place) int {
	if !p.Fits(p.walker, at, p.walker.Clearance, p.walker.Opens) {
		return -1
	}
	shift := float64(p.span()-1) / 2
	return p.node(2*int(at.X-shift)+p.span(), 2*int(at.Y-shift)+p.span(), at.Floor)
}

// landing is where the walker uses an end of a link: the middle of the nearest square of open tiles that holds it.
func (p *Paths) landing(end Place) (best int) {
	best, span := -1, p.span()
	for n := range span * span {
		node := p.node(2*(int(end.X)-n%span)+span, 2*(int(end.Y)-n/span)+span, end.Floor)
		if node >= 0 && (best < 0 || p.place(node).Distance(end) < p.place(best).Distance(end)) {
			best = node
		}
	}
	return best
}

type step struct {
	x, y   int
	length float64
}

var steps = func() (all []step) {
	for n := range 25 {
		if x, y := n%5-2, n/5-2; x%2 != 0 || y%2 != 0 {
			all = append(all, step{x, y, math.Hypot(float64(x), float64(y)) / 2})
		}
	}
	return all
}()

// step is -1 unless the walker fits at every node in the box of its ends.
func (p *Paths) step(from int, s step) int {
	across := 2 * p.Width
	x, y, floor := from%across, from/across%(2*p.Height), from/across/(2*p.Height)
	for row := min(y, y+s.y); row <= max(y, y+s.y); row++ {
		for column := min(x, x+s.x); column <= max(x, x+s.x); column++ {
			if p.node(column, row, floor) < 0 {
				return -1
			}
		}
	}
	return from + s.y*across + s.x
}

type entry struct {
	node int
	cost float64
}

type queue []entry

func (q queue) Len() int           { return len(q) }
func (q queue) Less(i, j int) bool { return q[i].cost < q[j].cost }
func (q queue) Swap(i, j int)      { q[i], q[j] = q[j], q[i] }
func (q *queue) Push(e any)        { *q = append(*q, e.(entry)) }

func (q *queue) Pop() any {
	last := (*q)[len(*q)-1]
	*q = (*q)[:len(*q)-1]
	return last
}
