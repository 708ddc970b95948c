package nav

import (
	"math/bits"
	"slices"

	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/space/tiles"
)

// Edit is a recent change to a part of the map, which walkers weigh their paths against.
type Edit struct {
	tiles.Box
	// Tick is that of the last change in the box.
	Tick uint32
	// Cheaper is set if ground has opened or got cheaper, and clear if it has closed or got dearer.
	Cheaper bool
	// Minor is set if a wall has come or gone that takes only a few steps to walk round.
	Minor bool
}

// Digest is a hash of the edit.
func (e *Edit) Digest() uint64 {
	box := uint64(tiles.TileAt(e.Left, e.Top))<<24 | uint64(tiles.TileAt(e.Right, e.Bottom))
	if e.Cheaper {
		box |= 1 << 48
	}
	if e.Minor {
		box |= 1 << 49
	}
	return fmath.Fold(box, uint64(e.Tick))
}

// Edits are the recent edits of a map.
type Edits []Edit

const (
	// MaxEdits bounds a list of edits. Further ones widen the boxes that it has.
	MaxEdits = 32
	// editSide is how large a box grows before another is begun, and minorSide before it is no longer minor.
	editSide  = 8
	minorSide = 2
)

// ReviewTicks is how often a walker reviews its path: at least three times a second. It is a power of 2.
func ReviewTicks(rate float32) uint32 { return 1 << (bits.Len32(max(uint32(rate/3), 1)) - 1) }

// Set changes a tile of the ground, and notes the edit.
func (list *Edits) Set(g *Ground, x, y int, cost grid.Cost, now uint32) {
	m, old := g.base(), g.Grid.At(x, y)
	if !m.Has(x, y) || old == cost {
		return
	}
	even := m.Uniform() && !m.HasTerrain()
	g.Set(x, y, cost)
	// Less one, a wall wraps round to be the dearest.
	list.add(Edit{tiles.TileAt(x, y).Box(), now, cost-1 < old-1, even && m.Uniform() && m.Bypassed(x, y)})
}

// SetTerrain is Set for the terrain of a tile. What is dearer to one walker may be cheaper to another, so it is both.
func (list *Edits) SetTerrain(g *Ground, x, y int, id tiles.TerrainID, now uint32) {
	if m := g.base(); m.HasTile(x, y) && m.Terrain(x, y) != id {
		g.SetTerrain(x, y, id)
		for _, cheaper := range [...]bool{false, true} {
			list.add(Edit{Box: tiles.TileAt(x, y).Box(), Tick: now, Cheaper: cheaper})
		}
	}
}

func (list *Edits) add(e Edit) {
	var nearest *Edit
	for n := range *list {
		known := &(*list)[n]
		if known.Cheaper == e.Cheaper && (nearest == nil || known.Join(e.Box).Side() < nearest.Join(e.Box).Side()) {
			nearest = known
		}
	}
	// The last place is kept for an edit of the other kind.
	if nearest == nil || len(*list) < MaxEdits-1 && nearest.Join(e.Box).Side() > editSide {
		*list = append(*list, e)
		return
	}
	nearest.Box, nearest.Tick = nearest.Join(e.Box), e.Tick
	nearest.Minor = nearest.Minor && e.Minor && nearest.Side() <= minorSide
}

// Expire drops the edits that every walker has had its turn to review.
func (list *Edits) Expire(now, reviewTicks uint32) {
	*list = slices.DeleteFunc(*list, func(e Edit) bool { return now-e.Tick > reviewTicks })
}

// matters reports whether an edit could change the walker's path by more than a few steps, or soon.
func (w *Walker) matters(e *Edit) bool {
	return !e.Minor || w.Terrain.span > 1 || e.Distance(w.At) <= nearby
}

// affected is the box of the clearance map's tiles that an edit may have changed, or made too tight.
func (t *Terrain) affected(e *Edit) tiles.Box { return e.Grow(t.span) }

// leg is the box round a line.
func (t *Terrain) leg(a, b grid.Point) tiles.Box {
	a, b = t.in(a), t.in(b)
	return tiles.Box{Left: int(min(a.X, b.X)), Top: int(min(a.Y, b.Y)), Right: int(max(a.X, b.X)), Bottom: int(max(a.Y, b.Y))}
}

// nearEdit reports whether an edit may have closed the line that the walker is on.
func (w *Walker) nearEdit(edits []Edit) bool {
	for n := range edits {
		if e := &edits[n]; !e.Cheaper && w.Terrain.affected(e).Meets(w.Terrain.leg(w.At, w.Aim())) {
			return true
		}
	}
	return false
}

// outdated reports whether an edit lies on the way, or may have opened one that is clearly shorter.
func (w *Walker) outdated(edits []Edit) bool {
	for n := range edits {
		switch e := &edits[n]; {
		case !w.matters(e):
		case w.State.HasCorridor():
			if w.corridorOutdated(e) {
				return true
			}
		case e.Cheaper:
			if w.State.HasWaypoint() && (w.State.HasHostPath() || e.Distance(w.At) <= nearby) {
				return true
			}
		case w.State.HasHostPath() || w.Terrain.affected(e).Grow(detourExcess).Meets(w.Terrain.leg(w.At, w.To)):
			return true
		}
	}
	return false
}

func (w *Walker) corridorOutdated(e *Edit) bool {
	const clearlyShorter = 0.95
	t, c := w.Terrain, w.corridor()
	box, from := t.affected(e), w.Waypoint
	left, touched := tiles.Distance(w.At, from), box.Meets(t.leg(w.At, from))
	for n := range c.len() {
		to := t.centre(c.ahead(n))
		leg := t.leg(from, to)
		if !c.isCorner(n) {
			leg = leg.Chunks()
		}
		from, left, touched = to, left+tiles.Distance(from, to), touched || box.Meets(leg)
	}
	end := t.centre(c.end())
	// Both are in tiles of the cheapest ground.
	beyond := tiles.Distance(from, end) + fmath.Div(c.excess(), t.m.LeastWeight())
	through := func(from grid.Point) float32 { return box.Distance(t.in(from)) + box.Distance(t.in(end)) }
	switch {
	case e.Cheaper:
		return through(w.At) < fmath.Mul(left+beyond, clearlyShorter)
	case c.partial():
		return touched || through(from) < beyond
	}
	return touched || box.Meets(t.leg(from, end).Chunks())
}

// leadsAstray reports whether the destination has moved to where the path does not lead, as across a wall.
// A short path is chosen again at each turn anyway.
func (w *Walker) leadsAstray() bool {
	distance := tiles.Distance(w.At, w.To)
	switch {
	case tiles.Distance(w.Destination, w.To) <= 0.5:
		return false
	case w.State.HasCorridor():
		return !w.Terrain.Within(w.Scratch, w.Destination, w.To, min(fmath.Mul(distance, 0.25)+2, longestDetour+tiles.Distance(w.Destination, w.To)))
	}
	return !Near(w.At, w.To) && w.State == Straight && !w.Terrain.direct(w.At, w.To)
}
