package nav

import (
	"cmp"
	"math"
	"slices"

	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/space/search"
	"github.com/throng/throng/internal/space/tiles"
)

// Request asks for a corridor. A walker makes it anew on each tick until it is answered, so the queue
// keeps nothing of it.
type Request struct {
	Actor, Asked uint32
	From, End    tiles.Tile
	Long         bool
	// Pass is zero unless the path may take links.
	Pass Pass
	on   *clearanceMap
}

// Request is what a walker that wants a corridor puts to the queue.
func (t *Terrain) Request(actor uint32, at grid.Point, end tiles.Tile, asked uint32, long bool) Request {
	return Request{Actor: actor, Asked: asked, From: t.tile(at), End: end, Long: long, on: t.clearanceMap}
}

// Answer is what the queue says to a request.
type Answer struct {
	// Corridor is good only during the call. It is nil if the walker is to choose its path again, or if Long.
	Corridor []uint32
	// Long says that the path is too long to be served ahead of others. The request still stands.
	Long bool
	// Link, if it is not 0, is the end of the first link that the path takes. The corridor then leads only that far.
	Link End
}

// Receive takes the answer to a request, unless the walker no longer wants it. It needs a List for a corridor.
func (p *Path) Receive(r *Request, a Answer) {
	switch {
	case p.Wants == NoCorridor || p.End != r.End:
	case a.Long:
		p.Wants = LongCorridor
	default:
		p.Forget()
		if a.Corridor != nil {
			p.State, *p.List = NewCorridor, append((*p.List)[:0], a.Corridor...)
		}
	}
}

const (
	// The default budget is the larger of leastBudget, and nodesPerActor for each actor in the world.
	leastBudget   = 40_000
	nodesPerActor = 5
	// walkerNodes is what an answer is charged, for the walker's own first search too.
	walkerNodes = 144
	// askingNodes is about what a walker has spent by the time that it asks.
	askingNodes = 8
	// A request is short if its ends are within shortTiles, and its search settles at most shortPortals.
	// searchNodes is what any search is charged for setting out.
	shortTiles   = 64
	shortPortals = 160
	searchNodes  = 64
	// linksPerNode is how many links a search that may take them looks over in the time of a node.
	linksPerNode = 4
	// A search also serves an end that is this share of the path, by walking, from its own.
	sharedEnds = 1.0 / 8
)

// Queue answers requests for corridors, within a budget for each tick. Those bound for one piece of the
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
	requests  []Request
	deliver   func(*Request, Answer)
	answered  []bool
	waiting   waitingList
	search    search.LongSearch
	crossings crossings
	linked    linked
	traced    search.Corridor
	// beyond is the Beyond of the first path that the last search gave.
	beyond   float32
	corridor []uint32
}

// Serve spends one tick's budget. The order of the requests changes nothing.
func (q *Queue) Serve(requests []Request, actors int, now uint32, deliver func(*Request, Answer)) {
	budget := cmp.Or(min(q.Budget, math.MaxInt32), max(leastBudget, nodesPerActor*actors))
	half := (budget + 1) / 2
	q.requests, q.deliver = requests, deliver
	q.answered = slices.Grow(q.answered[:0], len(requests))[:len(requests)]
	clear(q.answered)
	spent := q.serveLane(short, half)
	left := budget - min(spent, budget-half) - q.Debt
	// A burst of requests has cost its tick a budget's worth in the making, so its searches start on the next.
	burst := len(requests)*askingNodes > budget && !slices.ContainsFunc(requests, func(r Request) bool { return r.Asked != now })
	if left > 0 && !burst {
		left -= q.serveLane(all, left)
	}
	q.Debt, q.requests = max(-left, 0), nil
	if len(requests) == 0 && cap(q.answered) > 4096 {
		q.answered, q.waiting = nil, waitingList{}
	}
}
