package nav

import (
	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/space/tiles"
)

// Walker is a path, and the move that it serves on this tick.
type Walker struct {
	Path
	Terrain   *Terrain
	Scratch   *Scratch
	At, To    grid.Point
	Tolerance float32
	Radius    float32
	Now       uint32
	// Pass is zero unless the path may take links. Afoot is set while the queue's word holds that it takes none.
	Pass  Pass
	Afoot bool
	// Hosted leaves paths to the host. AsksHost is then set when the host is to be asked for one.
	Hosted, AsksHost bool
	// Bypassing is set while the waypoints in the list are those of a Bypass. Only whoever knows where the solids
	// are can tell when one may be passed.
	Bypassing bool
	// Rerouted is set when an edit of the map has given the walker another path.
	Rerouted bool
}

// News is what a walker has to attend to.
type News struct {
	// Drifted is set if the destination has moved too far for the path to serve.
	Drifted bool
	// Bumped is set if a wall has stopped a step, and Jostled if other bodies have turned one.
	Bumped, Jostled bool
	// Review is set on the walker's turn to weigh its path against Edits, and against a destination that moves.
	Review bool
	Edits  *Edits
}

// Aim is where the walker is heading.
func (w *Walker) Aim() grid.Point {
	if w.State.HasWaypoint() {
		return w.Waypoint
	}
	return w.To
}

// Update keeps the path while it is good, and otherwise mends it or chooses another. It reports false if
// there is none.
func (w *Walker) Update(news News) bool {
	switch {
	case news.Drifted:
		if !w.choose(true) {
			return false
		}
	case !w.State.Chosen():
		if !w.advance() {
			return false
		}
	}
	switch {
	case w.State == Waiting:
		return true
	case w.Hosted:
		return w.updateHosted(news)
	case (news.Bumped || news.Jostled || news.Review && w.nearEdit(news.Edits)) && !w.Terrain.Clear(w.At, w.Aim()):
		w.Rerouted = w.nearEdit(news.Edits)
		if !w.repair() {
			return false
		}
	case w.Bypassing:
		return true
	case news.Jostled && w.State.HasWaypoint():
		if !w.cutCorner() {
			return false
		}
	}
	if news.Review && w.State != Waiting && w.outdated(news.Edits) {
		w.Rerouted = true
		return w.choose(true)
	}
	if news.Review && w.State != Waiting && w.leadsAstray() {
		return w.choose(true)
	}
	return true
}

// advance takes the next waypoint, or else chooses the path again.
func (w *Walker) advance() bool {
	switch {
	case w.State.HasHostPath():
		w.PassWaypoint()
		return true
	case w.State.HasCorridor():
		return w.follow()
	}
	return w.choose(false)
}

// choose finds a path afresh. keepWalking is for a path that news has outdated: a walker that has to ask then follows
// its old corridor meanwhile.
func (w *Walker) choose(keepWalking bool) bool {
	t := w.Terrain
	w.Destination, w.Afoot = w.To, w.Afoot && !keepWalking
	if w.Pass.Kinds != 0 && w.askForLinks(keepWalking) {
		return true
	}
	if w.Hosted && t.base.Free(w.At) {
		w.Forget()
		w.State, w.AsksHost = Waiting, true
		return true
	}
	waypoint, v := t.route(w.Scratch, w.At, w.To, w.Tolerance)
	if v != later {
		return w.adopt(waypoint, v)
	}
	if !keepWalking || w.State != OnCorridor {
		w.State = Waiting
	}
	w.ask(t.tile(waypoint))
	return true
}

// adopt takes a path that needs no corridor.
func (w *Walker) adopt(waypoint grid.Point, v verdict) bool {
	w.Forget()
	w.Destination = w.To
	switch v {
	case straight:
		w.State = Straight
	case via:
		w.State, w.Waypoint = Detour, waypoint
	}
	return v != noPath
}

// ask keeps the walker's place in the queue, if it has one.
func (w *Walker) ask(end tiles.Tile) {
	if w.Wants == NoCorridor {
		w.Wants, w.Asked = ShortCorridor, w.Now
	}
	w.End = end
}

// NearWaypoint is the distance within which a crowd may sweep a body past its waypoint.
func NearWaypoint(radius float32) float32 { return 3 + float32(2*radius) }

// cutCorner lets a jostled walker go on without reaching its waypoint. A crowd sweeps walkers past
// theirs, and to go back for one would block the others.
func (w *Walker) cutCorner() bool {
	switch {
	case w.State.HasCorridor():
		return !w.seesBeyond() || w.follow()
	case w.State.HasHostPath():
		return w.updateHosted(News{Jostled: true})
	case tiles.Distance(w.At, w.Waypoint) > NearWaypoint(w.Radius) && !w.Terrain.direct(w.At, w.To):
		return true
	}
	// Without a corridor at hand, the waypoint is better than standing to wait for one.
	waypoint, v := w.Terrain.route(w.Scratch, w.At, w.To, w.Tolerance)
	if v == noPath {
		return w.choose(false) // a link may still lead there
	}
	return v == later || w.adopt(waypoint, v)
}

// toward is the place that a step of some length leads to, and whether that is its aim.
func toward(from, aim grid.Point, reach float32) (grid.Point, bool) {
	dx, dy, arrives := fmath.Steer(from.X, from.Y, aim.X, aim.Y, reach)
	if arrives {
		return aim, true
	}
	return grid.Point{X: from.X + dx, Y: from.Y + dy}, false
}

// Stride is a step that passes waypoints. It runs straight from where it starts to where it ends.
type Stride struct {
	From, End grid.Point
	// Left is the distance that it has yet to cover from End.
	Left float32
}

// maxTurns is the most waypoints that one stride passes.
const maxTurns = 32

// Extend takes a stride on along the path, from a waypoint or from the start of a new path. It stops short
// where it would cut the corner of a wall, and reports whether it gets to the destination. If there is no
// path on, the next Update says so.
func (w *Walker) Extend(s *Stride) (arrives bool) {
	if w.Bypassing {
		return false
	}
	for range maxTurns {
		w.At, w.State = s.End, w.State.past()
		if w.Hosted && !w.State.HasHostPath() {
			return false
		}
		if !w.advance() || w.State == Waiting {
			return false
		}
		end, reached := toward(s.End, w.Aim(), s.Left)
		if !w.Terrain.Clear(s.From, end) {
			return false
		}
		s.End, s.Left = end, max(s.Left-tiles.Distance(s.End, end), 0)
		if !reached || w.State == Straight {
			return reached
		}
	}
	w.State = w.State.past()
	return false
}
