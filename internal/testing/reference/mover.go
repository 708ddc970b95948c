package reference

import (
	"github.com/throng/throng/defs"
	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/space/nav"
)

// mover is the one way that an agent is following, whichever of its moves chose it.
type mover struct {
	// step and turn are what Commit applies, if moving and turning are set.
	step, turn      grid.Point
	moving, turning bool

	// planned is set while the way to goal stands. It leads by waypoint if detour is set, and then by path.
	planned, detour bool
	goal, waypoint  grid.Point
	path            []grid.Point
	// waiting and refused are about the path queue's answer, and bumped about the last step.
	waiting, refused, bumped bool

	// mark is where the agent was at the last check for progress, and stalled is set if it had made none.
	mark      grid.Point
	nextCheck uint32
	stalled   bool
}

// gait is what every move shares.
type gait struct {
	speed      number
	stuckAfter uint32
	tolerance  float32
}

func (c *compiler) gait(d defs.Gait, tolerance float32) *gait {
	return &gait{c.number(d.Speed), c.w.ticks(*d.StuckAfter), tolerance}
}

func (g *gait) reach(a *actor) float32 { return fmath.Div(fmath.Max(g.speed(a), 0), a.w.rate) }

func (g *gait) arrived(a *actor, to grid.Point) bool { return distance(a.at, to) <= g.tolerance }

// begin forgets the last way.
func (g *gait) begin(a *actor) {
	l := &a.mover
	l.forget()
	l.detour, l.bumped, l.stalled, l.mark, l.nextCheck = false, false, false, a.at, a.w.now+g.stuckAfter
}

func (l *mover) forget() { l.planned, l.waiting, l.refused, l.path = false, false, false, l.path[:0] }

// stuck checks for progress once every stuckAfter. The first check without any drops the way, and a
// second in a row gives up.
func (g *gait) stuck(a *actor, reach float32) bool {
	l := &a.mover
	if g.stuckAfter == 0 || a.w.now < l.nextCheck {
		return false
	}
	idle := !l.waiting && distance(l.mark, a.at) <= min(0.25, fmath.Mul(reach, float32(g.stuckAfter)/10))
	again := idle && l.stalled
	l.mark, l.nextCheck, l.stalled = a.at, a.w.now+g.stuckAfter, idle
	if idle {
		l.planned, l.path = false, l.path[:0]
	}
	return again
}

// head is walk for a move that may be starting. One that would fail at once leaves a path alone: under
// a RevalSelector it is that of a later move, which goes on.
func (g *gait) head(a *actor, to grid.Point, follows, fresh bool) result {
	if w, l := a.w, &a.mover; fresh && (l.waiting || len(l.path) > 0) {
		if w.offMap(to) {
			return failed
		}
		if _, verdict := w.paths.Route(&w.scratch, a.at, to, g.tolerance); verdict == nav.NoWay {
			return failed
		}
	}
	if fresh {
		g.begin(a)
	}
	return g.walk(a, to, follows)
}

// walk takes one step toward a destination, which may move if follows is set.
func (g *gait) walk(a *actor, to grid.Point, follows bool) result {
	l, reach := &a.mover, g.reach(a)
	switch {
	case a.w.offMap(to) || g.stuck(a, reach):
		return failed
	case a.w.grid.Plain():
		a.steer(to, reach)
	case l.refused || !g.chooseWay(a, to, follows):
		return failed
	case l.waiting:
	case !l.detour:
		a.steer(to, reach)
	case a.steer(l.waypoint, reach):
		l.planned = false
	}
	return running
}

// steer sets the step, and reports whether it arrives.
func (a *actor) steer(aim grid.Point, reach float32) (arrives bool) {
	l := &a.mover
	l.step.X, l.step.Y, arrives = fmath.Steer(a.at.X, a.at.Y, aim.X, aim.Y, reach)
	l.moving = true
	return arrives
}

// chooseWay keeps the way while it is good, and reports false if there is none.
func (g *gait) chooseWay(a *actor, to grid.Point, follows bool) bool {
	l, w := &a.mover, a.w
	drifted := follows && distance(l.goal, to) > max(0.5, fmath.Mul(distance(a.at, to), 0.25))
	barred := l.bumped && !l.waiting && !(l.detour && w.grid.Clear(a.at, l.waypoint))
	l.bumped = false
	if l.planned && !drifted && !barred {
		return true
	} else if l.planned {
		l.path = l.path[:0]
	}
	l.planned, l.waiting, l.detour = true, false, len(l.path) > 0
	if l.detour {
		l.waypoint, l.path = l.path[0], l.path[1:]
		return true
	}
	l.goal = to
	waypoint, verdict := w.paths.Route(&w.scratch, a.at, to, g.tolerance)
	switch verdict {
	case nav.Via:
		l.waypoint, l.detour = waypoint, true
	case nav.Later:
		l.waiting = true
		a.queue(requestPath, a, value{at: to, number: g.tolerance})
	}
	return verdict != nav.NoWay
}

func requestPath(cmd command) {
	if a := cmd.target; a.mover.waiting {
		a.w.paths.Request(a.number, a.at, cmd.value.at, cmd.value.number)
	}
}

// receive takes the path queue's answer. After an empty path the agent asks for its way again.
func (l *mover) receive(path []grid.Point, ok bool) {
	if l.waiting {
		l.forget()
		l.refused, l.path = !ok, append(l.path, path...)
	}
}

// move applies the step and the turn that Act has set.
func (a *actor) move() {
	l := &a.mover
	if l.moving {
		if l.step != (grid.Point{}) {
			a.facing = l.step
		}
		to := grid.Point{X: a.at.X + l.step.X, Y: a.at.Y + l.step.Y}
		end, bumped := a.w.grid.Slide(a.at, to)
		l.bumped = l.bumped || bumped
		a.place(end)
	}
	if l.turning {
		a.facing, l.turning = l.turn, false
	}
}

func (a *actor) teleport(to grid.Point) {
	a.place(a.w.onMap(to))
	a.mover.forget()
	a.mover.moving = false
}
