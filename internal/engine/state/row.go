package state

import (
	"github.com/throng/throng/ecs"
	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/engine/program"
)

// Row is one actor's place in its table. It is good until rows next move, at the start of a tick.
type Row struct {
	Table *Table
	Index int
}

// ID is the actor.
func (r Row) ID() ecs.Entity { return r.Table.Entities()[r.Index] }

// Batch is the batch that holds the row, and its place there.
func (r Row) Batch() (Batch, uint8) { return Batch{r.Table, r.Index / batch.Size}, uint8(r.Index) }

// Position is where the actor is.
func (r Row) Position() grid.Point {
	return grid.Point{X: *r.Table.X.At(r.Index), Y: *r.Table.Y.At(r.Index)}
}

// Point reads a pair of columns, of which x is the first.
func (r Row) Point(x program.FloatID) grid.Point { return grid.Point{X: r.Float(x), Y: r.Float(x + 1)} }

// Float reads a column.
func (r Row) Float(id program.FloatID) float32 {
	if c := find(r.Table.FloatColumns, id); c != nil {
		return *c.At(r.Index)
	}
	return 0
}

// Word reads a column.
func (r Row) Word(id program.WordID) uint32 {
	if c := find(r.Table.WordColumns, id); c != nil {
		return *c.At(r.Index)
	}
	return 0
}

// Flag reads a column.
func (r Row) Flag(id program.FlagID) bool {
	c := find(r.Table.FlagColumns, id)
	return c != nil && c.Get(r.Index)
}

// SetPoint writes a pair of columns, of which x is the first.
func (r Row) SetPoint(x program.FloatID, p grid.Point) {
	r.SetFloat(x, p.X)
	r.SetFloat(x+1, p.Y)
}

// SetFloat writes a column, adding it if need be.
func (r Row) SetFloat(id program.FloatID, v float32) { *r.Table.AddFloats(id).At(r.Index) = v }

// SetWord writes a column, adding it if need be.
func (r Row) SetWord(id program.WordID, v uint32) {
	if v != 0 || r.Table.HasWords(id) {
		*r.Table.AddWords(id).At(r.Index) = v
	}
}

// SetFlag writes a column, adding it if need be.
func (r Row) SetFlag(id program.FlagID, on bool) {
	if on || r.Table.HasFlags(id) {
		r.Table.AddFlags(id).Set(r.Index, on)
	}
}

// Matches reports whether the actor's tags pass a query.
func (r Row) Matches(q *program.TagQuery) bool {
	some := !q.NeedAny
	for _, term := range q.Terms {
		held := r.Word(term.Held)
		if held&term.All != term.All || held&term.Not != 0 {
			return false
		}
		some = some || held&term.Any != 0
	}
	return some
}

// SetPosition writes the columns of a position, and nothing else. Only package move calls it, since a building
// takes its tiles along.
func (r Row) SetPosition(p grid.Point) {
	p = r.Table.W.OnMap(p)
	*r.Table.X.At(r.Index), *r.Table.Y.At(r.Index) = p.X, p.Y
	r.Changed()
}

// Claimable reports whether a claim slot of this actor is free.
func (r Row) Claimable() bool { return r.Word(program.Claims) <= r.Word(program.ExtraSlots) }

// Face turns the actor to an angle in degrees.
func (r Row) Face(degrees float32) {
	x, y := fmath.Direction(degrees)
	r.SetPoint(program.FaceX, grid.Point{X: x, Y: y})
}

// Facing is the way that the actor faces, with a length of 1.
func (r Row) Facing() grid.Point {
	x, y := fmath.Unit(r.Float(program.FaceX), r.Float(program.FaceY))
	if x == 0 && y == 0 {
		x = 1
	}
	return grid.Point{X: x, Y: y}
}

// Displacement is how far the actor has been moving in a tick. It is zero unless the config reads velocities.
func (r Row) Displacement() grid.Point {
	if !r.Flag(program.Tracked) {
		return grid.Point{}
	}
	return r.Point(program.VelocityX)
}

// Goal reads a column of goals that the table has.
func (r Row) Goal(id program.GoalID) Goal { return *r.Table.GoalColumns[id].At(r.Index) }
