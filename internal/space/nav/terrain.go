package nav

import (
	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/space/tiles"
)

// Terrain is the ground as one kind of walker meets it. Any number of goroutines may ask it at once.
//
// A walker with a clearance is a square that reaches that far from its centre. It meets the walls of
// the map just where a square with the smaller margin meets those of its clearance map, shifted.
type Terrain struct {
	*clearanceMap
	// walls is the grid, and base the same with the ground that is shut to these walkers as further walls.
	base, walls   *tiles.Map
	profile       *Profile
	footprints    *Footprints
	shift, margin float32
	flies         bool
	// resizes is the ground, if the clearance is that of a body's radius.
	resizes *Ground
}

// in turns a place on the map into one on the clearance map, and out turns it back.
func (t *Terrain) in(p grid.Point) grid.Point  { return grid.Point{X: p.X - t.shift, Y: p.Y - t.shift} }
func (t *Terrain) out(p grid.Point) grid.Point { return grid.Point{X: p.X + t.shift, Y: p.Y + t.shift} }

func (t *Terrain) tile(p grid.Point) tiles.Tile      { return tiles.TileOf(t.in(p)) }
func (t *Terrain) centre(tile tiles.Tile) grid.Point { return t.out(tile.Centre()) }

// Clearance is how far walkers keep their centres from walls.
func (t *Terrain) Clearance() float32 { return t.shift + t.margin }

// Flies reports whether walls and costs mean nothing here.
func (t *Terrain) Flies() bool { return t.flies }

// Plain reports whether every path between two places where a walker fits is a straight line.
func (t *Terrain) Plain() bool { return t.flies || t.base.Plain() && t.base.Has(t.span-1, t.span-1) }

// Fits reports whether a walker can stand at a place.
func (t *Terrain) Fits(p grid.Point) bool {
	if t.flies {
		return t.walls.OnFloor(p)
	}
	return t.m.Fits(t.in(p), t.margin)
}

// Clear reports whether a walker can go straight from one place to another.
func (t *Terrain) Clear(a, b grid.Point) bool {
	if t.flies {
		return t.walls.OnOneFloor(a, b)
	}
	return t.m.Passes(t.in(a), t.in(b), t.margin)
}

// Connected reports whether a walker can stand at two places, and get from one to the other.
func (t *Terrain) Connected(a, b grid.Point) bool {
	if t.flies {
		return t.Clear(a, b)
	}
	return t.m.Connected(t.in(a), t.in(b)) && (t.margin == 0 || t.Fits(a) && t.Fits(b))
}

// Slide moves a walker from one place toward another, and along a wall that it meets. One that does
// not fit where it stands may only get nearer to a place where it does.
func (t *Terrain) Slide(from, to grid.Point) (end grid.Point, bumped bool) {
	switch {
	case t.flies:
		return t.glide(from, to)
	case t.margin == 0:
		end, bumped = t.m.Slide(from, to)
		if !bumped || t.m.Free(from) {
			return end, bumped
		}
	case t.Plain():
		return t.slideOnPlain(from, to)
	case t.Fits(from):
		if end, bumped = t.m.SlideWithin(t.in(from), t.in(to), t.margin); bumped {
			return t.out(end), true
		}
		return to, false
	}
	if t.leadsOut(from, to) {
		return to, false
	}
	return from, true
}

// glide stops a flier at the edge of the map.
func (t *Terrain) glide(from, to grid.Point) (end grid.Point, bumped bool) {
	const inside = 1.0 / 1024
	switch {
	case t.walls.OnFloor(to) && t.walls.Floors().Same(from, to):
		return to, false
	case to.X != to.X || to.Y != to.Y:
		return from, true
	default:
		return t.walls.BoxAt(from).Clamp(to, 0, inside), true
	}
}

// OntoMap brings a place that is off the map just far enough onto it for a walker to keep off the edge. Where a wall
// runs along that edge, it is brought on to the nearest open ground.
func (t *Terrain) OntoMap(p grid.Point) grid.Point {
	const inside = 1.0 / 256
	if t.walls.OnFloor(p) {
		return p
	}
	off := max(t.Clearance(), inside)
	p = t.walls.BoxAt(p).Clamp(p, off, off)
	if !t.flies && !t.base.Free(p) {
		if open, found := t.exitWithin(p, p, tightest, anywhere); found {
			return open
		}
	}
	return p
}
