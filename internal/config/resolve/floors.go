package resolve

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/config/source"
	"github.com/throng/throng/internal/space/tiles"
)

// floorUse is a place where a config names a floor above 0. Only the map says whether there is one.
type floorUse struct {
	floor int
	pos   source.Pos
	// scene is set for a part of the scene, which a game with a map of its own does not use.
	scene bool
}

func (r *resolver) useFloor(floor int, at *site) {
	if floor > 0 {
		r.out.floorUses = append(r.out.floorUses, floorUse{floor, at.pos(), at.scene})
	}
}

// FloorsNeeded is the least number that CheckFloors passes.
func (r *Resolved) FloorsNeeded(withScene bool) int {
	floors := 1
	for _, use := range r.floorUses {
		if withScene || !use.scene {
			floors = max(floors, use.floor+1)
		}
	}
	return floors
}

// CheckFloors lists, as defs.Faults, the places that name a floor which a map with some number of them lacks.
func (r *Resolved) CheckFloors(floors int, withScene bool) error {
	var faults source.Faults
	for _, use := range r.floorUses {
		if use.floor >= floors && (withScene || !use.scene) && !faults.Full() {
			faults.Add(use.pos, "%s", NoFloor(use.floor, floors))
		}
	}
	if faults.Len() == 0 {
		return nil
	}
	return defs.Faults(source.Sorted[defs.Fault](&faults))
}

// NoFloor says that a map with some number of floors lacks one.
func NoFloor(floor, floors int) string {
	if floors == 1 {
		return fmt.Sprintf("there is no floor %d: the map has only floor 0", floor)
	}
	return fmt.Sprintf("there is no floor %d: the map has the floors 0 to %d", floor, floors-1)
}

// coordinates checks a floor that is a plain number.
func (r *resolver) coordinates(c *defs.Coordinates, at *site) {
	floor, constant := c.Floor.(defs.Const)
	switch {
	case !constant:
	case floor < 0 || floor >= tiles.MaxFloors || floor != defs.Const(int(floor)):
		r.fault(at, "a floor is a whole number from 0 to %d, not %s", tiles.MaxFloors-1, Format(floor))
	default:
		r.useFloor(int(floor), at)
	}
}

// sceneFloors checks a map that lists its floors.
func (r *resolver) sceneFloors(m *defs.Map, at *site) {
	if len(m.Rows) > 0 || m.File != "" || m.Width != 0 || m.Height != 0 || m.Walls != 0 {
		r.fault(at, "a map with floors has no rows, file or size of its own; give each floor its own")
	}
	if m.Layer+m.Property+m.CostLayer+m.CostProperty+m.World+m.Level != "" {
		r.fault(at, "layer, property, costLayer, costProperty, world and level are about one file; write them beside that of each floor")
	}
	if len(m.Floors) > tiles.MaxFloors {
		r.fault(at.field("floors"), "the map has %d floors, more than the limit of %d", len(m.Floors), tiles.MaxFloors)
		return
	}
	for n := range m.Floors {
		here := at.field("floors").item(n)
		if len(m.Floors[n].Floors) > 0 {
			r.fault(here, "a floor cannot have floors of its own")
		} else {
			r.sceneMap(&m.Floors[n], here)
		}
	}
}

// actorFloor gives an actor's place the floor that is written beside it.
func (r *resolver) actorFloor(actor *defs.Actor, at *site) {
	if actor.Floor == nil {
		return
	}
	floor := *actor.Floor
	r.useFloor(floor, at.field("floor"))
	if actor.At == nil {
		return
	}
	if actor.At.Floor != floor && (actor.At.Floor != 0 || at.field("at").has("floor")) {
		r.fault(at.field("floor"), "floor is %d, but at is on floor %d", floor, actor.At.Floor)
	}
	actor.At.Floor = floor
}

// MapsOf lists the floors of a map, or else the map itself.
func MapsOf(m defs.Map) []defs.Map {
	if len(m.Floors) > 0 {
		return m.Floors
	}
	return []defs.Map{m}
}

// HasMapFile reports whether any part of a scene's map is read from a file.
func HasMapFile(scene *defs.Scene) bool {
	return scene != nil && slices.ContainsFunc(MapsOf(scene.Map), func(m defs.Map) bool { return m.File != "" })
}

// AnchorOf is the target whose floor a pair of numbers keeps: the first whose x or y they read, other than in a
// difference. So [x(a) + 1, 5] has a, and [x(a) - x(b), 5] is an offset. It is nil if there is none.
func AnchorOf(pair defs.Coordinates) defs.Target {
	for _, number := range [...]defs.Number{pair.X, pair.Y} {
		if anchor, weight := anchorOf(number); weight != 0 {
			return anchor
		}
	}
	return nil
}

// anchorOf also gives how many times over the number holds a coordinate, so that those which cancel can be told.
func anchorOf(number defs.Number) (anchor defs.Target, weight defs.Const) {
	switch n := number.(type) {
	case defs.PlaceX:
		return n.Of, 1
	case defs.PlaceY:
		return n.Of, 1
	case defs.Math:
		return anchorOfMath(n)
	case defs.Clamp, defs.Floor, defs.Choose, defs.RandomRange:
		for _, operand := range Operands(n) {
			if anchor, weight = anchorOf(operand.Number); weight != 0 {
				return anchor, weight
			}
		}
	}
	return nil, 0
}

func anchorOfMath(m defs.Math) (anchor defs.Target, weight defs.Const) {
	anchor, a := anchorOf(m.A)
	second, b := anchorOf(m.B)
	if a == 0 {
		anchor = second
	}
	left, leftIsPlain := m.A.(defs.Const)
	right, rightIsPlain := m.B.(defs.Const)
	switch {
	case m.Op == defs.Add:
		return anchor, a + b
	case m.Op == defs.Sub:
		return anchor, a - b
	case m.Op == defs.Mul && leftIsPlain:
		return anchor, defs.Const(left * b)
	case m.Op == defs.Mul && rightIsPlain:
		return anchor, defs.Const(a * right)
	case m.Op == defs.Div && rightIsPlain && right != 0:
		return anchor, a / right
	}
	return anchor, cmp.Or(a, b)
}
