package state

import (
	"github.com/throng/throng/ecs"
	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/base/batch"
)

// Ref is an actor or a place for each row of a batch, such as a resolved target. OK selects the rows in which it exists; only those mean anything.
type Ref struct {
	IDs  *batch.Words
	X, Y *batch.Floats
	OK   batch.Mask
	// Radii, if not nil, says that every row is an actor that exists, and saves looking up its radius.
	Radii *batch.Floats
}

// Nothing is a Ref that names no actor and the origin.
var Nothing = Ref{IDs: &NoWords, X: &NoFloats, Y: &NoFloats}

// Actor is the actor of a row, or null for a place.
func (r *Ref) Actor(i uint8) ecs.Entity { return ecs.Entity(r.IDs[i]) }

// At is the place of a row.
func (r *Ref) At(i uint8) grid.Point { return grid.Point{X: r.X[i], Y: r.Y[i]} }
