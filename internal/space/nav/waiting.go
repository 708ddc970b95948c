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
	key  uint32
	last int32
}

const nobody = -1

func keyOf(span uint8, piece uint32) uint32 { return uint32(span)<<25 | piece }
func spanOf(key uint32) uint8               { return uint8(key >> 25) }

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
		key := keyOf(r.Span, 1<<24)
		if m := q.ground.maps[r.Span].m; !m.Blocked(r.End.XY()) {
			key = keyOf(r.Span, m.Piece(r.End))
		}
		place := int(l.places.Insert(key, int32(len(l.groups)+1)))
		if place > len(l.groups) {
			l.groups = append(l.groups, group{rank, key, nobody})
		}
		p := &l.groups[place-1]
		l.ranks[n], l.next[n] = rank, p.last
		p.rank, p.last = min(p.rank, rank), int32(n)
	}
	l.order = append(l.order[:0], l.groups...)
	slices.SortFunc(l.order, func(a, b group) int { return cmp.Or(cmp.Compare(a.rank, b.rank), cmp.Compare(a.key, b.key)) })
}

// take gives the group of a key, once.
func (l *waitingList) take(key uint32) (group, bool) {
	place := l.places.Get(key)
	if place == 0 {
		return group{}, false
	}
	l.places.Put(key, 0)
	return l.groups[place-1], true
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
