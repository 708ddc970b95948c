package nav

import "github.com/throng/throng/internal/space/tiles"

// crowd is how many requests for one area earn a flow field.
const crowd = 16

// area is the goal's tile or, from far off, its block of 4 x 4 tiles. A field for any goal in an
// area suits every request for that area, walls aside.
func (r *request) area() uint32 {
	const far, block = 32, 1<<24 | 3<<12 | 3
	if tiles.Distance(r.start, r.goal) < far {
		return uint32(tiles.TileOf(r.goal))
	}
	return uint32(tiles.TileOf(r.goal)) | block
}

// locate works out where a request starts and ends, and reports whether there is a way.
func (r *request) locate(m *tiles.Map) (ok bool) {
	r.start, r.goal, ok = ends(m, r.from, r.to, r.tolerance)
	return ok
}

// sort sends each request at a status to wait for the field that suits it, or else for a search.
func (q *Queue) sort(at status) {
	lastGoal, slot, offset := ^tiles.Tile(0), -1, 0
	for i := range q.requests {
		r := &q.requests[i]
		if r.status != at {
			continue
		}
		if at == fresh && !r.locate(q.m) {
			q.move(r, refused)
			continue
		}
		if goal := tiles.TileOf(r.goal); goal != lastGoal {
			lastGoal = goal
			slot, offset = q.closest(goal, func(f *field) bool { return q.m.Connected(f.origin.Centre(), r.goal) })
		}
		if slot >= 0 && q.fields[slot].suits(r.start, r.goal, offset) {
			q.move(r, waiter+status(slot))
		} else if at == fresh {
			q.move(r, alone)
		}
	}
}

// gather starts a field for the crowd that has waited longest, if a slot can be had.
func (q *Queue) gather() {
	f := q.vacancy()
	if f == nil {
		return
	}
	for i := range q.requests {
		r := &q.requests[i]
		if r.status != alone || q.areas.Get(r.area()) < crowd {
			continue
		}
		origin := tiles.TileOf(r.goal)
		if slot, offset := q.closest(origin, func(*field) bool { return true }); slot < 0 || offset > 0 {
			q.drop(f)
			q.found(f, origin)
			q.sort(alone)
		}
		return
	}
}

// vacancy is an empty slot, or else the field that has been idle longest for its size: a field stays
// useful, to walkers and against a moving goal, for a time that grows with its radius. One that has
// only just answered is kept, so that those it answered get to use it.
func (q *Queue) vacancy() (best *field) {
	const slack = 16 // tiles
	for i := range q.fields {
		f := &q.fields[i]
		switch {
		case !f.live:
			return f
		case f.waiters > 0 || f.idle < 2:
		case best == nil || int64(f.idle)*(best.size()+slack) > int64(best.idle)*(f.size()+slack):
			best = f
		}
	}
	return best
}

func (f *field) size() int64 { return min(f.Radius(), tiles.MaxSide*tiles.MaxSide) }

func (q *Queue) found(f *field, origin tiles.Tile) {
	f.live, f.origin, f.idle, f.paid = true, origin, 0, 0
	f.Start(q.m, origin, &q.pages)
	q.live++
}

func (q *Queue) drop(f *field) {
	if f.live {
		f.Release()
		f.live = false
		q.live--
	}
}
