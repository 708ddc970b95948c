package state

import (
	"iter"
	"math"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/ecs"
	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/engine/program"
)

// Run is the rows of some actors that follow each other in a game's list and are in one table.
//
// The game's order is not the table's, so nearly every row is a cache miss. Finding the rows first
// leaves short loops over the columns with nothing to mispredict, in which the misses overlap. Those
// loops are not inlined, so that each keeps all it needs in registers.
type Run struct {
	// table is nil for a run of one actor that does not exist.
	table *Table
	size  int
	rows  []uint32
	// warmed is the last table that a long list has opened, and cold is set for the run that did.
	warmed *Table
	cold   bool
	// spent counts the rows of the tables opened, which keeps warming in proportion to the list.
	spent int
}

// Runs yields the runs of a game's list of actors, each after its place in the list.
func (w *World) Runs(actors []ecs.Entity) iter.Seq2[int, *Run] {
	return func(yield func(int, *Run) bool) {
		lookup := w.locateAll(actors)
		r := &lookup.run
		r.warmed, r.spent = nil, 0
		for n := 0; n < len(actors); n += r.size {
			r.take(w, lookup.tables[n:], lookup.rows[n:])
			if !yield(n, r) {
				return
			}
		}
	}
}

// take makes this the run at the start of what is left of a list.
func (r *Run) take(w *World, tables []int32, rows []uint32) {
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
func (r *Run) column(id program.FloatID) []float32 {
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

// Place puts the actors at places as the host does, and counts those that it must refuse.
func (r *Run) Place(places []grid.Point) (refused int) {
	t := r.table
	if t == nil || t.Kind == Ghosts {
		return r.size
	}
	w, rows, places := t.W, r.rows[:r.size], places[:r.size]
	xs, ys := r.column(program.X), r.column(program.Y)
	w.Changed()
	if w.Host.Moves && !t.IsBuilding() && allInside(w.Grid, places) {
		scatterPoints(xs, ys, rows, places)
		return 0
	}
	for n, row := range rows {
		switch p := places[n]; {
		case p.X == xs[row] && p.Y == ys[row]:
		case !fmath.Finite(p.X) || !fmath.Finite(p.Y):
			refused++
		default:
			Row{t, int(row)}.Put(p)
		}
	}
	return refused
}

// Put is the host's write of a finite position. It is a teleport unless the host owns movement.
func (r Row) Put(p grid.Point) {
	if w := r.Table.W; w.Host.Moves {
		r.Place(p)
	} else if w.OnMap(p) != r.Position() {
		r.Teleport(p)
	}
}

func allInside(g *grid.Grid, places []grid.Point) bool {
	width, height := g.Size()
	// As bits, what is negative or not finite is above every size.
	right, bottom := math.Float32bits(float32(width)), math.Float32bits(float32(height))
	for n := range places {
		if math.Float32bits(places[n].X) >= right || math.Float32bits(places[n].Y) >= bottom {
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

// SetStat sets the base of a stat, and counts the values that it must refuse.
func (r *Run) SetStat(s *program.Stat, values []float32) (refused int) {
	t := r.table
	if t == nil || t.Kind == Ghosts {
		return r.size
	}
	bases, rows := r.column(s.Base), r.rows[:r.size]
	for n := firstChange(bases, rows, values); n < len(rows); n++ {
		switch value, row := values[n], rows[n]; {
		case math.Float32bits(bases[row]) == math.Float32bits(value):
		case fmath.Finite(value):
			Row{t, int(row)}.ModifyStat(s, defs.StatOverride, value)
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

// Velocities reads the Velocity of each actor.
func (r *Run) Velocities(into []grid.Point) {
	t, rows, into := r.table, r.rows[:r.size], into[:r.size]
	if t == nil || !t.HasFloats(program.StepX) || !t.HasFloats(program.StepY) || !t.HasFlags(program.Moving) || !t.HasFlags(program.Coasting) {
		clear(into)
		return
	}
	gatherPoints(into, r.column(program.StepX), r.column(program.StepY), rows)
	perSecond(into, t.FlagColumns[program.Moving].Words(), t.FlagColumns[program.Coasting].Words(), rows, t.W.Program.Rate)
}

//go:noinline
func gatherPoints(into []grid.Point, xs, ys []float32, rows []uint32) {
	ys, into = ys[:len(xs)], into[:len(rows)]
	for n, row := range rows {
		into[n] = grid.Point{X: xs[row], Y: ys[row]}
	}
}

// perSecond turns steps into velocities, and masks out those of rows that stand still.
func perSecond(steps []grid.Point, moving, coasting []uint64, rows []uint32, rate float32) {
	coasting, steps = coasting[:len(moving)], steps[:len(rows)]
	for n, row := range rows {
		keep, step := -uint32((moving[row>>6]|coasting[row>>6])>>(row&63)&1), &steps[n]
		x, y := float32(step.X*rate), float32(step.Y*rate)
		if !fmath.Finite(x + y) {
			x, y = fmath.Saturate(x), fmath.Saturate(y)
		}
		step.X, step.Y = math.Float32frombits(math.Float32bits(x)&keep), math.Float32frombits(math.Float32bits(y)&keep)
	}
}
