package sense

import (
	"slices"
	"sync"
	"sync/atomic"

	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/engine/state"
	"github.com/throng/throng/internal/space/tiles"
)

// The distance between places on two floors is the least sum of straight lines to, between and from the ends of links.
// A link has no length. Like walls, it does not matter who may use it, which way it leads or whether it is shut.
//
// A table of all pairs of links would have to be made again for each stair that is built. So each measure goes from floor
// to floor instead, and keeps only the few best arrivals on each floor between.

// keptArrivals is how many that is. The result is exact while no floor between has more links to arrive by.
const keptArrivals = 8

// floorSet has a bit for each floor.
type floorSet [tiles.MaxFloors / 64]uint64

func (s *floorSet) has(floor int) bool { return s[floor/64]>>(floor%64)&1 != 0 }
func (s *floorSet) add(floor int)      { s[floor/64] |= 1 << (floor % 64) }

// passage is the links that join one floor to another.
type passage struct {
	to int
	// beyond is the floors that it leads on to without coming back.
	beyond floorSet
	ends   []passageEnds
}

// passageEnds are those of one link, each within its floor.
type passageEnds struct{ near, far grid.Point }

// passages lists those from each floor, for one version of the links. The first worker that asks works them out.
type passages struct {
	from [][]passage
	// version is one more than that of the links, or 0.
	version atomic.Uint64
	mutex   sync.Mutex
}

func (p *passages) update(w *state.World) {
	version := uint64(w.Links.Version()) + 1
	if p.version.Load() == version {
		return
	}
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if p.version.Load() == version {
		return
	}
	p.from = make([][]passage, w.Floors.Count())
	for _, link := range w.Links.All() {
		a, floorA := w.Floors.Local(link.Ends[0])
		b, floorB := w.Floors.Local(link.Ends[1])
		if floorA != floorB && link.Kind() >= 0 {
			p.add(floorA, floorB, passageEnds{a, b})
			p.add(floorB, floorA, passageEnds{b, a})
		}
	}
	for floor := range p.from {
		p.findBeyond(floor)
	}
	p.version.Store(version)
}

func (p *passages) add(from, to int, ends passageEnds) {
	n := slices.IndexFunc(p.from[from], func(known passage) bool { return known.to == to })
	if n < 0 {
		n, p.from[from] = len(p.from[from]), append(p.from[from], passage{to: to})
	}
	p.from[from][n].ends = append(p.from[from][n].ends, ends)
}

func (p *passages) findBeyond(floor int) {
	own := p.from[floor]
	for n := range own {
		if earlier := slices.IndexFunc(own[:n], func(e passage) bool { return e.beyond.has(own[n].to) }); earlier >= 0 {
			own[n].beyond = own[earlier].beyond
		} else {
			p.flood(&own[n].beyond, own[n].to, floor)
		}
	}
}

func (p *passages) flood(reached *floorSet, floor, avoided int) {
	reached.add(floor)
	for n := range p.from[floor] {
		if next := p.from[floor][n].to; next != avoided && !reached.has(next) {
			p.flood(reached, next, avoided)
		}
	}
}

// arrival is a place on a floor, and the distance to it. estimate adds the line to the destination, as if that were on
// this floor. One that is fresh has yet to be gone on from.
type arrival struct {
	at                 grid.Point
	distance, estimate float32
	fresh              bool
}

// arrivals is the best of those on one floor.
type arrivals struct {
	best   [keptArrivals]arrival
	count  int
	queued bool
}

// offer reports whether an arrival is kept.
func (list *arrivals) offer(a arrival) bool {
	rival := 0
	for n, known := range list.best[:list.count] {
		if known.at == a.at {
			return list.replace(n, a)
		}
		if known.estimate > list.best[rival].estimate {
			rival = n
		}
	}
	if list.count == keptArrivals {
		return list.replace(rival, a)
	}
	list.best[list.count] = a
	list.count++
	return true
}

func (list *arrivals) replace(n int, a arrival) bool {
	better := a.estimate < list.best[n].estimate
	if better {
		list.best[n] = a
	}
	return better
}

// takeFresh appends the arrivals that are fresh, which they then no longer are.
func (list *arrivals) takeFresh(dst []arrival) []arrival {
	for n := range list.best[:list.count] {
		if a := &list.best[n]; a.fresh {
			a.fresh, dst = false, append(dst, *a)
		}
	}
	list.queued = false
	return dst
}

// floorSearch is one goroutine's scratch for measuring across floors.
type floorSearch struct {
	// on is indexed by floor. queue lists the floors that have had fresh arrivals.
	on    []arrivals
	queue []int

	first, last int
	start, goal grid.Point
	least       float32
}

// across is the distance between two points on different floors. Where no links join those it is the largest number.
func (s *Sensor) across(from, to grid.Point) float32 {
	w, passages, search := s.visit.W, &s.world.passages, &s.floorSearch
	passages.update(w)
	start, first := w.Floors.Local(from)
	goal, last := w.Floors.Local(to)
	// It always goes upward, so that the distance is the same both ways.
	if first > last {
		start, first, goal, last = goal, last, start, first
	}
	if len(search.on) != len(passages.from) {
		search.on = make([]arrivals, len(passages.from))
	}
	search.first, search.last, search.start, search.goal = first, last, start, goal
	search.least, search.queue = fmath.Largest, search.queue[:0]
	search.goOn(passages.from[first], []arrival{{at: start}})
	var room [keptArrivals]arrival
	for n := 0; n < len(search.queue); n++ {
		floor := search.queue[n]
		search.goOn(passages.from[floor], search.on[floor].takeFresh(room[:0]))
	}
	for _, floor := range search.queue {
		search.on[floor].count = 0
	}
	return search.least
}

// goOn takes each link of a floor that leads toward the goal, from the best of some arrivals on it.
func (s *floorSearch) goOn(passages []passage, from []arrival) {
	// Whatever arrival a way goes through, it is at least detour longer than the line from the start.
	detour := float32(fmath.Largest)
	for k := range from {
		detour = fmath.Min(detour, from[k].distance-tiles.Distance(s.start, from[k].at))
	}
	for n := range passages {
		p := &passages[n]
		if p.to == s.first || !p.beyond.has(s.last) {
			continue
		}
		toBeat := s.toBeat(p.to)
		for _, ends := range p.ends {
			rest := tiles.Distance(ends.far, s.goal)
			if detour+tiles.Distance(s.start, ends.near)+rest >= toBeat {
				continue
			}
			distance := s.least
			for k := range from {
				distance = fmath.Min(distance, fmath.Add(from[k].distance, tiles.Distance(from[k].at, ends.near)))
			}
			if distance < s.least {
				s.arrive(p.to, arrival{ends.far, distance, fmath.Add(distance, rest), true})
				toBeat = s.toBeat(p.to)
			}
		}
	}
}

// toBeat is the estimate below which an arrival on a floor may be kept.
func (s *floorSearch) toBeat(floor int) (estimate float32) {
	if floor == s.last {
		return s.least
	} else if s.on[floor].count < keptArrivals {
		return fmath.Largest
	}
	for n := range keptArrivals {
		estimate = fmath.Max(estimate, s.on[floor].best[n].estimate)
	}
	return estimate
}

func (s *floorSearch) arrive(floor int, a arrival) {
	if floor == s.last {
		s.least = fmath.Min(s.least, a.estimate)
	} else if list := &s.on[floor]; list.offer(a) && !list.queued {
		list.queued, s.queue = true, append(s.queue, floor)
	}
}
