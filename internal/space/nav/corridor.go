package nav

import (
	"math"
	"slices"

	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/space/search"
	"github.com/throng/throng/internal/space/tiles"
)

// corridor is a long path, in a walker's list. It holds two words about the whole path, and then a stack of
// tiles with the next on top: the portals ahead, and over those the corners on the way to the first.
//
// Portals only say which way to go. The walker searches a few of them ahead, and turns at real corners.
type corridor []uint32

const (
	// excessWord is what the path costs beyond its length over the cheapest ground, as a float.
	excessWord = iota
	// endWord is the last tile of the path, and the bit partial.
	endWord
	header
)

const (
	tileMask = 1<<24 - 1
	// partial marks a corridor that holds only the first portals of its path.
	partial = 1 << 24
	// corner marks a tile on the stack that is no portal.
	corner = 1 << 24
)

const (
	maxPortals = 30
	// CorridorRoom is a number of words that few corridors outgrow.
	CorridorRoom = header + maxPortals + 16
	// fewPortals is how many are left of a partial corridor when the walker asks for the rest.
	fewPortals = 6
	// lookahead is how far, in tiles, a walker searches ahead, unless that is over three portals.
	lookahead = 24
	// handover is how far short of a portal a walker looks further. A search may also stray that far from it.
	handover = 8
	// repairNodes bounds the search for a path back to a waypoint.
	repairNodes = 2048
)

func (c corridor) end() tiles.Tile { return tiles.Tile(c[endWord] & tileMask) }
func (c corridor) partial() bool   { return c[endWord]&partial != 0 }
func (c corridor) excess() float32 { return math.Float32frombits(c[excessWord]) }
func (c corridor) len() int        { return len(c) - header }

// ahead is the nth tile from the top of the stack, or past them all the end.
func (c corridor) ahead(n int) tiles.Tile {
	if n >= c.len() {
		return c.end()
	}
	return tiles.Tile(c[len(c)-1-n] & tileMask)
}

func (c corridor) isCorner(n int) bool { return n < c.len() && c[len(c)-1-n]&corner != 0 }

// SoundCorridor reports whether a list, such as one from a snapshot, is a corridor on a map.
func SoundCorridor(list []uint32, g *tiles.Map) bool {
	if len(list) < header {
		return false
	}
	offMap := func(word uint32) bool { return !g.Has(tiles.Tile(word & tileMask).XY()) }
	return fmath.Finite(corridor(list).excess()) && !slices.ContainsFunc(list[endWord:], offMap)
}

func (w *Walker) corridor() corridor { return *w.List }

func (w *Walker) pop(n int) { *w.List = (*w.List)[:len(*w.List)-min(n, w.corridor().len())] }

// follow takes the next waypoint of the corridor.
func (w *Walker) follow() bool {
	t, c := w.Terrain, w.corridor()
	switch {
	case c.isCorner(0):
		w.State, w.Waypoint = OnCorridor, t.centre(c.ahead(0))
		w.pop(1)
		return true
	case t.direct(w.At, w.To), c.partial() && c.len() <= 1:
		return w.choose(false)
	case c.len() == 0:
		switch waypoint, v := t.route(w.Scratch, w.At, w.To, w.Tolerance); v {
		case noPath:
			return w.choose(false) // a link may still lead there
		case straight, via:
			return w.adopt(waypoint, v)
		}
	}
	if c.partial() && c.len() <= fewPortals && w.Wants == NoCorridor {
		w.ask(c.end())
	}
	return w.refine() || w.choose(false)
}

// refine finds the waypoints toward the next portals. It reports false if the map no longer has that path.
func (w *Walker) refine() bool {
	const farthestSight, farthestSearch = 16, 3
	t, c := w.Terrain, w.corridor()
	last := c.len()
	if c.partial() {
		last--
	}
	distant := func(n int) bool { return tiles.Distance(w.At, t.centre(c.ahead(n))) > lookahead }
	for n := min(last, farthestSight); ; n /= 2 {
		if (n > 1 || n == last || distant(n)) && t.direct(w.At, t.centre(c.ahead(n))) {
			w.pop(n)
			w.approach()
			return true
		}
		if n == 0 {
			break
		}
	}
	n, box := min(last, 1), t.tile(w.At).Box()
	// On a path that winds, looking further finds little to straighten.
	winding := t.m.Uniform() && c.excess() > fmath.Mul(tiles.Distance(w.At, t.centre(c.end())), t.m.UnitWeight())
	for !winding && n < min(last, farthestSearch) && !distant(n) {
		n++
	}
	for k := range n + 1 {
		box = box.Join(c.ahead(k).Box())
	}
	corners, ok := w.corners(t.centre(c.ahead(n)), box.Chunks(), search.Unlimited)
	if !ok {
		return false
	}
	w.pop(n)
	if len(corners) == 0 {
		w.approach()
		return true
	}
	// The last corners bend toward the portal, and the next search will find better ones.
	for left, next := float32(0), c.ahead(n).Centre(); len(corners) > 1 && n < c.len(); {
		top := len(corners) - 1
		left += tiles.Distance(corners[top], next)
		if left+tiles.Distance(corners[top-1], corners[top]) > handover {
			break
		}
		next, corners = corners[top], corners[:top]
	}
	w.push(corners)
	return true
}

// approach heads for the next portal, which is in a straight line, and stops short of it. The end is
// walked to in full.
func (w *Walker) approach() {
	c := w.corridor()
	to := w.Terrain.centre(c.ahead(0))
	if c.len() == 0 {
		w.State, w.Waypoint = Detour, to
		return
	}
	distance := tiles.Distance(w.At, to)
	waypoint, _ := toward(w.At, to, max(distance-handover, fmath.Mul(distance, 0.5)))
	w.State, w.Waypoint = OnCorridor, waypoint
}

// corners is where the path to a place turns, on the clearance map. The path keeps within a box, or near the walker.
func (w *Walker) corners(to grid.Point, box tiles.Box, nodes int64) ([]grid.Point, bool) {
	t, s := w.Terrain, w.Scratch
	if !t.Connected(w.At, to) {
		return nil, false
	}
	s.search.Start(t.m, t.tile(w.At), t.tile(to))
	s.search.Within(box.Join(t.tile(w.At).Box().Grow(handover + 1)))
	if s.search.Run(nodes) != search.Found {
		return nil, false
	}
	path := t.smoothed(s, w.At, to)
	return path[1 : len(path)-1], true
}

// push heads for the first of some corners, and stacks the others.
func (w *Walker) push(corners []grid.Point) {
	for _, p := range slices.Backward(corners[1:]) {
		*w.List = append(*w.List, uint32(tiles.TileOf(p))|corner)
	}
	t := w.Terrain
	w.State, w.Waypoint = OnCorridor, t.furthest(w.At, t.out(corners[0]), t.centre(w.corridor().ahead(0)))
}

// repair finds the path to the waypoint for a walker that has lost its line there.
func (w *Walker) repair() bool {
	t := w.Terrain
	if !w.State.HasCorridor() || !t.Fits(w.Waypoint) || w.corridor().len() >= 2*CorridorRoom {
		return w.choose(false)
	}
	if w.seesBeyond() {
		return w.follow()
	}
	waypoint := t.tile(w.Waypoint)
	corners, ok := w.corners(t.centre(waypoint), waypoint.Box().Grow(handover), repairNodes)
	if !ok {
		return w.choose(false)
	}
	w.push(append(corners, waypoint.Centre()))
	return true
}

// seesBeyond reports whether the tile after the waypoint is in a straight line.
func (w *Walker) seesBeyond() bool {
	return w.Terrain.sameGround(w.At, w.Terrain.centre(w.corridor().ahead(0)), w.Waypoint)
}

// sameGround reports whether a line is clear, and crosses no ground dearer than that of a waypoint that it skips.
func (t *Terrain) sameGround(from, to, skipped grid.Point) bool {
	return t.clearWithin(from, to, t.costAt(skipped))
}
