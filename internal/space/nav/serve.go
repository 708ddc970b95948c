package nav

import (
	"math"

	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/space/search"
	"github.com/throng/throng/internal/space/tiles"
)

// Serve spends one tick's budget, and answers the requests that are ready in the order they came.
//
// path holds the waypoints after the request's from, and is valid during the call. An empty path
// with ok means that a flow field now covers the actor. On a tick when the map has changed, such an
// actor gets the field's next waypoint instead, in case the map changes again before it can ask;
// so at the end of a path, call Route again. deliver may call Route, but no other method.
//
// Work undone by a change of the map or by a replaced request is redone outside the budget. So no
// rate of change can keep an answer from coming.
func (q *Queue) Serve(deliver func(actor uint32, path []grid.Point, ok bool)) {
	q.noticeChanges()
	if q.unsorted > 0 {
		q.sort(fresh)
	}
	if q.crowds > 0 {
		q.gather()
	}
	limits, left := q.shareBudget()
	for i := range q.requests {
		r := &q.requests[i]
		var path []grid.Point
		var ready bool
		switch {
		case r.status == refused:
			ready = true
		case r.status == alone && left > 0:
			path, ready = q.pursue(r, &left)
		case r.status >= waiter:
			path, ready = q.await(r, limits[r.status-waiter])
		}
		if ready {
			ok := r.status != refused
			q.remove(r)
			deliver(r.actor, path, ok)
		}
	}
	q.changed = false
	q.compact()
}

// shareBudget splits the budget evenly among the fields with waiters and the lone searches, so that
// a wide field holds up neither a small one nor them. It returns the work that each field may reach.
func (q *Queue) shareBudget() (limits [maxFields]int64, searches int64) {
	takers := int64(min(q.areas.Len(), 1))
	for i := range q.fields {
		takers += int64(min(q.fields[i].waiters, 1))
	}
	share := max(q.budget/max(takers, 1), 1)
	for i := range q.fields {
		switch f := &q.fields[i]; {
		case f.waiters > 0:
			f.idle, limits[i] = 0, max(f.Work(), f.paid)+share
		case f.live && f.idle < math.MaxInt32:
			f.idle++
		}
	}
	return limits, share
}

// await grows a waiter's field toward it.
func (q *Queue) await(r *request, limit int64) (path []grid.Point, ready bool) {
	f, start := &q.fields[r.status-waiter], tiles.TileOf(r.start)
	f.Grow(start, limit)
	if !f.Settled(start) && !f.Complete() {
		return nil, false
	}
	guide, _ := q.guide(r.start, r.goal)
	switch {
	case guide == nil: // having grown, the field turned out to lead elsewhere
		q.move(r, alone)
		return nil, false
	case !q.changed:
		return nil, true
	}
	way := r.start
	if way == r.from {
		way = guide.waypoint(q.m, r.from)
	}
	q.scratch.points = append(q.scratch.points[:0], way)
	return q.scratch.points, true
}

// pursue starts or resumes a request's own search, and takes the work from left.
func (q *Queue) pursue(r *request, left *int64) (path []grid.Point, ready bool) {
	const nodesPerPoint = 2 // the cost of smoothing
	s := &q.scratch.search
	want := job{true, true, r.actor, tiles.TileOf(r.start), tiles.TileOf(r.goal), 0}
	if q.job.actor == r.actor {
		want.paid = q.job.paid
	}
	if q.job != want {
		s.Start(q.m, want.start, want.goal)
	}
	status := s.Run(want.paid + *left)
	*left -= max(s.Work()-want.paid, 1)
	want.paid = max(want.paid, s.Work())
	q.job = want
	if status == search.Running {
		return nil, false
	}
	path = q.scratch.found(r.start, r.goal)
	*left -= nodesPerPoint * int64(len(path))
	path = q.m.Smooth(path)
	if r.start == r.from {
		path = path[1:]
	}
	return path, true
}
