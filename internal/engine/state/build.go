package state

import (
	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/space/nav"
	"github.com/throng/throng/internal/space/plot"
)

// Build is what the actors of a table are like to move among.
type Build struct {
	// Speed is that of a move which gives none.
	Speed float32
	// Acceleration and TurnRate are those of the archetype, by the second. 0 is at once.
	Acceleration, TurnRate float32
	// Moves is set if the archetype has a speed or a move of its own.
	Moves bool
	// Shot is set for arrows and the like. They are no members of their team, and only a query that asks for a tag finds them.
	Shot bool
	// Missile is set for fireballs and the like. Those that have a spawner take up no room, whatever their radius.
	Missile bool
	// Radius is the archetype's. Rows that have one are bodies, which keep apart.
	Radius float32
	// Mass is 0 where it is the square of the radius.
	Mass  float32
	Solid bool
	// Anchored actors have no archetype, so only the game moves them.
	Anchored bool
	// Terrain is that of the archetype, where every shut door is a wall. See also [Row.Terrain] and [Row.Physical].
	Terrain   *nav.Terrain
	Footprint Footprint
	// Door is nil unless the actors are doors.
	Door *program.Door
}

// MovedByGame reports whether a position that the game sets is a step, and no teleport.
func (t *Table) MovedByGame() bool { return t.W.Host.Moves || !t.Moves }

// HasInertia reports whether the actors take time to turn or to change their speed.
func (b *Build) HasInertia() bool { return b.Acceleration > 0 || b.TurnRate > 0 }

// HasBodies reports whether some row of the table may have a radius. A building has none, even if it
// was given one before a reload made it a building.
func (t *Table) HasBodies() bool {
	return t.Radius > 0 || t.HasFlags(program.Resized) && !t.IsBuilding()
}

// Radius is the actor's: the one that the game has set, or else its archetype's.
func (r Row) Radius() float32 {
	if r.Flag(program.Resized) && !r.Table.IsBuilding() {
		return r.Float(program.Radius)
	}
	return r.Table.Radius
}

// Terrain is the ground as the actor plans on it: the doors that open for it are open. A worker may ask it only of
// the rows whose brains it runs.
func (r Row) Terrain() *nav.Terrain {
	t := r.Table.Terrain
	if r.Table.heedsDoors() {
		t = r.passage().Terrain
	}
	if r.Flag(program.Resized) {
		return t.Resized(r.Radius())
	}
	return t
}

// Physical is the ground as the actor meets it when it steps or is pushed. Unless its archetype gives a clearance, that
// follows its radius.
func (r Row) Physical() *nav.Terrain {
	if r.Flag(program.Resized) {
		return r.Table.Terrain.Resized(r.Radius())
	}
	return r.Table.Terrain
}

// MaxRadius bounds the radius of a body.
const MaxRadius = 4

// IsRadius reports whether a body can have a radius, within the bounds that a config has too.
func IsRadius(radius float32) bool { return radius >= 0 && radius <= MaxRadius }

// Resize gives the actor a radius of its own.
func (r Row) Resize(radius float32) {
	r.SetFloat(program.Radius, radius)
	r.SetFlag(program.Resized, true)
	r.Changed()
}

// Footprint is the size of a building, in tiles. It is zero for any other actor.
type Footprint struct{ Width, Height int }

// IsBuilding reports whether the actors of a table have a footprint.
func (b *Build) IsBuilding() bool { return b.Footprint.Width > 0 }

// Plot is the tiles of a building.
func (r Row) Plot() plot.Plot {
	return plot.Around(r.Table.W.Grid, r.Position(), r.Table.Footprint.Width, r.Table.Footprint.Height)
}

// Overhang is more than the distance from a building to its farthest corner. Its tiles are centred on it to within half
// a tile, and at the edge of the map it may have fewer.
func (f Footprint) Overhang() float32 {
	const rounding = 1.0 / 16
	return fmath.Distance(0, 0, fmath.Mul(float32(f.Width+1), 0.5), fmath.Mul(float32(f.Height+1), 0.5)) + rounding
}
