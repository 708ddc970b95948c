package move

import (
	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/engine/state"
	"github.com/throng/throng/internal/space/nav"
	"github.com/throng/throng/internal/space/plot"
	"github.com/throng/throng/internal/space/tiles"
)

// A door covers its tiles as any building does, while it is shut. They are also doorways, open or shut, unless it is locked.

// placeDoor follows the covering of a door's tiles. A door that is set in a wall makes a gap in it.
func (w *World) placeDoor(r state.Row) {
	for x, y := range r.Plot().Tiles() {
		if c := w.covers[keyOf(x, y)]; c.ground == grid.Wall && w.state.Grid.HasTile(x, y) {
			w.covers[keyOf(x, y)] = cover{c.buildings, grid.Open}
		}
	}
	w.listDoor(r, false)
	w.markDoorways(r.Plot())
	w.SyncDoor(r)
}

func (w *World) listDoor(r state.Row, open bool) {
	s := w.state
	s.Doors.Add(&state.Door{Actor: r.ID(), Plot: r.Plot(), Group: r.JoinDoorGroup(), Open: open, Locked: r.Flag(s.Program.Doors.Locked),
		Instant: r.Table.Door.OpenTicks == 0 && !r.IsGhost()}, s.Grid)
	if open {
		w.openDoors++
	}
}

// removeDoor is raze for a door.
func (w *World) removeDoor(door *state.Door) {
	w.state.Doors.Remove(door)
	w.state.LeaveDoorGroup(door.Group)
	if door.Open {
		w.openDoors--
	} else {
		w.uncoverTiles(door.Plot)
	}
	w.removeFootprint(door.Plot)
	for x, y := range door.Plot.Tiles() {
		w.markDoorway(x, y)
	}
}

// SyncDoor brings the map in line with the columns and the team of an actor, if that is a door.
func (w *World) SyncDoor(r state.Row) {
	if r.Table.Door == nil {
		return
	}
	door, locked := w.state.Doors.Of(r.ID()), r.Flag(w.state.Program.Doors.Locked)
	switch open := r.IsOpenDoor(); {
	case open && !door.Open:
		door.Open, w.openDoors = true, w.openDoors+1
		w.uncoverTiles(door.Plot)
		if r.Flag(w.state.Program.Doors.Held) || r.IsDead() {
			w.Edits.StaysOpen(door.Plot.Box(), w.state.Now)
			w.LastEdit = w.state.Now + 1
		}
	case !open && door.Open:
		door.Open, w.openDoors = false, w.openDoors-1
		w.coverTiles(door.Plot)
	}
	if before := door.Group; before != r.DoorGroup() || door.Locked != locked {
		door.Group, door.Locked = r.JoinDoorGroup(), locked
		w.state.LeaveDoorGroup(before)
		w.markDoorways(door.Plot)
	}
}

// markDoorways follows a change to what stands on some tiles, or to their ground.
func (w *World) markDoorways(p plot.Plot) {
	if w.state.Doors.Any() {
		for x, y := range p.Tiles() {
			w.markDoorway(x, y)
		}
	}
}

func (w *World) markDoorway(x, y int) {
	if w.Edits.SetDoorway(w.Ground, x, y, w.doorwayAt(x, y), w.state.Now) {
		w.LastEdit = w.state.Now + 1
	}
}

// doorwayAt finds none where another building, or a door of another group, has the same tile.
func (w *World) doorwayAt(x, y int) (d nav.Doorway) {
	c, covered := w.covers[keyOf(x, y)]
	if !covered {
		c.ground = grid.Cost(w.state.Grid.At(x, y))
	}
	centre := tiles.TileAt(x, y).Centre()
	for _, door := range w.state.Doors.Near(centre) {
		switch {
		case !door.Plot.Overlaps(centre, 0):
			continue
		case door.Locked || d.Group != 0 && d.Group != door.Group:
			return nav.Doorway{}
		case !door.Open:
			c.buildings--
		}
		d = nav.Doorway{Group: door.Group, Ground: c.ground}
	}
	if c.buildings > 0 || c.ground == grid.Wall {
		return nav.Doorway{}
	}
	return d
}

// restoreDoors lists the doors among the buildings of a loaded world, whose tiles have been covered.
func (w *World) restoreDoors(buildings []state.Row) {
	for _, r := range buildings {
		if r.Table.Door != nil {
			w.listDoor(r, r.IsOpenDoor())
		}
	}
	for _, r := range buildings {
		if r.Table.Door != nil {
			for x, y := range r.Plot().Tiles() {
				w.Ground.SetDoorway(x, y, w.doorwayAt(x, y))
			}
		}
	}
}
