package nav

import (
	"math/bits"

	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/space/tiles"
)

const (
	// deepest is how far, in tiles, a walker in a wall looks for a way out.
	deepest = 256
	// tightest is the same for one that stands in the open, too near a wall for its clearance.
	tightest = 16
	// doorstep is how far from the wall a walker with no clearance comes out.
	doorstep = 1.0 / 16
)

// exit is the nearest place where a walker fits. Of equals it prefers one from which a destination can
// be reached, and then the nearest to that. A walker in the open does not get there through a wall.
func (t *Terrain) exit(from, to grid.Point) (best grid.Point, found bool) {
	if !t.base.Contains(from) {
		return from, false
	}
	inWall, farthest := !t.base.Free(from), tightest
	if inWall {
		farthest = deepest
	}
	better := func(p grid.Point) bool {
		if d, least := tiles.Distance(from, p), tiles.Distance(from, best); d != least {
			return d < least
		}
		if leads := t.Connected(p, to); leads != t.Connected(best, to) {
			return leads
		}
		return tiles.Distance(p, to) < tiles.Distance(best, to)
	}
	at, inset := t.in(from), max(t.margin, doorstep)
	w, h := t.m.Size()
	rows, _ := t.m.Planes()
	for radius := 2; radius <= farthest; radius *= 2 {
		left, right := max(int(at.X)-radius, 0), min(int(at.X)+radius, w-1)
		for y := max(int(at.Y)-radius, 0); y <= min(int(at.Y)+radius, h-1); y++ {
			for x := left; x <= right; x += tiles.WindowTiles {
				for open := ^rows.Window(x, y) & (1<<min(right-x+1, tiles.WindowTiles) - 1); open != 0; open &= open - 1 {
					p := t.out(tiles.TileAt(x+bits.TrailingZeros64(open), y).Inset(at, inset))
					if (!found || better(p)) && (inWall || t.base.Clear(from, p)) {
						best, found = p, true
					}
				}
			}
		}
		if found && tiles.Distance(from, best) < float32(radius) {
			break
		}
	}
	return best, found
}

// Exit is the nearest place where a walker fits, or its own if there is none.
func (t *Terrain) Exit(from grid.Point) grid.Point {
	if exit, found := t.exit(from, from); found {
		return exit
	}
	return from
}

// leadsOut reports whether a step takes a walker that does not fit nearer to where it does.
func (t *Terrain) leadsOut(from, to grid.Point) bool {
	before, ok := t.exit(from, to)
	if !ok || !t.base.Contains(to) || t.base.Free(from) && !t.base.Clear(from, to) {
		return false
	}
	return tiles.Distance(to, before) < tiles.Distance(from, before)
}
