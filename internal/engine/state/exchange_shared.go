package state

import (
	"math"
	"slices"
	"sync/atomic"

	"github.com/throng/throng/ecs"
	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/base/workers"
	"github.com/throng/throng/internal/engine/program"
)

// A long list of the game's is copied by all workers. For a write, each takes some rows in order and
// fetches their values from the list, so that no two write near each other.

// shareRows is how much of a list or of a table a worker takes at a time. A shorter list is not shared.
const shareRows = 4096

// sharing is a copy that workers share, and what is kept for the next.
type sharing struct {
	w *World
	// shares cover the tables that can be written plainly. They are empty unless the last list suits a shared
	// write, and current is set once they have been worked out for it.
	shares  []share
	current bool
	listed  []int32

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
	table  *Table
	first  int
	listed []int32
}

func (s *sharing) bind(w *World) {
	s.w, s.place, s.setStat, s.velocities = w, s.placeShare, s.setStatShare, s.velocitiesShare
}

// invert works out the shares, and reports whether the list suits a shared write: it is long, it has most of
// the world, and each of its actors is there once and can be written plainly.
func (s *sharing) invert(actors []ecs.Entity) bool {
	w := s.w
	if len(actors) < 2*shareRows || 2*len(actors) < w.ECS.Len() {
		return false
	}
	found := w.locateAll(actors)
	if s.current {
		return len(s.shares) > 0
	}
	s.current, s.shares, s.listed = true, s.shares[:0], s.listed[:0]
	starts := found.starts[:0]
	for _, t := range w.Tables {
		start := int32(len(s.listed))
		if t.Kind == Ghosts || t.IsBuilding() {
			start = program.None
		} else {
			s.listed = slices.Grow(s.listed, t.Len())[:len(s.listed)+t.Len()]
		}
		starts = append(starts, start)
	}
	found.starts = starts
	for n := range s.listed {
		s.listed[n] = program.None
	}
	for n, table := range found.tables {
		if table == program.None || starts[table] == program.None {
			return false
		}
		place := &s.listed[starts[table]+int32(found.rows[n])]
		if *place != program.None {
			return false
		}
		*place = int32(n)
	}
	for n, t := range w.Tables {
		for first := 0; starts[n] != program.None && first < t.Len(); first += shareRows {
			s.shares = append(s.shares, share{t, first, s.listed[int(starts[n])+first:][:min(shareRows, t.Len()-first)]})
		}
	}
	return true
}

// write runs a job for each share, and reports whether that has done all there is to do.
func (s *sharing) write(group *workers.Group, job func(worker, job int)) bool {
	s.odd.Store(false)
	group.Run(len(s.shares), job)
	s.points, s.values = nil, nil
	return !s.odd.Load()
}

// PlaceAll is Run.Place for a whole list. If it reports false the list has to go through its Runs, which
// will write again whatever it has written.
func (w *World) PlaceAll(group *workers.Group, actors []ecs.Entity, places []grid.Point) bool {
	s := &w.sharing
	if !w.Host.Moves || !s.invert(actors) {
		return false
	}
	w.Changed()
	s.points = places
	return s.write(group, s.place)
}

func (s *sharing) placeShare(_, job int) {
	share, places := &s.shares[job], s.points
	listed := share.listed
	xs, ys := share.table.X.Rows()[share.first:][:len(listed)], share.table.Y.Rows()[share.first:][:len(listed)]
	width, height := s.w.Grid.Size()
	// As bits, what is negative or not finite is above every size.
	right, bottom, odd := math.Float32bits(float32(width)), math.Float32bits(float32(height)), false
	for row, n := range listed {
		if uint(n) >= uint(len(places)) {
			continue
		}
		if p := places[n]; math.Float32bits(p.X) < right && math.Float32bits(p.Y) < bottom {
			xs[row], ys[row] = p.X, p.Y
		} else {
			odd = true
		}
	}
	if odd {
		s.odd.Store(true)
	}
}

// SetStatAll is PlaceAll for Run.SetStat.
func (w *World) SetStatAll(group *workers.Group, actors []ecs.Entity, stat *program.Stat, values []float32) bool {
	s := &w.sharing
	if stat.Value != stat.Base || stat.Depleted != nil || !s.invert(actors) {
		return false
	}
	s.stat, s.values = stat, values
	return s.write(group, s.setStat)
}

func (s *sharing) setStatShare(_, job int) {
	share, values, least, most, odd := &s.shares[job], s.values, s.stat.Min, s.stat.Max, false
	listed := share.listed
	bases := share.table.FloatColumns[s.stat.Base].Rows()[share.first:][:len(listed)]
	for row, n := range listed {
		if uint(n) >= uint(len(values)) {
			continue
		}
		switch value := values[n]; {
		case least < value && value < most:
			bases[row] = value
		case !fmath.Finite(value):
			odd = true
		case math.Float32bits(value) != math.Float32bits(bases[row]):
			bases[row] = fmath.Clamp(value, least, most)
		}
	}
	if odd {
		s.odd.Store(true)
	}
}

// Velocities reads the Velocity of each actor of a list.
func (w *World) Velocities(group *workers.Group, actors []ecs.Entity, into []grid.Point) {
	s := &w.sharing
	w.locateAll(actors)
	s.points = into
	if len(actors) < 2*shareRows {
		s.readVelocities(0, len(actors))
	} else {
		group.Run((len(actors)+shareRows-1)/shareRows, s.velocities)
	}
	s.points = nil
}

func (s *sharing) velocitiesShare(_, job int) {
	s.readVelocities(job*shareRows, min((job+1)*shareRows, len(s.points)))
}

func (s *sharing) readVelocities(from, to int) {
	found := &s.w.lookup
	for run := (Run{}); from < to; from += run.size {
		run.take(s.w, found.tables[from:to], found.rows[from:to])
		run.Velocities(s.points[from:])
	}
}
