// Package state is the world as columns: tables of actors with their tags, stats and variables, the teams, and
// the buffers through which a tick's results pass. Packages move, sense and goals build on it.
package state

import (
	"github.com/throng/throng/ecs"
	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/base/tape"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/space/nav"
	"github.com/throng/throng/internal/space/tiles"
	"github.com/throng/throng/internal/space/units"
)

// World is everything that changes from tick to tick.
type World struct {
	Program *program.Program
	ECS     *ecs.World
	Tables  []*Table
	Teams   []*Team // the first is "no team"
	Stances Stances
	// Widest is no less than the radius of any actor. It is 0 in a world that has never had a body.
	Widest float32
	// HasFliers is set if some archetype of the config flies.
	HasFliers bool
	// Lists holds every list but those of the column Waypoints, which need more room.
	Lists, paths Lists
	// Loads are the actors being carried, in the order they were picked up.
	Loads []ecs.Entity

	// Grid is the map, which only package move edits. It also keeps Doors, and sets HasBuildings while there is any.
	Grid         *tiles.Map
	HasBuildings bool
	Footprints   *nav.Footprints
	// Overhang is more than the distance from any building of the config to its farthest corner.
	Overhang float32
	Doors    Doors
	access   access
	// Links is those of the map, which only package move edits.
	Links *nav.Links
	// Floors is nil unless the map has several.
	Floors   *tiles.Floors
	terrains terrains

	Seed uint64
	// Now is the tick being run, or between ticks the next one.
	Now uint32
	// HasDead is set once any actor has had the dead tag.
	HasDead bool
	// DiedThisTick is set when an actor has died or been destroyed since goals were last cleared of such actors.
	DiedThisTick bool
	// DiedLastTick is what DiedThisTick was at the start of the tick being run.
	DiedLastTick bool
	// ShotEndedThisTick and ShotEndedLastTick stand in for those two when a shot that no query finds is destroyed. Only
	// an event can have told of it, so no other goals need a look.
	ShotEndedThisTick, ShotEndedLastTick bool
	// HeardOfShots is set once an event has named a shot, or goals have come from outside this world. Until then,
	// the end of a shot concerns no goal at all.
	HeardOfShots bool
	// LongestStep is no less than the Displacement of any actor but a shot.
	LongestStep float32
	// Holes is set while a table may have rows of destroyed actors.
	Holes bool
	// Dropped counts the events that full inboxes have dropped.
	Dropped uint64

	// Pending collects what has been issued and not yet applied, delivered or published.
	Pending Outbox
	Host    Host

	// Changes counts all that a spatial index can see, and Rearrangements the calls of Rearranged. Both start at 1.
	Changes, Rearrangements uint64
	// Edited says which actors those changes were to, where that is known.
	Edited Edited

	idleTeams []bool
	teamNames program.Names
	tagWords  []uint32

	floats ecs.Component[float32]
	words  ecs.Component[uint32]
	goals  ecs.Component[Goal]
}

// Host is what the game has taken over, or asked to be told.
type Host struct {
	// Moves leaves positions to the game.
	Moves bool
	// Avoids asks, where the game moves them, for the steps by which bodies would keep apart.
	Avoids bool
	Sight  func(from, to grid.Point) bool
	Path   func(actor ecs.Entity, from, to grid.Point) ([]grid.Point, bool)
	// Units are those of the game. Nothing in a tick reads them.
	Units units.Units
	// Replaying is set in a world that is playing a recording back.
	Replaying bool
	// Hidden are the kinds of event that the game has not asked for, and Unwanted those that brains need not
	// write on this tick.
	Hidden, Unwanted EventKinds
	// Inspected is set while a debugger runs a tick, and needs all of its events.
	Inspected bool
	// Watched is indexed by the label of a variable.
	Watched []bool
	// Tape keeps or plays the answers of the game's code.
	Tape *tape.Tape
	// Nodes is nil unless a debugger is watching.
	Nodes NodeWatcher
}

// NewWorld makes a world with no tables.
func NewWorld(p *program.Program, g *tiles.Map, seed uint64) *World {
	w := &World{Program: p, ECS: ecs.NewWorld(), Grid: g, Floors: g.Floors(), Seed: seed,
		Stances: newStances(), Changes: 1, Rearrangements: 1, tagWords: make([]uint32, len(p.TagWords))}
	w.floats = ecs.NewComponent[float32](w.ECS)
	w.words = ecs.NewComponent[uint32](w.ECS)
	w.goals = ecs.NewComponent[Goal](w.ECS)
	for n := range p.Config.Archetypes {
		w.Widest = max(w.Widest, p.Config.Archetypes[n].Radius)
		if size := p.Config.Archetypes[n].Footprint; size != nil {
			w.Overhang = max(w.Overhang, Footprint{size[0], size[1]}.Overhang())
		}
	}
	w.learnTerrains()
	w.TeamNamed("")
	w.Lists.room, w.paths.room = listRoom, nav.CorridorRoom
	w.Lists.grow()
	return w
}

// Find locates a living actor. It is only just small enough to inline.
func (w *World) Find(actor ecs.Entity) (r Row, ok bool) {
	table, row, ok := w.ECS.Locate(actor)
	if ok {
		r = Row{w.Tables[table], row}
	}
	return
}

// Flush removes the rows of destroyed actors.
func (w *World) Flush() {
	if w.Holes {
		w.ECS.Flush()
		w.Holes = false
		w.Rearranged()
	}
}

// Watching reports whether the host wants to hear of changes to a variable.
func (w *World) Watching(v *program.Var) bool {
	return int(v.Label) < len(w.Host.Watched) && w.Host.Watched[v.Label]
}
