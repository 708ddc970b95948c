package exchange

import (
	"math"
	"slices"
	"sync/atomic"

	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/state"
)

// A long list of the game's is copied by all workers. For a write, each takes some rows in order and
// fetches their values from the list, so that no two write near each other.

// shareRows is how much of a list or of a table a worker takes at a time. A shorter list is not shared.
const shareRows = 4096

// sharing is a copy that workers share, and what is kept for the next.
type sharing struct {
	x *Exchange
	// shares cover the tables that can be written plainly. They are empty unless the current list suits a shared
	// write, and current is set once they have been worked out for it.
	shares  []share
	current bool
	listed  []int32
	starts  []int32

	points []grid.Point
	values []float32
	stat   *program.Stat
	// odd is set when a write meets a value that needs more care.
	odd atomic.Bool
	// These are bound once, so that handing them to the workers does not allocate.
	place, setStat, velocities func(worker, job int)
}

// share is some rows of a table, from first on. listed has the place of each in the list, or None.
type share struct {
	table  *state.Table
	first  int
	listed []int32
	// retag selects the rows whose stat has gained or lost its depleted tag, which a worker cannot write.
	retag [shareRows / batch.Size]batch.Mask
}

func (s *sharing) bind(x *Exchange) {
	s.x, s.place, s.setStat, s.velocities = x, s.placeShare, s.setStatShare, s.velocitiesShare
}

// invert works out the shares, and reports whether the list suits a shared write: it is long, it has most of
// the world, and each of its actors is there once and can be written plainly.
func (s *sharing) invert() bool {
	x, w := s.x, s.x.w
	if len(x.actors) < 2*shareRows || 2*len(x.actors) < w.ECS.Len() {
		return false
	}
	if s.current {
		return len(s.shares) > 0
	}
	s.current, s.shares, s.listed, s.starts = true, s.shares[:0], s.listed[:0], s.starts[:0]
	for _, t := range w.Tables {
		start := int32(len(s.listed))
		if t.Kind == state.Ghosts || t.IsBuilding() {
			start = program.None
		} else {
			s.listed = slices.Grow(s.listed, t.Len())[:len(s.listed)+t.Len()]
		}
		s.starts = append(s.starts, start)
	}
	for n := range s.listed {
		s.listed[n] = program.None
	}
	for n, table := range x.tables {
		if table == program.None || s.starts[table] == program.None {
			return false
		}
		place := &s.listed[s.starts[table]+int32(x.rows[n])]
		if *place != program.None {
			return false
		}
		*place = int32(n)
	}
	for n, t := range w.Tables {
		for first := 0; s.starts[n] != program.None && first < t.Len(); first += shareRows {
			listed := s.listed[int(s.starts[n])+first:][:min(shareRows, t.Len()-first)]
			s.shares = append(s.shares, share{table: t, first: first, listed: listed})
		}
	}
	return true
}

// write runs a job for each share, and reports whether that has done all there is to do.
func (s *sharing) write(job func(worker, job int)) bool {
	s.odd.Store(false)
	s.x.group.Run(len(s.shares), job)
	s.points, s.values = nil, nil
	return !s.odd.Load()
}

// setPositions is run.place for the whole list. If it reports false the list has to go through its runs, which
// will write again whatever it has written.
func (s *sharing) setPositions(places []grid.Point) bool {
	if !s.x.w.Host.Moves || !s.invert() {
		return false
	}
	s.x.w.Changed()
	s.points = places
	return s.write(s.place)
}

func (s *sharing) placeShare(_, job int) {
	share, places := &s.shares[job], s.points
	listed := share.listed
	xs, ys := share.table.X.Rows()[share.first:][:len(listed)], share.table.Y.Rows()[share.first:][:len(listed)]
	inside, odd := boundsOf(s.x.w.Grid), false
	for row, n := range listed {
		if uint(n) >= uint(len(places)) {
			continue
		}
		if p := places[n]; inside.holds(p) {
			xs[row], ys[row] = p.X, p.Y
		} else {
			odd = true
		}
	}
	if odd {
		s.odd.Store(true)
	}
}

// setStats is setPositions for run.setStat.
func (s *sharing) setStats(stat *program.Stat, values []float32) bool {
	if !s.invert() {
		return false
	}
	s.stat, s.values = stat, values
	done := s.write(s.setStat)
	var list batch.List
	for n := range s.shares {
		share := &s.shares[n]
		for block, rows := range share.retag {
			for _, i := range rows.Rows(&list) {
				state.Row{Table: share.table, Index: share.first + block*batch.Size + int(i)}.DeriveTags()
			}
		}
		clear(share.retag[:])
	}
	return done
}

func (s *sharing) setStatShare(_, job int) {
	share, values, stat := &s.shares[job], s.values, s.stat
	bases := share.table.FloatColumns[stat.Base].Rows()[share.first:][:len(share.listed)]
	least, most := stat.PlainRange()
	for row, n := range share.listed {
		if uint(n) >= uint(len(values)) {
			continue
		}
		switch value := values[n]; {
		case least < value && value < most && least < bases[row]:
			bases[row] = value
		case math.Float32bits(value) == math.Float32bits(bases[row]):
		case !fmath.Finite(value):
			s.odd.Store(true)
		case (state.Row{Table: share.table, Index: share.first + row}).SetBase(stat, value):
			share.retag[row/batch.Size].Set(uint8(row))
		}
	}
}

func (s *sharing) readVelocities(into []grid.Point) {
	s.points = into
	if len(into) < 2*shareRows {
		s.velocitiesOf(0, len(into))
	} else {
		s.x.group.Run((len(into)+shareRows-1)/shareRows, s.velocities)
	}
	s.points = nil
}

func (s *sharing) velocitiesShare(_, job int) {
	s.velocitiesOf(job*shareRows, min((job+1)*shareRows, len(s.points)))
}

func (s *sharing) velocitiesOf(from, to int) {
	for r := (run{}); from < to; from += r.size {
		r.take(s.x.w, s.x.tables[from:to], s.x.rows[from:to])
		r.velocities(s.points[from:])
	}
}
