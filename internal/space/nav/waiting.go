package nav

import (
	"cmp"
	"slices"

	"github.com/throng/throng/internal/space/sparse"
)

// lane is which requests wait together, and in what order.
type lane uint8

const (
	// short has the short requests, newest first, and of those the nearest to their ends.
	short lane = iota
	// all has every request, oldest first.
	all
)

// waitingList is the requests of a lane, in groups that are bound for the same piece of the same clearance map.
type waitingList struct {
	requests []Request
	// order holds the same groups as groups, foremost first.
	groups, order []group
	places        sparse.Table // a group's place in groups, from 1
	// ranks orders the requests, and next links those of a group. Both are indexed by request.
	ranks []uint64
	next  []int32
	room  []int32
}

// group has the rank of its foremost member.
type group struct {
	rank uint64
	bound
	last int32
}

const nobody = -1

// bound is what the requests that can share a search have alike.
type bound struct {
	on    *clearanceMap
	piece uint32
	pass  Pass
}

// find gives the key of a group in places, and its place if there is one.
func (l *waitingList) find(b bound) (key uint32, place int) {
	for key = b.on.number<<25 | b.piece + b.pass.digest(); ; key++ {
		if place = int(l.places.Get(key)); place == 0 || l.groups[place-1].bound == b {
			return key, place
		}
	}
}

func (l *waitingList) form(q *Queue, in lane) {
	count := len(q.requests)
	l.requests, l.groups = q.requests, l.groups[:0]
	l.ranks, l.next = slices.Grow(l.ranks[:0], count)[:count], slices.Grow(l.next[:0], count)[:count]
	l.places.Clear()
	for n := range l.requests {
		r := &l.requests[n]
		distance, _ := r.From.Apart(r.End)
		if q.answered[n] || in == short && (r.Long || distance > shortTiles) {
			continue
		}
		rank := uint64(r.Asked)<<32 | uint64(r.Actor)
		if in == short {
			rank = uint64(^r.Asked)<<32 | uint64(distance)<<25 | uint64(r.Actor)&(1<<25-1)
		}
		// Ends that have become walls are one group, which needs no search.
		b := bound{r.on, 1 << 24, r.Pass}
		if !r.on.m.Blocked(r.End.XY()) {
			b.piece = r.on.m.Piece(r.End)
		}
		key, place := l.find(b)
		if place == 0 {
			l.groups = append(l.groups, group{rank, b, nobody})
			place = len(l.groups)
			l.places.Put(key, int32(place))
		}
		p := &l.groups[place-1]
		l.ranks[n], l.next[n] = rank, p.last
		p.rank, p.last = min(p.rank, rank), int32(n)
	}
	l.order = append(l.order[:0], l.groups...)
	slices.SortFunc(l.order, func(a, b group) int { return cmp.Or(cmp.Compare(a.rank, b.rank), cmp.Compare(a.piece, b.piece)) })
}

// take gives a group, once.
func (l *waitingList) take(b bound) (group, bool) {
	_, place := l.find(b)
	if place == 0 || l.groups[place-1].last == nobody {
		return group{}, false
	}
	taken := l.groups[place-1]
	l.groups[place-1].last = nobody
	return taken, true
}

// members lists the requests of a group that are left, in order. The list is good until the next call.
func (l *waitingList) members(p group, answered []bool) []int32 {
	l.room = l.room[:0]
	for n := p.last; n != nobody; n = l.next[n] {
		if !answered[n] {
			l.room = append(l.room, n)
		}
	}
	slices.SortFunc(l.room, func(a, b int32) int {
		if l.ranks[a] != l.ranks[b] {
			return cmp.Compare(l.ranks[a], l.ranks[b])
		}
		return cmp.Or(cmp.Compare(l.requests[a].Actor, l.requests[b].Actor), cmp.Compare(l.requests[a].End, l.requests[b].End))
	})
	return l.room
}
