package throng

import (
	"errors"

	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/engine/move"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/save/journal"
)

// ErrNoActor is the error for a null or stale Actor.
var ErrNoActor = errors.New("throng: no such actor")

// Position is where an actor is, on the floor that [Engine.FloorOf] gives.
func (e *Engine) Position(a Actor) Point {
	if r, ok := e.sim.World.Find(a); ok {
		return e.units().PlaceOut(r.Position())
	}
	return Point{}
}

// SetPosition puts an actor somewhere on the floor that it is on. A place off the map becomes the nearest on it; one that is not
// finite is refused. Unless the host owns movement, an actor that this moves chooses its way again.
func (e *Engine) SetPosition(a Actor, p Point) bool {
	return !notFinite(p) && e.submit(journal.Input{Op: journal.OpPosition, Actor: a, At: e.positionIn(a, p)})
}

// Walk is SetPosition by a step that heeds the map, for an actor that the game moves, such as the player. Terrain slows
// the step as it would a move, and the actor slides along walls, shut doors and ground that is shut to it. It opens no
// door, and other bodies do not stop it. A building, and a step that is not finite, are refused.
func (e *Engine) Walk(a Actor, step Point) bool {
	r, ok := e.sim.World.Find(a)
	if !ok || notFinite(step) || r.Table.IsBuilding() {
		return false
	}
	step = Point{X: e.units().LengthIn(step.X), Y: e.units().LengthIn(step.Y)}
	return e.submit(journal.Input{Op: journal.OpPosition, Actor: a, At: e.sim.Move.Walked(r, step)})
}

// Teleport is SetPosition for a move that is never a step, even for an actor that the game moves: see [Engine.Jumped].
// An agent chooses its way again.
func (e *Engine) Teleport(a Actor, p Point) bool {
	return !notFinite(p) && e.submit(journal.Input{Op: journal.OpTeleport, Actor: a, At: e.positionIn(a, p)})
}

// SetPosition is [Engine.SetPosition] onto the floor. From another floor it is a Teleport.
func (f Floor) SetPosition(a Actor, p Point) bool {
	if f.e.FloorOf(a) == f.n {
		return f.e.SetPosition(a, p)
	}
	return f.Teleport(a, p)
}

// Teleport is [Engine.Teleport] onto the floor.
func (f Floor) Teleport(a Actor, p Point) bool {
	u, ok := f.units()
	return ok && !notFinite(p) && f.e.submit(journal.Input{Op: journal.OpTeleport, Actor: a, At: u.PlaceIn(p)})
}

// Velocity is how an agent meant to move on the last tick, as a distance per second.
func (e *Engine) Velocity(a Actor) Point {
	if r, ok := e.sim.World.Find(a); ok {
		return e.units().VectorOut(move.Velocity(r))
	}
	return Point{}
}

// Facing is the way an actor faces, in degrees from 0 up to 360. It follows movement.
func (e *Engine) Facing(a Actor) float32 {
	if r, ok := e.sim.World.Find(a); ok {
		return fmath.Degrees(r.Float(program.FaceX), r.Float(program.FaceY))
	}
	return 0
}

// SetFacing turns an actor. An angle that is not finite is refused.
func (e *Engine) SetFacing(a Actor, degrees float32) bool {
	return fmath.Finite(degrees) && e.submit(journal.Input{Op: journal.OpFacing, Actor: a, At: Point{X: degrees}})
}

// Stat is the value of an actor's stat, with the modifiers of its statuses.
func (e *Engine) Stat(a Actor, id StatID) float32 {
	if r, ok := e.sim.World.Find(a); ok && e.ids.stats.at(id.label) != nil {
		return r.Float(e.ids.stats[id.label].Value)
	}
	return 0
}

// SetStat sets the base of a stat, within its bounds. A value that is not finite is refused.
func (e *Engine) SetStat(a Actor, id StatID, value float32) bool {
	return fmath.Finite(value) && e.ids.stats.at(id.label) != nil && e.submit(journal.Input{Op: journal.OpStat, Actor: a, Label: id.label, At: Point{X: value}})
}

// HasTag reports whether an actor holds a tag, or one below it, from any source.
func (e *Engine) HasTag(a Actor, id TagID) bool {
	r, ok := e.sim.World.Find(a)
	return ok && e.ids.tags.at(id.label) != nil && r.HasTag(e.ids.tags[id.label])
}

// SetTag grants a tag, which no status can block, or revokes it with those below it. What a status
// or a depleted stat grants stays.
func (e *Engine) SetTag(a Actor, id TagID, on bool) bool {
	return e.ids.tags.at(id.label) != nil && e.submit(journal.Input{Op: journal.OpTag, Actor: a, Label: id.label, On: on})
}

// HasStatus reports whether an actor has a status.
func (e *Engine) HasStatus(a Actor, status string) bool {
	r, ok := e.sim.World.Find(a)
	return ok && e.sim.Program.Statuses.Get(status) != nil && r.Word(e.sim.Program.Statuses.Get(status).Until) != 0
}

// SetStatus applies a status, as the ApplyStatus effect does, or removes it.
func (e *Engine) SetStatus(a Actor, status string, on bool) error {
	return e.submitNamed(journal.Input{Op: journal.OpStatus, Actor: a, On: on}, "status", status, &e.sim.Program.Statuses.Names)
}

func (e *Engine) submitNamed(in journal.Input, kind, name string, known *program.Names) error {
	label, err := e.label(kind, name, known)
	if err != nil {
		return err
	}
	in.Label = label
	if !e.submit(in) {
		return ErrNoActor
	}
	return nil
}
