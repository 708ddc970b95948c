package nav

import (
	"math/bits"
	"slices"

	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/space/tiles"
)

// An exit is a place where a walker fits, for one that stands in a wall or too near one. It goes there in a straight line.
// One that is in a building leaves by a side of that, and so not through a fence that touches it, unless no side has room.

const (
	// deepest is how far, in tiles, a walker in a wall looks for a way out.
	deepest = 256
	// tightest is the same for one that stands in the open, too near a wall for its clearance.
	tightest = 16
	// alongWall is how much farther than the wall is thick a walker goes within it, to come out on a better side.
	alongWall = 12
	// doorstep is how far from the wall a walker with no clearance comes out.
	doorstep = 1.0 / 16
)

// Exit is the nearest exit that is not into a closed nook, or the walker's own place if there is none.
func (t *Terrain) Exit(from grid.Point) grid.Point {
	if exit, found := t.roomyExit(from, from); found {
		return exit
	}
	return from
}

// ExitToward is the nearest exit from which a walker can get to a destination, or else within a tolerance of it. If
// there is no such exit, it is one that is not into a closed nook.
func (t *Terrain) ExitToward(from, to grid.Point, tolerance float32) (grid.Point, bool) {
	if exit, found := t.ExitWhere(from, to, func(p grid.Point) bool { return t.Connected(p, to) }); found {
		return exit, true
	}
	inRange := func(p grid.Point) bool {
		_, ok := t.end(p, to, tolerance)
		return ok
	}
	roomy, found := t.roomyExit(from, to)
	if found && !inRange(roomy) {
		if exit, found := t.ExitWhere(from, to, inRange); found {
			return exit, true
		}
	}
	return roomy, found
}

// ExitWhere is the nearest exit that passes a test, which must say the same of places that a path joins. Of equals
// it is the nearest to a destination.
func (t *Terrain) ExitWhere(from, to grid.Point, passes func(grid.Point) bool) (grid.Point, bool) {
	// The test may be dear, and few regions meet at one wall.
	var refused [8]uint32
	var next int
	return t.exitBeyond(from, to, func(p grid.Point) bool {
		region := t.m.Region(t.tile(p).XY())
		if slices.Contains(refused[:], region) {
			return false
		}
		if passes(p) {
			return true
		}
		refused[next], next = region, (next+1)%len(refused)
		return false
	})
}

// roomyExit is the nearest exit, unless another has over twice the room.
func (t *Terrain) roomyExit(from, to grid.Point) (best grid.Point, found bool) {
	best, found = t.nearestExit(from, to)
	for better := found; better; {
		least := 2 * t.m.Room(t.tile(best))
		if least >= tiles.AmpleRoom {
			break
		}
		var exit grid.Point
		if exit, better = t.ExitWhere(from, to, func(p grid.Point) bool { return t.m.Room(t.tile(p)) > least }); better {
			best = exit
		}
	}
	return best, found
}

// nearestExit does not mind where the exit leads. A walker in the open does not get there through a wall.
func (t *Terrain) nearestExit(from, to grid.Point) (grid.Point, bool) {
	if !t.base.Free(from) {
		if exit, found := t.exitBySide(from, to, anywhere); found {
			return exit, true
		}
		return t.exitWithin(from, to, deepest, anywhere)
	}
	return t.exitWithin(from, to, tightest, func(p grid.Point) bool { return t.base.Clear(from, p) })
}

func anywhere(grid.Point) bool { return true }

// exitBeyond is the nearest exit if that passes a test, and otherwise the nearest that does on another side of the
// same wall. In the open it looks only a tile farther, which takes nobody through a gap that is too narrow.
func (t *Terrain) exitBeyond(from, to grid.Point, passes func(grid.Point) bool) (grid.Point, bool) {
	nearest, found := t.nearestExit(from, to)
	if !found || passes(nearest) {
		return nearest, found
	}
	farthest := tiles.Distance(from, nearest) + 1
	if !t.base.Free(from) {
		if _, builtOver := t.exitBySide(from, to, anywhere); builtOver {
			return t.exitBySide(from, to, func(p grid.Point) bool { return passes(p) && t.emerges(from, p) })
		}
		farthest = max(farthest, float32(t.thickness(from))) + alongWall
	}
	return t.exitWithin(from, to, int(farthest)+1, func(p grid.Point) bool {
		return tiles.Distance(from, p) <= farthest && passes(p) && t.emerges(from, p)
	})
}

// exitWithin is the nearest place where a walker fits that passes a test, within some tiles on both axes.
func (t *Terrain) exitWithin(from, to grid.Point, farthest int, passes func(grid.Point) bool) (best grid.Point, found bool) {
	if !t.walls.OnFloor(from) {
		return from, false
	}
	better := func(p grid.Point) bool {
		if d, least := tiles.Distance(from, p), tiles.Distance(from, best); d != least {
			return d < least
		}
		return tiles.Distance(p, to) < tiles.Distance(best, to)
	}
	at, inset := t.in(from), max(t.margin, doorstep)
	wading := t.wading(from)
	floor := t.walls.BoxAt(from)
	rows, _ := t.m.Planes()
	for radius := 2; ; radius = min(2*radius, farthest) {
		left, right := max(int(at.X)-radius, floor.Left), min(int(at.X)+radius, floor.Right)
		for y := max(int(at.Y)-radius, floor.Top); y <= min(int(at.Y)+radius, floor.Bottom); y++ {
			for x := left; x <= right; x += tiles.WindowTiles {
				for open := ^rows.Window(x, y) & (1<<min(right-x+1, tiles.WindowTiles) - 1); open != 0; open &= open - 1 {
					p := t.out(tiles.TileAt(x+bits.TrailingZeros64(open), y).Inset(at, inset))
					if (!found || better(p)) && (!wading || t.walls.Clear(from, p)) && passes(p) {
						best, found = p, true
					}
				}
			}
		}
		if radius >= farthest || found && tiles.Distance(from, best) < float32(radius) {
			return best, found
		}
	}
}

// wading reports whether a place is on ground that is shut to the walker, and no wall. It leaves that through no wall.
func (t *Terrain) wading(at grid.Point) bool { return t.walls.Free(at) && !t.base.Free(at) }

// thickness is that of the wall at a place, across or down, whichever is less.
func (t *Terrain) thickness(at grid.Point) int {
	run := func(dx, dy int) (n int) {
		for x, y := int(at.X), int(at.Y); n < deepest && t.walls.HasTile(x, y) && t.base.Blocked(x, y); x, y = x+dx, y+dy {
			n++
		}
		return n
	}
	return min(run(1, 0)+run(-1, 0), run(0, 1)+run(0, -1), deepest) - 1
}

// emerges reports whether a line that has left the wall meets no other, and stays clear for a walker once that fits.
func (t *Terrain) emerges(from, to grid.Point) bool {
	const stride = 1.0 / 16
	outside := false
	for n := range int(tiles.Distance(from, to)/stride) + 1 {
		at, _ := toward(from, to, float32(float32(n)*stride))
		if !outside && t.base.Free(at) {
			if outside = true; !t.base.Clear(at, to) {
				return false
			}
		}
		if outside && t.Fits(at) {
			return t.Clear(at, to)
		}
	}
	return true
}

// leadsOut reports whether a step takes a walker that does not fit nearer to an exit. One in the open gets no
// nearer a wall by it than it would on the straight way there.
func (t *Terrain) leadsOut(from, to grid.Point) bool {
	if !t.walls.OnFloor(to) || !t.walls.Floors().Same(from, to) || t.base.Free(from) && !t.base.Clear(from, to) || t.wading(from) && !t.walls.Clear(from, to) {
		return false
	}
	var before, after float32
	if t.base.Free(from) {
		before, after = t.wallDistance(from), t.wallDistance(to)
	}
	nearer := func(p grid.Point) bool {
		const rounding = 1.0 / 256
		if closer := tiles.Distance(to, p) < tiles.Distance(from, p); !closer || after >= before {
			return closer
		}
		straight, _ := toward(from, p, tiles.Distance(from, to))
		needed := t.wallDistance(straight)
		return needed < before && after >= needed-rounding
	}
	if nearest, found := t.nearestExit(from, to); !found || nearer(nearest) {
		return found
	}
	_, found := t.exitBeyond(from, to, nearer)
	return found && t.emerges(from, to)
}

// wallDistance is the largest clearance that fits at a place, up to the walker's own.
func (t *Terrain) wallDistance(p grid.Point) float32 {
	least := t.Clearance()
	reach := int(least) + 1
	for y := int(p.Y) - reach; y <= int(p.Y)+reach; y++ {
		for x := int(p.X) - reach; x <= int(p.X)+reach; x++ {
			if t.base.Blocked(x, y) {
				least = min(least, max(float32(x)-p.X, p.X-float32(x+1), float32(y)-p.Y, p.Y-float32(y+1), 0))
			}
		}
	}
	return least
}
