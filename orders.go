package throng

import (
	"fmt"

	"github.com/throng/throng/internal/engine/state"
	"github.com/throng/throng/internal/space/formation"
	"github.com/throng/throng/internal/space/nav"
	"github.com/throng/throng/internal/space/units"
)

// Shape is the outline of a [Formation].
type Shape uint8

// The shapes.
const (
	// Box is ranks that are about as many as its files.
	Box = Shape(formation.Box)
	// Line is one rank, side by side.
	Line = Shape(formation.Line)
	// Column is one file, each behind the last.
	Column = Shape(formation.Column)
	// Wedge has one at the front, two behind, and so on.
	Wedge = Shape(formation.Wedge)
)

// Formation is where a group is to stand, and how. Only At is needed.
type Formation struct {
	Shape Shape
	// At is the middle of the shape. It is brought onto the map if it is off it.
	At Point
	// Front is a vector of any length along which the shape faces. Default: the way that the group travels.
	Front Point
	// Spacing is the distance between neighbours, from 0.1 to 16 tiles. Default: one tile. It is raised to
	// 2.2 times the largest radius.
	Spacing float32
}

const minSpacing, maxSpacing = 0.1, 16

// Arrange gives each of a group a place of its own in a formation, which it can reach, and such that
// their straight ways do not cross. Where the shape meets a wall, those who would stand in it or behind
// it get the nearest free places by walking.
//
// It changes nothing: hand each place to its agent with SetVar, SetRoute or AppendRoute.
func (e *Engine) Arrange(group []Actor, f Formation) ([]Point, error) {
	return e.only().Arrange(group, f)
}

// Arrange is [Engine.Arrange] for a formation on the floor, where all its places are. A member who is on another floor is
// placed as if it set out from the middle of the formation.
func (f Floor) Arrange(group []Actor, formation Formation) ([]Point, error) {
	u, ok := f.units()
	if !ok {
		return nil, f.missing()
	}
	return f.e.arrange(u, group, formation)
}

func (e *Engine) arrange(u units.Units, group []Actor, f Formation) ([]Point, error) {
	spacing := u.LengthIn(f.Spacing)
	switch {
	case f.Shape > Wedge:
		return nil, fmt.Errorf("throng: %d is not the Shape of a formation", f.Shape)
	case notFinite(f.At) || notFinite(f.Front):
		return nil, fmt.Errorf("throng: a formation cannot be at %v with the front %v", f.At, f.Front)
	case !(f.Spacing == 0 || spacing >= minSpacing && spacing <= maxSpacing):
		return nil, fmt.Errorf("throng: a formation's Spacing is %v, and must be from %v to %v", f.Spacing, u.LengthOut(minSpacing), u.LengthOut(maxSpacing))
	}
	members, err := e.members(group)
	if len(members) == 0 {
		return nil, err
	}
	order := formation.Order{Shape: formation.Shape(f.Shape), At: e.sim.World.OnMap(u.PlaceIn(f.At)), Front: f.Front, Spacing: spacing}
	places := formation.Places(e.sim.World.Grid, members, order)
	u.TurnPlacesOut(places)
	return places, nil
}

func (e *Engine) members(group []Actor) ([]formation.Member, error) {
	members, listed := make([]formation.Member, len(group)), make(map[Actor]bool, len(group))
	scratch := new(nav.Scratch)
	for n, a := range group {
		r, ok := e.sim.World.Find(a)
		switch {
		case !ok:
			return nil, fmt.Errorf("%w: member %d of the group", ErrNoActor, n)
		case listed[a]:
			return nil, fmt.Errorf("throng: member %d of the group, %s, is in it twice", n, e.sim.Names.Label(a))
		case r.Table.Kind != state.Bodies || r.Table.IsBuilding():
			return nil, fmt.Errorf("throng: member %d of the group, %s, cannot move", n, e.sim.Names.Label(a))
		}
		members[n], listed[a] = formation.Member{At: r.Position(), Radius: r.Radius(), Terrain: nav.Travel{Terrain: r.Terrain(), Scratch: scratch, Pass: e.sim.Move.PassOf(r, 0)}}, true
	}
	return members, nil
}
