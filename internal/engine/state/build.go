package state

import (
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/space/nav"
)

// Build is what the actors of a table are like to move among.
type Build struct {
	// Radius is the archetype's. Rows that have one are bodies, which keep apart.
	Radius float32
	// Mass is 0 where it is the square of the radius.
	Mass      float32
	Solid     bool
	Terrain   *nav.Terrain
	Footprint Footprint
}

// HasBodies reports whether some row of the table may have a radius.
func (t *Table) HasBodies() bool { return t.Radius > 0 || t.HasFlags(program.Resized) }

// Radius is the actor's: the one that the game has set, or else its archetype's.
func (r Row) Radius() float32 {
	if r.Flag(program.Resized) {
		return r.Float(program.Radius)
	}
	return r.Table.Radius
}
