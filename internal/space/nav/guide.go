package nav

import (
	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/space/search"
	"github.com/throng/throng/internal/space/tiles"
)

const (
	// A field may guide a walker who has leeway times as far to go as its origin lies from the goal.
	leeway = 4
	// traced is how many steps from a goal to an origin are counted, before the crow's flight is
	// taken instead.
	traced = 32
	// lookahead is the most steps that a waypoint lies ahead.
	lookahead = 16
)

// field is a slot for a flow field.
type field struct {
	search.Field
	live    bool
	origin  tiles.Tile
	idle    uint32 // calls of Serve since it last had a waiter
	paid    int64  // work that a change of the map undid, and that is redone outside the budget
	waiters int
}

// guide is the field that a walker should follow, if any, and its offset from the goal.
func (q *Queue) guide(from, goal grid.Point) (*field, int) {
	if q.live == 0 || q.version != q.m.Version() {
		return nil, 0
	}
	start := tiles.TileOf(from)
	slot, offset := q.closest(tiles.TileOf(goal), func(f *field) bool { return f.Settled(start) })
	if slot < 0 || !q.fields[slot].suits(from, goal, offset) {
		return nil, 0
	}
	return &q.fields[slot], offset
}

// closest is the slot of the eligible field whose origin is least offset from a goal, or -1.
func (q *Queue) closest(goal tiles.Tile, eligible func(*field) bool) (slot, offset int) {
	slot, offset = -1, 2*tiles.MaxSide
	for i := range q.fields {
		f := &q.fields[i]
		apart, _ := goal.Apart(f.origin)
		if !f.live || apart >= offset || !eligible(f) {
			continue
		}
		steps := traced + apart
		if apart == 0 {
			steps = 0
		} else if apart < traced && f.Settled(goal) {
			if n := f.Steps(goal, traced); n < traced {
				steps = n
			} else if apart*leeway < traced {
				continue // close by, but on the other side of a wall
			}
		}
		if steps < offset {
			slot, offset = i, steps
		}
	}
	return slot, offset
}

// suits reports whether following the field is about as good as a path to the goal itself. It goes
// by the length of the way where it can, or else a walker just behind a long wall from a moving
// goal would find every field out of date by the time it arrived.
func (f *field) suits(from, goal grid.Point, offset int) bool {
	start, far := tiles.TileOf(from), tiles.Distance(from, goal)
	switch {
	case start == f.origin:
		return false
	case offset >= traced:
		return far > nearby && leeway*tiles.Distance(f.origin.Centre(), goal) <= far
	case offset <= 1 || float32(leeway*offset) <= far:
		return true
	case f.Settled(start):
		return f.Steps(start, leeway*offset) == leeway*offset
	}
	return f.Radius() >= int64(leeway*offset)
}

// waypoint is the centre of a tile some steps along the field, in a clear line from a settled point.
func (f *field) waypoint(m *tiles.Map, from grid.Point) grid.Point {
	var ahead [lookahead + 1]grid.Point
	ahead[0] = from
	n := 0
	for t := tiles.TileOf(from); n < lookahead && t != f.origin; {
		t, n = f.Next(t), n+1
		ahead[n] = t.Centre()
	}
	if !m.Uniform() {
		return ahead[m.Skip(ahead[:n+1])]
	}
	for n > 1 && !m.Clear(from, ahead[n]) {
		n = n * 2 / 3
	}
	return ahead[n]
}
