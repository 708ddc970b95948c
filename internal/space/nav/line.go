package nav

import (
	"cmp"
	"slices"

	"github.com/throng/throng/internal/space/sparse"
)

// lane is which requests stand in a line, and in what order.
type lane uint8

const (
	// short has the short requests, newest first, and of those the nearest to their ends.
	short lane = iota
	// all has every request, oldest first.
	all
)

// line is the requests of a lane, in parties that are bound for the same piece of the same layer.
type line struct {
	requests []Request
	// order holds the same parties as parties, foremost first.
	parties, order []party
	places         sparse.Table // a party's place in parties, from 1
	// ranks orders the requests, and next links those of a party. Both are indexed by request.
	ranks []uint64
	next  []int32
	room  []int32
}

// party has the rank of its foremost member.
type party struct {
	rank uint64
	key  uint32
	last int32
}

const nobody = -1

func keyOf(span uint8, piece uint32) uint32 { return uint32(span)<<25 | piece }
func spanOf(key uint32) uint8               { return uint8(key >> 25) }

func (l *line) form(q *Queue, in lane) {
	count := len(q.requests)
	l.requests, l.parties = q.requests, l.parties[:0]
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
		// Ends that have become walls are one party, which needs no search.
		key := keyOf(r.Span, 1<<24)
		if m := q.ground.layers[r.Span].m; !m.Blocked(r.End.XY()) {
			key = keyOf(r.Span, m.Piece(r.End))
		}
		place := int(l.places.Insert(key, int32(len(l.parties)+1)))
		if place > len(l.parties) {
			l.parties = append(l.parties, party{rank, key, nobody})
		}
		p := &l.parties[place-1]
		l.ranks[n], l.next[n] = rank, p.last
		p.rank, p.last = min(p.rank, rank), int32(n)
	}
	l.order = append(l.order[:0], l.parties...)
	slices.SortFunc(l.order, func(a, b party) int { return cmp.Or(cmp.Compare(a.rank, b.rank), cmp.Compare(a.key, b.key)) })
}

// take gives the party of a key, once.
func (l *line) take(key uint32) (party, bool) {
	place := l.places.Get(key)
	if place == 0 {
		return party{}, false
	}
	l.places.Put(key, 0)
	return l.parties[place-1], true
}

// members lists the requests of a party that are left, in order. The list is good until the next call.
func (l *line) members(p party, answered []bool) []int32 {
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
