package nav

import (
	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/space/tiles"
)

// Only the queue chooses links. A walker asks it whenever one could serve, and is told the first link of its path, or
// that there is none. Its owner then gives it that link's end as its destination, and it asks again beyond.

// askForLinks asks the queue if links may serve, and reports whether it has. The walker goes on meanwhile if it can.
func (w *Walker) askForLinks(keepWalking bool) bool {
	end, needed := w.needsLinks()
	switch {
	case !needed:
		return false
	case end == w.To && !w.Terrain.flies && !w.Hosted && w.Terrain.direct(w.At, w.To):
		w.State = Straight
	case !keepWalking || w.State != OnCorridor:
		w.State = Waiting
	}
	w.Afoot = false
	w.ask(w.Terrain.tile(end))
	return true
}

// needsLinks gives the end of the path to ask for. It need not speak of a path that takes a corridor anyway.
func (w *Walker) needsLinks() (end grid.Point, needed bool) {
	t, from, to := Travel{w.Terrain, w.Scratch, w.Pass}, w.At, w.To
	switch distance := tiles.Distance(from, to); {
	case !t.Linked() || !t.Fits(from) || w.Hosted && t.walls.Floors().Same(from, to):
		return to, false
	case !t.Connected(from, to):
	case w.Afoot:
		return to, false
	case !Near(from, to):
		return to, t.MayGain(from, to, distance) && t.direct(from, to)
	default:
		return to, t.MayGain(from, to, distance+detourExcess) && (!t.direct(from, to) || t.MayGain(from, to, distance))
	}
	if end = t.NearestFit(to); t.Reachable(from, end) {
		return end, !t.Connected(from, end)
	}
	if _, near := t.end(from, to, w.Tolerance); near {
		return to, false
	}
	return t.endByLinks(from, to, w.Tolerance)
}

// Request is that of the terrain, for a path that may take links.
func (t Travel) Request(actor uint32, at grid.Point, end tiles.Tile, asked uint32, long bool) Request {
	r := t.Terrain.Request(actor, at, end, asked, long)
	if t.Linked() {
		r.Pass, r.on = t.Pass, t.linkMap()
	}
	return r
}

// EndFor is the end of a request for the path to a place, if the walker can get within a tolerance of that.
func (t Travel) EndFor(from, to grid.Point, tolerance float32) (tiles.Tile, bool) {
	end, ok := t.endByLinks(from, to, tolerance)
	return t.tile(end), ok
}

// TileOf is the end of a request for the path to a place where the walker fits, and PlaceOf the middle of such an end.
func (t *Terrain) TileOf(p grid.Point) tiles.Tile    { return t.tile(p) }
func (t *Terrain) PlaceOf(end tiles.Tile) grid.Point { return t.centre(end) }
