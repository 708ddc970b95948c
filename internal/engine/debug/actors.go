package debug

import (
	"iter"

	"github.com/throng/throng"
	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/engine/brain"
	"github.com/throng/throng/internal/engine/explain"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/sense"
	"github.com/throng/throng/internal/engine/sim"
	"github.com/throng/throng/internal/engine/state"
)

// Named is an actor and its name.
type Named = sim.Named

// Names lists the names of the living in actor order, and then those of the recently destroyed.
func (v View) Names() []Named { return v.running().Names.All() }

// Name is that of an actor, or "".
func (v View) Name(actor throng.Actor) string { return v.running().Names.Of(actor) }

// Label is an actor's name, or # and its spawn number if it has none.
func (v View) Label(actor throng.Actor) string { return v.running().Names.Label(actor) }

// GoalLabel is a goal as an explanation gives it, in an engine that counts in tiles: its actor's label, or its place.
func (v View) GoalLabel(goal throng.Goal) string {
	if goal.Actor() != 0 {
		return v.Label(goal.Actor())
	}
	return explain.Place(goal.At(), goal.Floor())
}

// Teams lists the names of the teams. The first stands for no team.
func (v View) Teams() (names []string) {
	for _, team := range v.running().World.Teams {
		names = append(names, team.Name)
	}
	return names
}

// Body is a living actor as it is drawn, in tiles. It is good until the world changes.
type Body struct {
	Actor throng.Actor
	At    grid.Point
	// Team indexes [View.Teams]. Running counts its table's Pool from 1, and is 0 while it runs nothing.
	Team, Running uint32

	row state.Row
}

// Body takes a living actor.
func (v View) Body(actor throng.Actor) Body {
	row, _ := v.running().World.Find(actor)
	return Body{actor, row.Position(), row.Word(program.Team), row.Word(program.Running), row}
}

// Facing is a direction.
func (b Body) Facing() grid.Point { return b.row.Point(program.FaceX) }

// Radius is 0 for an actor that has none.
func (b Body) Radius() float32 { return b.row.Radius() }

// Flies reports whether the actor passes over walls.
func (b Body) Flies() bool { return b.row.Table.Terrain.Flies() }

// IsShot reports whether the actor is an arrow, a bullet or the like.
func (b Body) IsShot() bool { return b.row.Table.Shot }

// IsBuilding reports whether the actor has a footprint.
func (b Body) IsBuilding() bool { return b.row.Table.IsBuilding() }

// Door is the state of a door. It reports false for any other actor.
func (b Body) Door() (throng.DoorState, bool) {
	is := &b.row.Table.W.Program.Doors
	return throng.DoorState{Open: b.row.Flag(is.Open), Opening: b.row.Flag(is.Opening), Held: b.row.Flag(is.Held), Locked: b.row.Flag(is.Locked)}, b.row.Table.Door != nil
}

// Extent is the tiles of a building, or else a single point.
func (b Body) Extent() sense.Extent { return sense.ExtentOf(b.row) }

// Stat reads a stat of a living actor. One that the config lacks is 0.
func (v View) Stat(actor throng.Actor, name string) float32 {
	stat := v.running().Program.Stats.Get(name)
	if stat == nil {
		return 0
	}
	return v.Body(actor).row.Float(stat.Value)
}

// Table is the actors of one archetype, for reading a whole world at once. It is good until the world changes.
type Table struct {
	table *state.Table
	brain *brain.Archetype
}

// Tables leaves out navigation nodes, and the ghosts of other zones.
func (v View) Tables() (tables []Table) {
	s := v.running()
	for index, table := range s.World.Tables {
		if table.Kind == state.Bodies || table.Kind == state.Bodiless {
			tables = append(tables, Table{table, s.Brains[index]})
		}
	}
	return tables
}

// Bodiless reports whether the actors have no place on the map, as the agents of teams have none.
func (t Table) Bodiless() bool { return t.table.Kind == state.Bodiless }

// Archetype is the name of the actors' archetype, or "".
func (t Table) Archetype() string { return t.table.Archetype }

// Actors lists the actors in row order. It may hold some that have been destroyed since the last tick.
func (t Table) Actors() []throng.Actor { return t.table.Entities() }

// Pool lists the behaviors that the actors choose among, or gives false if they have no brain.
func (t Table) Pool() (behaviors []string, ok bool) {
	if t.brain == nil {
		return nil, false
	}
	for _, entry := range t.brain.Pool {
		behaviors = append(behaviors, entry.Def.Name)
	}
	return behaviors, true
}

// Bodies yields the living actors in row order. It reads whole columns.
func (t Table) Bodies() iter.Seq[Body] {
	return func(yield func(Body) bool) {
		var list batch.List
		for b := range t.table.Batches() {
			ids, teams, running, live := b.IDs(), b.ReadWords(program.Team), b.ReadWords(program.Running), b.Live()
			x, y := b.XY()
			for _, i := range live.Rows(&list) {
				if !yield(Body{throng.Actor(ids[i]), grid.Point{X: x[i], Y: y[i]}, teams[i], running[i], b.Row(i)}) {
					return
				}
			}
		}
	}
}
