package explain

import (
	"slices"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/config/resolve"
	"github.com/throng/throng/internal/engine/brain"
	"github.com/throng/throng/internal/engine/eval"
	"github.com/throng/throng/internal/engine/move"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/task"
)

// shape is the geometry of a scan. A circle is a cone of 180 degrees each path.
type shape struct {
	center, facing *eval.Target
	radius         eval.Number
	angle          float32
}

func (x *explainer) shape(s *brain.Sense) *shape {
	if x.shapes[s] == nil {
		b := &x.builder
		switch d := s.Def.(defs.SpatialScan).Query.(type) {
		case defs.SphereScan:
			x.shapes[s] = &shape{b.Target(d.Center), b.Target(defs.Self{}), b.Number(d.Shape.Radius), 180}
		case defs.ConeScan:
			x.shapes[s] = &shape{b.Target(d.Origin), b.Target(d.Direction.Actor), b.Number(d.Shape.Range), d.Shape.Angle}
		default:
			panic(eval.Unknown(d))
		}
	}
	return x.shapes[s]
}

// Senses notes the shape and the finds of each scan that is switched on, but for those centred on an event.
func (a *Agent) Senses(note func(goal string, center grid.Point, radius, facing, angle float32, found []Sighted)) {
	if a.Row.IsDead() && !a.Brain.RunsDead {
		return
	}
	for n := range a.Brain.Scans {
		scan := &a.Brain.Scans[n]
		a.c.Bind(a.c.Batch)
		if scan.AtEvent || scan.When(&a.c, a.sel).Empty() {
			continue
		}
		s := a.shape(scan.Sense)
		center := s.center.Resolve(&a.c, a.sel)
		facer := s.facing.Resolve(&a.c, a.sel)
		if row, ok := a.sim.World.Find(facer.Actor(a.i)); ok && center.OK.Any() {
			face := row.Point(program.FaceX)
			radius := s.radius(&a.c, a.sel)[a.i]
			if looker, isActor := a.sim.World.Find(center.Actor(a.i)); isActor {
				radius = fmath.Add(radius, looker.Radius())
			}
			note(scan.Type.Def.Name, center.At(a.i), radius, fmath.Degrees(face.X, face.Y), s.angle, a.sighted(scan))
		}
	}
}

// Path is the waypoints ahead of an agent that is walking, as far as it has chosen them.
func (a *Agent) Path() (points []grid.Point) {
	r := a.Row
	if a.Running == nil {
		return nil
	}
	walking := a.move(a.Running.Root)
	if walking == nil {
		return nil
	}
	path, kept := move.PathOf(r)
	if !kept {
		return a.destination(walking)
	}
	points = slices.Collect(path.Waypoints(r.Terrain()))
	if _, flees := walking.(defs.MoveAway); flees {
		return points
	}
	if end := path.Destination; len(points) == 0 || points[len(points)-1] != end {
		points = append(points, end)
	}
	return points
}

// move is the first running task that walks, or nil.
func (a *Agent) move(n *task.Node) defs.Task {
	if !a.Runs(n) {
		return nil
	}
	if _, moves := resolve.GaitOf(n.Def); moves || a.Hidden(n) {
		return n.Def
	}
	for _, child := range n.Children {
		if move := a.move(child); move != nil {
			return move
		}
	}
	return nil
}

// destination is the end of a straight walk, which has no path on record, if its task names one outright.
func (a *Agent) destination(move defs.Task) []grid.Point {
	to, _ := move.(defs.MoveTo)
	if cast, casts := move.(defs.CastAbility); casts {
		to.Target = cast.Target
	}
	goal := a.c.ReadGoals(program.Bound)[a.i]
	switch target := to.Target.(type) {
	case defs.Point:
		return []grid.Point{grid.Point(target)}
	case defs.BoundGoalLocation:
		return []grid.Point{goal.At()}
	case defs.BoundGoalActor:
		if at := a.position(goal.Actor()); at != nil {
			return []grid.Point{*at}
		}
	}
	return nil
}

// Runs reports whether a node of the running behavior is running.
func (a *Agent) Runs(n *task.Node) bool { return n.Running(&a.c, a.sel).Any() }

// Hidden reports whether a node is a cast that cannot start yet, for a wall between the agent and its
// target. The node's parent must be running, so that its variables are bound.
func (a *Agent) Hidden(n *task.Node) bool {
	if n.Hidden == nil {
		return false
	}
	a.c.Bind(a.c.Batch)
	return n.Hidden(&a.c, a.sel).Any()
}
