package state

import (
	"cmp"
	"slices"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/ecs"
	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/space/nav"
	"github.com/throng/throng/internal/space/plot"
	"github.com/throng/throng/internal/space/tiles"
)

// Door is a door as the map has it. Package move keeps it in line with the door's row.
type Door struct {
	Actor        ecs.Entity
	Plot         plot.Plot
	Group        nav.DoorGroup
	Open, Locked bool
	// Instant is set if it opens on the tick on which a walker reaches it.
	Instant bool
}

// DoorAction is what a WorkDoor command does. Recordings and zones store these numbers: only add to the end.
type DoorAction uint8

// The actions. A walker that has reached a door knocks.
const (
	KnockAtDoor DoorAction = iota
	OpenDoor
	HoldDoor
	CloseDoor
	LockDoor
	UnlockDoor
)

// IsOpenDoor reports whether the actor is a door that stands open.
func (r Row) IsOpenDoor() bool { return r.Table.Door != nil && r.Flag(r.Table.W.Program.Doors.Open) }

// DoorGroup is that of a door. It goes by names, so it is the same after a reload.
func (r Row) DoorGroup() nav.DoorGroup {
	return nav.DoorGroup(fmath.Fold(fmath.HashString(r.Table.Archetype), fmath.HashString(r.doorTeam())) | 1)
}

// doorTeam is the name of a door's team, if that decides for whom it opens.
func (r Row) doorTeam() string {
	if r.Table.Door.OpensFor == defs.Anyone {
		return ""
	}
	return r.Team().Name
}

// MayBeBuilding reports whether a building could stand at a place. The map is far cheaper to ask than the directory of actors.
func (w *World) MayBeBuilding(at grid.Point) bool { return w.HasBuildings && w.Footprints.Under(at) }

// Doors finds a world's doors by actor and by place. The zero Doors is empty.
type Doors struct {
	byActor map[ecs.Entity]*Door
	// cells has, for each square of the map, the place in lists of the doors within DoorReach of it, or 0.
	cells        []int32
	across, down int
	// lists are each in actor order. The first is empty, and so are the spare ones.
	lists [][]*Door
	spare []int32
}

const (
	// DoorReach is how far from a place, on both axes, the doors are quickest to find.
	DoorReach     = 2
	doorCellShift = 2
)

// Any reports whether there are doors.
func (d *Doors) Any() bool { return len(d.byActor) > 0 }

// Of is the door that an actor is, or nil.
func (d *Doors) Of(actor ecs.Entity) *Door { return d.byActor[actor] }

// Add files a door of a map. Its actor and its plot must not change until it is removed.
func (d *Doors) Add(door *Door, g *tiles.Map) {
	if d.byActor == nil {
		width, height := g.Size()
		d.across, d.down = width>>doorCellShift+1, height>>doorCellShift+1
		d.byActor, d.cells, d.lists = map[ecs.Entity]*Door{}, make([]int32, d.across*d.down), make([][]*Door, 1)
	}
	d.byActor[door.Actor] = door
	d.eachCell(door.Plot.Box().Grow(DoorReach), func(list *int32) {
		if *list == 0 {
			*list = d.newList()
		}
		d.lists[*list] = inActorOrder(d.lists[*list], door)
	})
}

// Remove undoes Add.
func (d *Doors) Remove(door *Door) {
	delete(d.byActor, door.Actor)
	d.eachCell(door.Plot.Box().Grow(DoorReach), func(list *int32) {
		d.lists[*list] = slices.DeleteFunc(d.lists[*list], func(other *Door) bool { return other == door })
		if len(d.lists[*list]) == 0 {
			d.spare, *list = append(d.spare, *list), 0
		}
	})
}

func (d *Doors) newList() (list int32) {
	if last := len(d.spare) - 1; last >= 0 {
		list, d.spare = d.spare[last], d.spare[:last]
		return list
	}
	d.lists = append(d.lists, nil)
	return int32(len(d.lists) - 1)
}

// inActorOrder adds a door to a list that lacks it.
func inActorOrder(list []*Door, door *Door) []*Door {
	n, listed := slices.BinarySearchFunc(list, door, func(a, b *Door) int { return cmp.Compare(a.Actor, b.Actor) })
	if listed {
		return list
	}
	return slices.Insert(list, n, door)
}

func (d *Doors) eachCell(box tiles.Box, do func(list *int32)) {
	for y := max(box.Top>>doorCellShift, 0); y <= min(box.Bottom>>doorCellShift, d.down-1); y++ {
		for x := max(box.Left>>doorCellShift, 0); x <= min(box.Right>>doorCellShift, d.across-1); x++ {
			do(&d.cells[y*d.across+x])
		}
	}
}

// Near lists, in actor order, at least the doors within DoorReach of a place.
func (d *Doors) Near(at grid.Point) []*Door {
	if x, y := int(at.X)>>doorCellShift, int(at.Y)>>doorCellShift; uint(x) < uint(d.across) && uint(y) < uint(d.down) {
		return d.lists[d.cells[y*d.across+x]]
	}
	return nil
}

// Within is Near for any reach. The list may be in the caller's room.
func (d *Doors) Within(at grid.Point, reach float32, room *[]*Door) []*Door {
	if reach <= DoorReach {
		return d.Near(at)
	}
	*room = (*room)[:0]
	d.eachCell(tiles.TileOf(at).Box().Grow(int(min(reach, grid.MaxSide))+1-DoorReach), func(list *int32) {
		for _, door := range d.lists[*list] {
			*room = inActorOrder(*room, door)
		}
	})
	return *room
}

// At is a door that covers a place, or nil.
func (d *Doors) At(at grid.Point) *Door {
	for _, door := range d.Near(at) {
		if door.Plot.Overlaps(at, 0) {
			return door
		}
	}
	return nil
}

// Nearby selects the rows that have a door Near them. There must be doors.
func (d *Doors) Nearby(sel batch.Mask, x, y *batch.Floats) (near batch.Mask) {
	var list batch.List
	cells, across := d.cells, d.across
	for _, i := range sel.Rows(&list) {
		if cells[int(y[i])>>doorCellShift*across+int(x[i])>>doorCellShift] != 0 {
			near.Set(i)
		}
	}
	return near
}
