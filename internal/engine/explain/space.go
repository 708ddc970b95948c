package explain

import (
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

// Area is what a scan covers. It reaches Angle degrees to each side of Facing.
type Area struct {
	Goal                  string
	Center                grid.Point
	Radius, Facing, Angle float32
}

// Area is that of one of the agent's scans. It reports false for a scan that is switched off, or centred on an event.
func (a *Agent) Area(scan *brain.Scan) (Area, bool) {
	a.c.Bind(a.c.Batch)
	if a.Row.IsDead() && !a.Brain.RunsDead || scan.AtEvent || scan.When(&a.c, a.sel).Empty() {
		return Area{}, false
	}
	s := a.shape(scan.Sense)
	center := s.center.Resolve(&a.c, a.sel)
	facer := s.facing.Resolve(&a.c, a.sel)
	row, ok := a.sim.World.Find(facer.Actor(a.i))
	if !ok || center.OK.Empty() {
		return Area{}, false
	}
	face, radius := row.Point(program.FaceX), s.radius(&a.c, a.sel)[a.i]
	if looker, isActor := a.sim.World.Find(center.Actor(a.i)); isActor {
		radius = fmath.Add(radius, looker.Radius())
	}
	return Area{scan.Type.Def.Name, center.At(a.i), radius, fmath.Degrees(face.X, face.Y), s.angle}, true
}

// AppendPath appends the waypoints ahead of an agent that is walking, as far as it has chosen them.
func (a *Agent) AppendPath(points []grid.Point) []grid.Point {
	if a.Running == nil {
		return points
	}
	walking := a.move(a.Running.Root)
	if walking == nil {
		return points
	}
	path, kept := move.PathOf(a.Row)
	if link, from, beyond := a.sim.Move.LegOf(a.Row); link != nil {
		if kept && !a.Row.Flag(program.AtLink) {
			points = path.AppendWaypoints(points, a.Row.Terrain())
		}
		return a.appendBeyond(append(points, link.At(from), link.At(from.Other())), walking, beyond)
	}
	if !kept {
		return a.appendDestination(points, walking)
	}
	before := len(points)
	points = path.AppendWaypoints(points, a.Row.Terrain())
	if _, flees := walking.(defs.MoveAway); flees {
		return points
	}
	if end := path.Destination; len(points) == before || points[len(points)-1] != end {
		points = append(points, end)
	}
	return points
}

// appendBeyond appends the end of a move that takes a link, of which only the tile is on record.
func (a *Agent) appendBeyond(points []grid.Point, move defs.Task, beyond grid.Point) []grid.Point {
	if _, flees := move.(defs.MoveAway); flees {
		return points
	}
	if named := a.appendDestination(points, move); len(named) > len(points) {
		return named
	}
	return append(points, beyond)
}

// move is the first running task that walks, or nil.
func (a *Agent) move(n *task.Node) defs.Task {
	if !a.Runs(n) {
		return nil
	}
	if a.isMove(n) || a.Hidden(n) {
		return n.Def
	}
	for _, child := range n.Children {
		if move := a.move(child); move != nil {
			return move
		}
	}
	return nil
}

func (x *explainer) isMove(n *task.Node) bool {
	moves, known := x.moves[n]
	if !known {
		_, moves = resolve.GaitOf(n.Def)
		x.moves[n] = moves
	}
	return moves
}

// appendDestination appends the end of a straight walk, which has no path on record, if its task names one outright.
func (a *Agent) appendDestination(points []grid.Point, move defs.Task) []grid.Point {
	to, _ := move.(defs.MoveTo)
	if cast, casts := move.(defs.CastAbility); casts {
		to.Target = cast.Target
	}
	goal := a.c.ReadGoals(program.Bound)[a.i]
	switch target := to.Target.(type) {
	case defs.Point:
		return append(points, a.c.W.Program.Place(target))
	case defs.BoundGoalLocation:
		return append(points, goal.At())
	case defs.BoundGoalActor:
		if row, ok := a.sim.World.Find(goal.Actor()); ok {
			return append(points, row.Position())
		}
	}
	return points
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
