package exchange

import (
	"iter"
	"math"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/engine/move"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/state"
	"github.com/throng/throng/internal/space/tiles"
)

// run is the rows of some actors that follow each other in a game's list and are in one table.
//
// The game's order is not the table's, so nearly every row is a cache miss. Finding the rows first
// leaves short loops over the columns with nothing to mispredict, in which the misses overlap. Those
// loops are not inlined, so that each keeps all it needs in registers.
type run struct {
	// table is nil for a run of one actor that does not exist.
	table *state.Table
	size  int
	rows  []uint32
	// warmed is the last table that a long list has opened, and cold is set for the run that did.
	warmed *state.Table
	cold   bool
	// spent counts the rows of the tables opened, which keeps warming in proportion to the list.
	spent int
}

// runs yields the runs of the current list, each after its place in the list.
func (x *Exchange) runs() iter.Seq2[int, *run] {
	return func(yield func(int, *run) bool) {
		r := &x.run
		r.warmed, r.spent = nil, 0
		for n := 0; n < len(x.actors); n += r.size {
			r.take(x.w, x.tables[n:], x.rows[n:])
			if !yield(n, r) {
				return
			}
		}
	}
}

// take makes this the run at the start of what is left of a list.
func (r *run) take(w *state.World, tables []int32, rows []uint32) {
	first, n := tables[0], 1
	r.table, r.size, r.rows = nil, 1, rows
	if first == program.None {
		return
	}
	for n < len(tables) && n < batch.Size && tables[n] == first {
		n++
	}
	t := w.Tables[first]
	r.table, r.size, r.cold = t, n, t != r.warmed && r.spent+t.Len() <= 4*len(tables)
	if r.cold {
		r.warmed, r.spent = t, r.spent+t.Len()
	}
}

// column returns a column. For a long list it first reads it in order, which brings it into the cache
// far faster than the misses would.
func (r *run) column(id program.FloatID) []float32 {
	rows := r.table.FloatColumns[id].Rows()
	if r.cold {
		touchLines(rows)
	}
	return rows
}

//go:noinline
func touchLines(column []float32) (bits uint32) {
	const line = 16
	for n := 0; n < len(column); n += line {
		bits |= math.Float32bits(column[n])
	}
	return bits
}

// place puts the actors at places as the host does, and counts those that it must refuse.
func (r *run) place(moves *move.World, places []grid.Point) (refused int) {
	t := r.table
	if t == nil || t.Kind == state.Ghosts {
		return r.size
	}
	w, rows, places := t.W, r.rows[:r.size], places[:r.size]
	xs, ys := r.column(program.X), r.column(program.Y)
	if w.Host.Moves && !t.IsBuilding() && allInside(w.Grid, places) {
		w.Changed()
		scatterPoints(xs, ys, rows, places)
		return 0
	}
	for n, row := range rows {
		switch p := places[n]; {
		case p.X == xs[row] && p.Y == ys[row]:
		case !fmath.Finite(p.X) || !fmath.Finite(p.Y):
			refused++
		default:
			moves.Put(state.Row{Table: t, Index: int(row)}, p)
		}
	}
	return refused
}

// bounds is the size of a map, as the bits of two numbers. What is negative or not finite has bits above every size.
type bounds struct{ right, bottom uint32 }

func boundsOf(g *tiles.Map) bounds {
	width, height := g.Size()
	return bounds{math.Float32bits(float32(width)), math.Float32bits(float32(height))}
}

func (b bounds) holds(p grid.Point) bool {
	return math.Float32bits(p.X) < b.right && math.Float32bits(p.Y) < b.bottom
}

func allInside(g *tiles.Map, places []grid.Point) bool {
	inside := boundsOf(g)
	for _, p := range places {
		if !inside.holds(p) {
			return false
		}
	}
	return true
}

//go:noinline
func scatterPoints(xs, ys []float32, rows []uint32, places []grid.Point) {
	ys, places = ys[:len(xs)], places[:len(rows)]
	for n, row := range rows {
		xs[row], ys[row] = places[n].X, places[n].Y
	}
}

// setStat sets the base of a stat, and counts the values that it must refuse.
func (r *run) setStat(s *program.Stat, values []float32) (refused int) {
	t := r.table
	if t == nil || t.Kind == state.Ghosts {
		return r.size
	}
	bases, rows := r.column(s.Base), r.rows[:r.size]
	for n := firstChange(bases, rows, values); n < len(rows); n++ {
		switch value, row := values[n], rows[n]; {
		case math.Float32bits(bases[row]) == math.Float32bits(value):
		case fmath.Finite(value):
			state.Row{Table: t, Index: int(row)}.ModifyStat(s, defs.StatOverride, value)
		default:
			refused++
		}
	}
	return refused
}

// firstChange is the place of the first value that the column does not hold already. It reads on past
// that, which brings the rest of the rows into the cache.
//
//go:noinline
func firstChange(column []float32, rows []uint32, values []float32) int {
	first, values := len(rows), values[:len(rows)]
	for n := len(rows) - 1; n >= 0; n-- {
		if math.Float32bits(column[rows[n]]) != math.Float32bits(values[n]) {
			first = n
		}
	}
	return first
}
