package nav

import (
	"math"
	"slices"

	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/space/tiles"
)

// TakeHostPath gives a waiting walker the host's waypoints. With none it goes straight. It needs a List for any.
func (p *Path) TakeHostPath(path []grid.Point) {
	p.Forget()
	p.State = Straight
	if len(path) > 0 {
		p.State = NewHostPath
		*p.List = (*p.List)[:0]
		for _, point := range slices.Backward(path) {
			*p.List = append(*p.List, math.Float32bits(point.X), math.Float32bits(point.Y))
		}
	}
}

// hostWaypoint is the nth of the host's waypoints after the one that the walker is heading for.
func (p *Path) hostWaypoint(n int) grid.Point {
	words := (*p.List)[len(*p.List)-2*n-2:]
	return grid.Point{X: math.Float32frombits(words[0]), Y: math.Float32frombits(words[1])}
}

// PassWaypoint heads for the next of the waypoints in the list.
func (p *Path) PassWaypoint() {
	p.State, p.Waypoint = OnHostPath, p.hostWaypoint(0)
	*p.List = (*p.List)[:len(*p.List)-2]
	if len(*p.List) == 0 {
		p.State = Detour
	}
}

// updateHosted asks the host again when the map is in the way. Only the host knows where else a line is
// clear, so a jostled walker skips no waypoint that it has not touched.
func (w *Walker) updateHosted(news News) bool {
	switch {
	case news.Bumped && (!w.State.HasWaypoint() || !w.Terrain.Clear(w.At, w.Waypoint)):
		return w.choose(false)
	case news.Review && w.State.HasWaypoint() && news.Edits.Any() && !w.pathIsClear():
		return w.choose(false)
	case news.Jostled && w.State.HasWaypoint() && tiles.Distance(w.At, w.Waypoint) <= 2*w.Radius:
		if w.State == OnHostPath {
			w.PassWaypoint()
		} else {
			w.State = Straight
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
