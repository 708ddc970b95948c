package reference

import (
	"slices"

	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/space/nav"
	"github.com/throng/throng/internal/space/plot"
	"github.com/throng/throng/internal/space/tiles"
)

func (a *actor) isBuilding() bool {
	return a.exists() && a.archetype != nil && a.archetype.def.Footprint != nil
}

// plot is the tiles of a building, and none for any other actor.
func (a *actor) plot() plot.Plot {
	if !a.isBuilding() {
		return plot.Plot{}
	}
	size := a.archetype.def.Footprint
	return plot.Around((*tiles.Map)(a.w.grid), a.at, size[0], size[1])
}

// repaint makes each tile of a plot a wall if a building is on it, and else its ground.
func (w *World) repaint(p plot.Plot) {
	w.ground.Footprints.Clear()
	for _, a := range w.buildings {
		if a.isBuilding() {
			w.ground.Footprints.Add(a.plot().Box())
		}
	}
	for x, y := range p.Tiles() {
		cost := w.bare.At(x, y)
		for _, a := range w.buildings {
			if on := a.plot(); x >= on.Left && x < on.Right && y >= on.Top && y < on.Bottom {
				cost = grid.Wall
			}
		}
		w.edits.Set(w.ground, x, y, cost, w.now)
	}
}

func (w *World) setTile(x, y int, cost grid.Cost) {
	w.bare.Set(x, y, cost)
	w.repaint(plot.Plot{Left: x, Top: y, Right: x + 1, Bottom: y + 1})
}

// building is the one that a target stands for, or nil: its actor or its occupant, if still at its place.
func (r ref) building() *actor {
	for _, a := range [...]*actor{r.actor, r.occupant} {
		if a.isBuilding() && a.at == r.at {
			return a
		}
	}
	return nil
}

// corners are those of a building that has grown by a margin, or else the place twice.
func (r ref) corners(margin float32) (low, high [2]float32) {
	b := r.building()
	if b == nil {
		return [2]float32{r.at.X, r.at.Y}, [2]float32{r.at.X, r.at.Y}
	}
	p := b.plot()
	return [2]float32{float32(p.Left) - margin, float32(p.Top) - margin}, [2]float32{float32(p.Right) + margin, float32(p.Bottom) + margin}
}

// nearestPoints are those of two targets that face each other.
func nearestPoints(a, b ref, margin float32) (onA, onB grid.Point) {
	lowA, highA := a.corners(margin)
	lowB, highB := b.corners(margin)
	var p, q [2]float32
	for axis := range p {
		middle := float32((max(lowA[axis], lowB[axis]) + min(highA[axis], highB[axis])) / 2)
		p[axis], q[axis] = fmath.Clamp(middle, lowA[axis], highA[axis]), fmath.Clamp(middle, lowB[axis], highB[axis])
	}
	return grid.Point{X: p[0], Y: p[1]}, grid.Point{X: q[0], Y: q[1]}
}

func (w *World) sees(a, b ref) bool {
	p, q := nearestPoints(a, b, 1.0/256)
	inWall := a.building() == nil && !w.grid.Free(p) || b.building() == nil && !w.grid.Free(q)
	if !inWall && !(w.grid.Free(p) && w.grid.Free(q)) {
		return p == q
	}
	return p == q && (a.building() != nil || b.building() != nil) || !w.screened(p, q) && (*tiles.Map)(w.grid).VisibleAloft(p, q, a.flies(), b.flies())
}

// inCone reports whether the nearest point of a target is in a cone, or a side of the cone meets a building
// or a body wider than a tile, or for an area effect any body.
func (q *query) inCone(facing grid.Point, from, to ref, radius float32) bool {
	a, b := nearestPoints(from, to, 0)
	if fmath.InCone(facing.X, facing.Y, b.X-a.X, b.Y-a.Y, fmath.ConeLimit(q.angle)) {
		return true
	}
	radius = fmath.Add(radius, from.radius())
	if wide := to.radius(); wide > 0.5 || wide > 0 && q.isArea {
		return slices.ContainsFunc([]float32{-q.angle, q.angle}, func(turn float32) bool {
			dx, dy := fmath.Direction(fmath.Degrees(facing.X, facing.Y) + turn)
			along := fmath.Clamp(fmath.Mul(b.X-a.X, dx)+fmath.Mul(b.Y-a.Y, dy), 0, radius)
			return fmath.Distance(fmath.Mul(dx, along), fmath.Mul(dy, along), b.X-a.X, b.Y-a.Y) <= wide
		})
	}
	if from.building() == nil && to.building() == nil {
		return false
	}
	lowFrom, highFrom := from.corners(0)
	lowTo, highTo := to.corners(0)
	for _, turn := range [...]float32{-q.angle, q.angle} {
		dx, dy := fmath.Direction(fmath.Degrees(facing.X, facing.Y) + turn)
		enter, leave := float32(0), radius
		for axis, step := range [...]float32{dx, dy} {
			low, high := lowTo[axis]-highFrom[axis], highTo[axis]-lowFrom[axis]
			if step != 0 {
				low, high = fmath.Div(low, step), fmath.Div(high, step)
				enter, leave = max(enter, min(low, high)), min(leave, max(low, high))
			} else if low > 0 || high < 0 {
				leave = -1
			}
		}
		if enter <= leave {
			return true
		}
	}
	return false
}

// aim is where the agent heads for to get to a target: its place, or a side of a building.
func (g *gait) aim(a *actor, to ref, fresh bool) grid.Point {
	b := to.building()
	if b == nil {
		return to.at
	}
	trip := plot.Approach{Terrain: a.terrain(), Scratch: &a.w.scratch, At: a.at, Tolerance: g.tolerance,
		Destination: a.mover.Destination, Planned: !fresh && a.mover.State != nav.Unchosen}
	if a.w.edits.Any() && a.inReview() && b.plot().Outdated(trip) {
		a.mover.Forget()
		trip.Planned = false
	}
	return b.plot().Aim(trip)
}

// touching is the gait with a tolerance within which the agent's clearance touches a building.
func (g gait) touching(a *actor, to ref) *gait {
	if clearance := a.terrain().Clearance(); to.ok && to.building() != nil && clearance > 0 {
		g.tolerance = max(g.tolerance, clearance+1.0/16)
	}
	return &g
}
