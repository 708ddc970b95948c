package nav

import (
	"maps"
	"slices"

	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/space/tiles"
)

// A shut door is a wall on the grid. Those for whom it opens plan on maps of their own, where its tiles are the ground
// beneath it whether it is open or shut. So it never changes their maps as it swings.

// DoorGroup names doors that open for the same walkers. It is 0 for none.
type DoorGroup uint64

// Doorway is a tile under a door that is not locked. The zero Doorway is none.
type Doorway struct {
	Group  DoorGroup
	Ground grid.Cost
}

// SetDoorway changes what a tile is to those who pass doors.
func (g *Ground) SetDoorway(x, y int, d Doorway) {
	if d == (Doorway{}) {
		delete(g.doorways, tiles.TileAt(x, y))
	} else {
		g.doorways[tiles.TileAt(x, y)] = d
	}
	g.follow(x, y)
}

// ReplaceDoorways forgets all doorways, and has a function set the new ones. Those that stay cost no edit of any map.
func (g *Ground) ReplaceDoorways(set func()) {
	before := slices.Collect(maps.Keys(g.doorways))
	clear(g.doorways)
	set()
	for _, tile := range before {
		g.follow(tile.XY())
	}
}

// besideDoorway reports whether a doorway is among the tiles that decide if a wall is easy to walk round.
func (g *Ground) besideDoorway(x, y int) bool {
	for _, side := range tiles.Sides {
		if _, found := g.doorways[tiles.TileAt(x+side[0], y+side[1])]; found {
			return true
		}
	}
	return false
}

// Through is the terrain that a walker plans on if some doors, in order, open for it. The receiver must pass no doors.
// Only the goroutine that owns the ground may call it.
func (t *Terrain) Through(doors []DoorGroup) *Terrain {
	if len(doors) == 0 {
		return t
	}
	bare, through := t.profile, *t
	g := bare.ground
	through.profile = g.shared(&Profile{costs: bare.costs, speeds: bare.speeds, doors: slices.Clone(doors), bare: bare})
	through.clearanceMap, through.base = g.mapFor(through.profile, t.span), g.mapFor(through.profile, 1).m
	return &through
}

// Passes reports whether the doors of a group open for the terrain's walkers.
func (t *Terrain) Passes(doors DoorGroup) bool { return slices.Contains(t.doors, doors) }

// borrowPortals starts the graph of a new map with doors from that of its twin without, which differs only about them.
func (l *clearanceMap) borrowPortals(twin *clearanceMap) {
	if twin.portals == nil {
		return
	}
	l.portals = twin.portals.CopyFor(l.m)
	l.portals.SetLandings(l)
	for tile := range l.doorways {
		x, y := tile.XY()
		for top := max(y-l.span+1, 0); top <= y; top++ {
			for left := max(x-l.span+1, 0); left <= x; left++ {
				l.portals.Edited(left, top)
				l.forgetLandings(left, top)
			}
		}
	}
}

// idleTicks is how long the maps for some doors outlast their last walker, in case another comes.
const idleTicks = 1024

// Use keeps the terrain's maps from being dropped. Only the goroutine that owns the ground may call it.
func (t *Terrain) Use() { t.profile.idle = 0 }

// DropIdle is called once a tick. It drops the maps for doors that nobody has used for long, and reports whether there
// were any. No terrain from an earlier call of Through may then be used.
func (g *Ground) DropIdle() bool {
	dropped := false
	for _, p := range g.profiles {
		if p.bare != nil {
			p.idle++
			dropped = dropped || p.idle > idleTicks
		}
	}
	if dropped {
		g.drop(func(p *Profile) bool { return p.idle > idleTicks })
	}
	return dropped
}
