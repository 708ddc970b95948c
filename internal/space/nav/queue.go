package nav

import (
	"cmp"
	"math"
	"slices"

	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/space/tiles"
)

// Request asks for a course. A walker makes it anew on each tick until it is answered, so the queue
// keeps nothing of it.
type Request struct {
	Actor, Asked uint32
	From, End    tiles.Tile
	Span         uint8
	Long         bool
}

// Request is what a walker that is Asking puts to the queue.
func (t *Terrain) Request(actor uint32, at grid.Point, end tiles.Tile, asked uint32, long bool) Request {
	return Request{actor, asked, t.tile(at), end, uint8(t.span), long}
}

// Answer is what the queue says to a request.
type Answer struct {
	// Course is good only during the call. It is nil if the walker is to choose its way again, or if Long.
	Course []uint32
	// Long says that the way is too long to be served ahead of others. The request still stands.
	Long bool
}

// Receive takes the answer to a request, unless the walker no longer wants it. It needs a List for a course.
func (w *Way) Receive(r *Request, a Answer) {
	switch {
	case !w.Asking || w.End != r.End:
	case a.Long:
		w.Long = true
	default:
		w.Forget()
		if a.Course != nil {
			w.OnCourse, *w.List = true, append((*w.List)[:0], a.Course...)
		}
	}
}

const (
	// The default budget is the larger of leastBudget, and nodesPerActor for each actor in the world.
	leastBudget   = 40_000
	nodesPerActor = 8
	// walkerNodes is what an answer is charged, for the walker's own first search too.
	walkerNodes = 192
	// A request is short if its ends are within shortTiles, and its search settles at most shortPortals.
	shortTiles   = 64
	shortPortals = 384
	// A search also serves an end that is this share of the way, by walking, from its own.
	leeway = 1.0 / 8
)

// Queue answers requests for courses, within a budget for each tick. Those bound for one piece of the
// map share a search.
//
// Half of the budget is for short requests, newest first, so that none of them waits behind a long one or
// a backlog. The rest is for all, oldest first, so that none waits for ever.
type Queue struct {
	// Budget is in nodes, and 0 picks the default.
	Budget int
	// Debt is what the last searches took beyond the budget. A search is never split, so that an edit of
	// the map has nothing to undo. Later ticks pay instead.
	Debt int

	// The rest is scratch.
	ground   *Ground
	requests []Request
	deliver  func(*Request, Answer)
	answered []bool
	line     line
	portals  []tiles.Tile
	course   []uint32
}

// Serve spends one tick's budget. The order of the requests changes nothing.
func (q *Queue) Serve(g *Ground, requests []Request, actors int, deliver func(*Request, Answer)) {
	budget := cmp.Or(min(q.Budget, math.MaxInt32), max(leastBudget, nodesPerActor*actors))
	half := (budget + 1) / 2
	q.ground, q.requests, q.deliver = g, requests, deliver
	q.answered = slices.Grow(q.answered[:0], len(requests))[:len(requests)]
	clear(q.answered)
	spent := q.serveLine(short, half)
	left := budget - min(spent, budget-half) - q.Debt
	if left > 0 {
		left -= q.serveLine(all, left)
	}
	q.Debt, q.requests = max(-left, 0), nil
	if len(requests) == 0 && cap(q.answered) > 4096 {
		q.answered, q.line = nil, line{}
	}
}

// serveLine serves the parties of a lane in their order, and returns what it has spent.
func (q *Queue) serveLine(l lane, budget int) (spent int) {
	if len(q.requests) == 0 {
		return 0
	}
	q.line.form(q, l)
	for _, party := range q.line.parties {
		if spent >= budget {
			break
		}
		members := q.line.members(party)
		for len(members) > 0 && spent < budget {
			tried := min(len(members), (budget-spent)/walkerNodes+1)
			work, rest := q.serveParty(l, members[:tried])
			spent += work
			// Those left over move up to the members that have not had their turn.
			members = members[tried-len(rest):]
			copy(members, rest)
		}
	}
	return spent
}

// serveParty searches from the end of its first member, and answers those that the search serves. It
// returns the others, in the memory of members.
func (q *Queue) serveParty(l lane, members []int32) (work int, rest []int32) {
	layer := q.ground.layers[q.requests[members[0]].Span]
	work = len(members)
	members = slices.DeleteFunc(members, func(n int32) bool {
		r := &q.requests[n]
		if layer.m.Connected(r.From.Centre(), r.End.Centre()) {
			return false
		}
		q.answer(n, Answer{})
		return true
	})
	if len(members) == 0 {
		return work, nil
	}
	graph, most := layer.graph(), math.MaxInt32
	if l == short {
		most = shortPortals
	}
	graph.Start(q.requests[members[0]].End)
	for _, n := range members {
		graph.Want(q.requests[n].From)
	}
	work += walkerNodes + graph.Run(most)
	rest = members[:0]
	for _, n := range members {
		r := &q.requests[n]
		switch cost, found := graph.Estimate(r.From); {
		case !found:
			q.deliver(r, Answer{Long: true})
		case graph.Offset(r.End) > fmath.Mul(cost, leeway):
			rest = append(rest, n)
		default:
			q.answer(n, Answer{Course: q.courseOf(layer, r)})
			work += walkerNodes
		}
	}
	return work, rest
}

func (q *Queue) answer(n int32, a Answer) {
	q.answered[n] = true
	q.deliver(&q.requests[n], a)
}

func (q *Queue) courseOf(l *layer, r *Request) []uint32 {
	portals, cost, whole := l.graph().AppendPortals(q.portals[:0], r.From, maxPortals)
	q.portals, q.course = portals, append(q.course[:0], 0, uint32(r.End))
	if !whole {
		q.course[endWord] |= partial
	}
	length, next := float32(0), r.End
	for _, portal := range slices.Backward(portals) {
		q.course = append(q.course, uint32(portal))
		length, next = length+tiles.Distance(portal.Centre(), next.Centre()), portal
	}
	length += tiles.Distance(r.From.Centre(), next.Centre())
	q.course[excessWord] = math.Float32bits(fmath.Max(cost-fmath.Mul(length, float32(l.m.Cheapest())), 0))
	return q.course
}
