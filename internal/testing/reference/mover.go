package reference

import (
	"github.com/throng/throng/defs"
	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/space/nav"
)

// mover is the one way that an agent is following, whichever of its moves chose it. Choosing and mending
// ways is package nav's work, here as in the engine; when to ask for that is written out again.
type mover struct {
	// step and turn are what Commit applies, if moving and turning are set.
	step, turn      grid.Point
	moving, turning bool

	terrain *nav.Terrain
	nav.Path
	corridor []uint32
	// walking is set once a move has walked on this tick, bumped if the last step met a wall, and
	// cornered if there is no way to flee by.
	walking, bumped, cornered bool

	// mark is where the agent was at the last check, and stalled is set if that
	// check found no progress.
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
	speed := c.number(d.Speed)
	if d.Speed == defs.Const(0) {
		speed = func(a *actor) float32 { return a.build().Speed }
	}
	return &gait{speed, c.w.ticks(*d.StuckAfter), tolerance}
}

func (g *gait) reach(a *actor) float32 {
	return fmath.Mul(fmath.Div(fmath.Max(g.speed(a), 0), a.w.rate), a.terrain().Pace(a.at))
}

func (g *gait) arrived(a *actor, to grid.Point) bool { return distance(a.at, to) <= g.tolerance }

// begin forgets the last move.
func (g *gait) begin(a *actor) {
	a.mover.forget()
	a.mover.bumped = false
	g.markProgress(a)
}

func (m *mover) forget() {
	m.Forget()
	m.cornered = false
}

func (g *gait) markProgress(a *actor) {
	m := &a.mover
	m.mark, m.nextCheck, m.stalled = a.at, a.w.now+g.stuckAfter, false
}

// passed starts progress afresh at a turn of the way, if it is over a tile from the mark.
func (g *gait) passed(a *actor) {
	if distance(a.at, a.mover.mark) > 1 {
		g.markProgress(a)
	}
}

// stuck checks for progress once every stuckAfter. The first check without any drops the way, and a
// second in a row gives up.
func (g *gait) stuck(a *actor, aim grid.Point, reach float32) bool {
	m := &a.mover
	switch {
	case g.stuckAfter == 0:
	case m.State == nav.Waiting || reach == 0:
		m.nextCheck, m.stalled = a.w.now+g.stuckAfter, false
	case a.w.now < m.nextCheck:
	case a.terrain().Nearer(m.mark, a.at, aim, nav.LeastProgress(fmath.Mul(reach, float32(g.stuckAfter)), m.stalled)):
		g.markProgress(a)
	default:
		again := m.stalled
		g.markProgress(a)
		m.stalled = true
		m.Forget()
		return again
	}
	return false
}

// inReview reports whether it is the agent's turn to review its way.
func (a *actor) inReview() bool {
	period := nav.ReviewTicks(a.w.rate)
	return a.number%period == a.w.now%period
}

// head is walk for a move that may be starting. One that would fail at once leaves a long way alone: under
// a RevalSelector it is that of a later move, which goes on.
func (g *gait) head(a *actor, to grid.Point, follows, fresh bool) (_ result, left float32) {
	if m := &a.mover; fresh && (m.State == nav.Waiting || m.State.HasCorridor()) && (a.w.offMap(to) || !a.terrain().Reaches(a.at, to, g.tolerance)) {
		return failed, 0
	}
	if fresh {
		g.begin(a)
	}
	return g.walk(a, to, follows)
}

func (g *gait) walker(a *actor, to grid.Point) nav.Walker {
	a.mover.List = &a.mover.corridor
	return nav.Walker{Path: a.mover.Path, Terrain: a.terrain(), Scratch: &a.w.scratch, At: a.at, To: to, Tolerance: g.tolerance, Now: a.w.now}
}

// walk takes one step toward a destination, which may move if follows is set. left is what is over of a
// step that gets there.
func (g *gait) walk(a *actor, to grid.Point, follows bool) (_ result, left float32) {
	m, reach, aim := &a.mover, g.reach(a), to
	if m.State.HasWaypoint() {
		aim = m.Waypoint
	}
	switch {
	case a.isBuilding() || a.w.offMap(to):
		return failed, 0
	case g.stuck(a, aim, reach):
		a.gotStuck = true
		return failed, 0
	case a.terrain().Plain():
		m.Forget()
	case m.cornered || !g.updatePath(a, to, follows):
		return failed, 0
	}
	m.walking = true
	switch {
	case m.State == nav.Waiting:
	case !m.State.HasWaypoint():
		if a.steer(to, reach) {
			left = max(reach-distance(a.at, to), 0)
		}
	case a.steer(m.Waypoint, reach):
		g.passed(a)
		left = g.extend(a, m.Waypoint, to, max(reach-distance(a.at, m.Waypoint), 0))
	}
	return running, left
}

// extend takes a step on from a place that it reaches, and returns what is over if it gets to the destination.
func (g *gait) extend(a *actor, from, to grid.Point, left float32) float32 {
	w, stride := g.walker(a, to), nav.Stride{From: a.at, End: from, Left: left}
	arrives := w.Extend(&stride)
	if !a.terrain().Plain() {
		a.mover.Path = w.Path
	}
	a.mover.step = grid.Point{X: stride.End.X - a.at.X, Y: stride.End.Y - a.at.Y}
	if !arrives {
		return 0
	}
	return stride.Left
}

// steer sets the step, and reports whether it arrives.
func (a *actor) steer(aim grid.Point, reach float32) (arrives bool) {
	m := &a.mover
	m.step.X, m.step.Y, arrives = fmath.Steer(a.at.X, a.at.Y, aim.X, aim.Y, reach)
	m.moving = true
	return arrives
}

// updatePath keeps the way while it is good, and reports false if there is none.
func (g *gait) updatePath(a *actor, to grid.Point, follows bool) bool {
	m := &a.mover
	drift := distance(m.Destination, to)
	moved := follows && m.State.Chosen() && drift > 0.5
	news := nav.News{Drifted: moved && drift > fmath.Mul(distance(a.at, to), 0.25), Bumped: m.bumped, Edits: &a.w.edits,
		Review: (moved || a.w.edits.Any()) && a.inReview()}
	m.bumped = false
	if m.State.Chosen() && !news.Drifted && !news.Bumped && !news.Review {
		return true
	}
	w := g.walker(a, to)
	ok := w.Update(news)
	m.Path = w.Path
	if w.Rerouted {
		g.passed(a)
	}
	return ok
}

// askPath puts the agent's request to the queue, if a move that has run on this tick has one.
func (a *actor) askPath() {
	if m := &a.mover; m.walking && m.Wants != nav.NoCorridor {
		a.w.requests = append(a.w.requests, a.terrain().Request(a.number, a.at, m.End, m.Asked, m.Wants == nav.LongCorridor))
	}
	a.mover.walking = false
}

func (w *World) servePaths() {
	living := 0
	for n := 0; n < len(w.actors) && len(w.requests)+w.queue.Debt > 0; n++ {
		if !w.actors[n].destroyed {
			living++
		}
	}
	w.queue.Serve(w.requests, living, w.now, func(r *nav.Request, answer nav.Answer) { w.actors[r.Actor-1].mover.Receive(r, answer) })
	w.requests = w.requests[:0]
}

// move applies the step and the turn that Act has set.
func (a *actor) move() {
	m := &a.mover
	if m.moving {
		a.w.outgrown = a.w.outgrown || a.build().Radius > 0
		if m.step != (grid.Point{}) {
			a.facing = m.step
		}
	}
	if m.moving && !a.bodiless {
		to := grid.Point{X: a.at.X + m.step.X, Y: a.at.Y + m.step.Y}
		end, bumped := a.terrain().Slide(a.at, to)
		m.bumped = m.bumped || bumped
		a.place(end)
	}
	if m.turning {
		a.facing, m.turning = m.turn, false
	}
}

func (a *actor) teleport(to grid.Point) {
	stood := a.plot()
	a.place(a.w.onMap(to))
	a.w.repaint(a.plot())
	a.w.repaint(stood)
	a.mover.forget()
	a.mover.moving, a.mover.mark = false, a.at
}
