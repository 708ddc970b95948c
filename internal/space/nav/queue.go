package nav

import (
	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/space/search"
	"github.com/throng/throng/internal/space/sparse"
	"github.com/throng/throng/internal/space/tiles"
)

const (
	defaultBudget = 40_000
	maxFields     = 8
)

// Queue holds the requests that Route could not answer, and the flow fields made for them.
type Queue struct {
	m       *tiles.Map
	budget  int64
	version uint32 // of the map that the fields and the search were made for
	changed bool   // the map has changed since the last Serve

	requests []request    // oldest first, with gaps
	places   sparse.Table // an actor's place in requests, from 1
	unsorted int          // requests at the status fresh
	areas    sparse.Table // how many requests at the status alone are bound for each area
	crowds   int          // areas with a crowd

	fields [maxFields]field
	live   int
	pages  search.Pages

	scratch Scratch
	job     job
}

// status is what a request waits for.
type status uint8

const (
	gone    status = iota
	fresh          // to be sorted into one of the stages below
	refused        // to be told that there is no way; only during Serve
	alone          // a search of its own
	waiter         // the field in slot 0; higher stages are the other slots
)

type request struct {
	actor     uint32
	from, to  grid.Point
	tolerance float32
	start     grid.Point // start and goal are set when it is sorted
	goal      grid.Point
	status    status
}

// job is the search that the last Serve left unfinished.
type job struct {
	held        bool
	running     bool // false once a change of the map has undone it
	actor       uint32
	start, goal tiles.Tile
	paid        int64 // work already charged to the budget, which is free if it has to be redone
}

// NewQueue returns an empty queue that spends about budget nodes in each Serve; 0 picks the default.
func NewQueue(g *grid.Grid, budget int) *Queue {
	if budget < 0 {
		panic("nav: the path budget is negative")
	}
	if budget == 0 {
		budget = defaultBudget
	}
	return &Queue{m: (*tiles.Map)(g), budget: min(int64(budget), search.Unlimited), version: g.Version()}
}

// Pending is the number of requests not yet answered.
func (q *Queue) Pending() int { return q.places.Len() }

// Request asks for a path. It replaces the actor's earlier request, and keeps its place in line.
func (q *Queue) Request(actor uint32, from, to grid.Point, tolerance float32) {
	q.noticeChanges()
	place := int(q.places.Insert(actor, int32(len(q.requests)+1)))
	if place > len(q.requests) {
		q.requests = append(q.requests, request{actor: actor})
	}
	r := &q.requests[place-1]
	q.move(r, fresh)
	r.from, r.to, r.tolerance = from, to, tolerance
}

// Cancel withdraws the actor's request, if it has one.
func (q *Queue) Cancel(actor uint32) {
	if place := q.places.Get(actor); place != 0 {
		q.noticeChanges()
		q.remove(&q.requests[place-1])
	}
}

func (q *Queue) remove(r *request) {
	q.move(r, gone)
	q.places.Put(r.actor, 0)
	if q.job.actor == r.actor {
		q.job = job{}
	}
}

// move is the only way that a request changes status, so that the counts stay right.
func (q *Queue) move(r *request, to status) {
	q.count(r, -1)
	r.status = to
	q.count(r, 1)
}

func (q *Queue) count(r *request, change int) {
	switch {
	case r.status == fresh:
		q.unsorted += change
	case r.status >= waiter:
		q.fields[r.status-waiter].waiters += change
	case r.status == alone:
		area := r.area()
		before := q.areas.Get(area)
		after := before + int32(change)
		q.areas.Put(area, after)
		if (before >= crowd) != (after >= crowd) {
			q.crowds += change
		}
	}
}

// noticeChanges undoes what was worked out for an older map. Everything that reads or writes the
// queue's state calls it first, and twice is the same as once, so when it runs makes no difference.
func (q *Queue) noticeChanges() {
	if q.version == q.m.Version() {
		return
	}
	q.version, q.changed, q.job.running = q.m.Version(), true, false
	for i := range q.fields {
		if f := &q.fields[i]; f.live && f.idle == 0 {
			f.paid = max(f.paid, f.Work())
			f.Start(q.m, f.origin, &q.pages)
		} else {
			q.drop(f)
		}
	}
	for i := range q.requests {
		if r := &q.requests[i]; r.status != gone {
			q.move(r, fresh)
		}
	}
}

// compact closes the gaps once they outnumber the requests.
func (q *Queue) compact() {
	if len(q.requests) <= 2*q.Pending() {
		return
	}
	kept := q.requests[:0]
	for _, r := range q.requests {
		if r.status != gone {
			kept = append(kept, r)
			q.places.Put(r.actor, int32(len(kept)))
		}
	}
	q.requests = kept
}
