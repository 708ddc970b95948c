package nav

import (
	"cmp"
	"math"
	"slices"

	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/space/search"
	"github.com/throng/throng/internal/space/tiles"
)

// serveLane serves the groups of a lane in their order, and returns what it has spent.
func (q *Queue) serveLane(l lane, budget int) (spent int) {
	if len(q.requests) == 0 {
		return 0
	}
	q.waiting.form(q, l)
	for _, group := range q.waiting.order {
		if spent >= budget {
			break
		}
		members := q.waiting.members(group, q.answered)
		q.beyond = 0
		for len(members) > 0 && spent < budget {
			tried := min(len(members), (budget-spent)/walkerNodes+1)
			work, rest := q.serveGroup(l, members[:tried])
			spent += work
			// Those left over move up to the members that have not had their turn.
			members = members[tried-len(rest):]
			copy(members, rest)
		}
		if l == all && spent < budget {
			spent += q.serveNeighbours(group, budget-spent)
		}
	}
	return spent
}

// serveGroup searches from the end of its first member, and answers those that the search serves. It
// returns the others, in the memory of members.
func (q *Queue) serveGroup(l lane, members []int32) (work int, rest []int32) {
	ground, pass := q.requests[members[0]].on, q.requests[members[0]].Pass
	work, q.beyond = len(members), 0
	members = slices.DeleteFunc(members, func(n int32) bool {
		r := &q.requests[n]
		if ground.m.Connected(r.From.Centre(), r.End.Centre()) || pass.Kinds != 0 && q.linked.leads(ground, pass.Kinds, r.From, r.End) {
			return false
		}
		q.answer(n, Answer{})
		return true
	})
	if len(members) == 0 {
		return work, nil
	}
	graph, most := &q.search, search.Endless
	if l == short {
		most = shortPortals
	}
	var links search.Crossings
	if q.crossings = (crossings{ground, pass}); pass.Kinds != 0 {
		links, work = &q.crossings, work+len(ground.links.all)/linksPerNode
	}
	graph.Start(ground.graph(), q.requests[members[0]].End, links)
	for _, n := range members {
		graph.Want(q.requests[n].From)
	}
	work += searchNodes + graph.Run(most)
	rest = members[:0]
	for _, n := range members {
		r := &q.requests[n]
		switch cost, found := graph.Estimate(r.From); {
		case !found:
			q.deliver(r, Answer{Long: true})
		case graph.Offset(r.End) > fmath.Mul(cost, sharedEnds):
			rest = append(rest, n)
		default:
			graph.Trace(&q.traced, r.From, maxPortals)
			q.answer(n, Answer{Corridor: q.corridorOf(ground, r), Link: q.traced.Link.End})
			work, q.beyond = work+walkerNodes, cmp.Or(q.beyond, q.traced.Beyond)
		}
	}
	return work, rest
}

// serveNeighbours lets the search for a group serve those near it, if the path is very long. A corridor then
// holds only the start of the path, which is the same for ends that are near each other by walking.
func (q *Queue) serveNeighbours(served group, budget int) (work int) {
	const veryLong = 512
	if served.pass.Kinds != 0 || q.beyond < fmath.Mul(veryLong, served.on.m.UnitWeight()) {
		return 0
	}
	ground := served.on
	graph := &q.search
	for piece, offset := range graph.PiecesNear(fmath.Mul(q.beyond, sharedEnds)) {
		neighbour, found := q.waiting.take(bound{on: ground, piece: piece})
		if !found {
			continue
		}
		for _, n := range q.waiting.members(neighbour, q.answered) {
			r := &q.requests[n]
			if work >= budget {
				return work
			}
			work += searchNodes
			if !ground.m.Connected(r.From.Centre(), r.End.Centre()) {
				continue
			}
			graph.Want(r.From)
			work += graph.Run(search.Endless)
			graph.Trace(&q.traced, r.From, maxPortals)
			if q.traced.Beyond > 0 && offset+fmath.Mul(2*tiles.ChunkSide, ground.m.UnitWeight()) <= fmath.Mul(q.traced.Beyond, 2*sharedEnds) {
				q.answer(n, Answer{Corridor: q.corridorOf(ground, r)})
				work += walkerNodes
			}
		}
	}
	return work
}

func (q *Queue) answer(n int32, a Answer) {
	q.answered[n] = true
	q.deliver(&q.requests[n], a)
}

// corridorOf turns the path that has been traced into a corridor.
func (q *Queue) corridorOf(l *clearanceMap, r *Request) []uint32 {
	end := r.End
	if q.traced.Link.End != 0 {
		end = q.traced.Link.At
	}
	q.corridor = append(q.corridor[:0], 0, uint32(end))
	if q.traced.Beyond > 0 {
		q.corridor[endWord] |= partial
	}
	length, next := float32(0), end
	for _, portal := range slices.Backward(q.traced.Portals) {
		q.corridor = append(q.corridor, uint32(portal))
		length, next = length+tiles.Distance(portal.Centre(), next.Centre()), portal
	}
	length += tiles.Distance(r.From.Centre(), next.Centre())
	q.corridor[excessWord] = math.Float32bits(fmath.Max(q.traced.Cost-fmath.Mul(length, l.m.LeastWeight()), 0))
	return q.corridor
}
