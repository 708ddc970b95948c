package throng

import (
	"math"
	"slices"
	"time"

	"github.com/throng/throng/internal/engine/explain"
)

// Leftover is the share of a tick, from 0 up to 1, that [Engine.Advance] has been given and has not yet run. A game that
// draws each actor that far from its last position but one to its last moves smoothly at any frame rate.
func (e *Engine) Leftover() float32 {
	return min(float32(e.owed/float64(time.Second)), math.Nextafter32(1, 0))
}

// Jumped reports whether an actor has been moved other than by its steps, so that it should be drawn where it is now and
// not on its way there. That is so from the jump until the end of the next Step, or Advance that runs a tick, and stays so
// until the one after that.
//
// A teleport, a push and being picked up are jumps. So is SetPosition, unless that is how the actor moves: it has no
// move or speed of its own, or the game owns movement. After a Restore or a Reload every actor has jumped.
func (e *Engine) Jumped(a Actor) bool {
	r, ok := e.sim.World.Find(a)
	return ok && (e.replaced > e.drawnFrom || r.JumpedSince(e.drawnFrom))
}

// Path appends to dst the waypoints ahead of an agent, as far as it has chosen them. It is the Path of an [Explanation],
// with no allocation, up to where it leaves the agent's floor. It panics in a callback.
func (e *Engine) Path(dst []Point, a Actor) []Point {
	agent, ok := e.examine("Path", a)
	if !ok {
		return dst
	}
	defer e.resume(e.setAside())
	before := len(dst)
	dst = agent.AppendPath(dst)
	if n := slices.IndexFunc(dst[before:], func(p Point) bool { return !e.sim.World.Floors.Same(p, agent.Row.Position()) }); n >= 0 {
		dst = dst[:before+n]
	}
	e.units().TurnPlacesOut(dst[before:])
	return dst
}

// PathOverFloors is Path with the waypoints on all floors.
func (e *Engine) PathOverFloors(dst []Place, a Actor) []Place {
	agent, ok := e.examine("PathOverFloors", a)
	if !ok {
		return dst
	}
	defer e.resume(e.setAside())
	e.converted = agent.AppendPath(e.converted[:0])
	for _, p := range e.converted {
		dst = append(dst, e.placeOut(p))
	}
	return dst
}

// Senses appends to dst the area of each scan of an agent that is switched on. They are the Senses of an [Explanation],
// without Found and with no allocation. It panics in a callback.
func (e *Engine) Senses(dst []Sense, a Actor) []Sense {
	agent, ok := e.examine("Senses", a)
	if !ok {
		return dst
	}
	defer e.resume(e.setAside())
	for n := range agent.Brain.Scans {
		if area, on := agent.Area(&agent.Brain.Scans[n]); on {
			dst = append(dst, senseOut(e.units(), senseOf(area)))
		}
	}
	return dst
}

// examine opens an actor, and reports whether it has a brain.
func (e *Engine) examine(call string, a Actor) (*explain.Agent, bool) {
	if e.progress == busy {
		panic("throng: " + call + " called from a callback")
	}
	agent, ok := explain.Open(e.sim, a)
	return agent, ok && agent.Brain != nil
}
