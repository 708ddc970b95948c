package nav

import (
	"iter"
	"math"
	"slices"

	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/space/tiles"
)

// TakeHostPath gives a waiting walker the host's waypoints. With none it goes straight. It needs a List for any.
func (w *Path) TakeHostPath(path []grid.Point) {
	w.Forget()
	w.Planned, w.OnHostPath = len(path) == 0, len(path) > 0
	if w.OnHostPath {
		*w.List = (*w.List)[:0]
		for _, p := range slices.Backward(path) {
			*w.List = append(*w.List, math.Float32bits(p.X), math.Float32bits(p.Y))
		}
	}
}

// pathAhead is the nth of the host's waypoints after the one that the walker is heading for.
func (w *Path) pathAhead(n int) grid.Point {
	words := (*w.List)[len(*w.List)-2*n-2:]
	return grid.Point{X: math.Float32frombits(words[0]), Y: math.Float32frombits(words[1])}
}

func (w *Walker) takeHostWaypoint() {
	w.headFor(w.pathAhead(0))
	*w.List = (*w.List)[:len(*w.List)-2]
	w.OnHostPath = len(*w.List) > 0
}

// updateHosted asks the host again when the map is in the way. Only the host knows where else a line is
// clear, so a jostled walker skips no waypoint that it has not touched.
func (w *Walker) updateHosted(news News) bool {
	switch {
	case news.Bumped && (!w.Detour || !w.Terrain.Clear(w.At, w.Waypoint)):
		return w.choose(false)
	case news.Review && w.Detour && len(news.Edits) > 0 && !w.pathIsClear():
		return w.choose(false)
	case news.Jostled && w.Detour && tiles.Distance(w.At, w.Waypoint) <= 2*w.Radius:
		w.Detour = false
		if w.OnHostPath {
			w.takeHostWaypoint()
		}
	}
	return true
}

func (w *Walker) pathIsClear() bool {
	from := w.At
	for to := range w.Waypoints(w.Terrain) {
		if !w.Terrain.Clear(from, to) {
			return false
		}
		from = to
	}
	return true
}

// Waypoints yields the places that the way leads by, as far as they have been chosen.
func (w *Path) Waypoints(t *Terrain) iter.Seq[grid.Point] {
	return func(yield func(grid.Point) bool) {
		if w.Planned && w.Detour && !yield(w.Waypoint) {
			return
		}
		for n := 0; w.OnHostPath && n < len(*w.List)/2; n++ {
			if !yield(w.pathAhead(n)) {
				return
			}
		}
		for n := 0; w.OnCorridor && n < corridor(*w.List).len(); n++ {
			if !yield(t.centre(corridor(*w.List).ahead(n))) {
				return
			}
		}
	}
}
