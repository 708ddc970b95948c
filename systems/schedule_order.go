package systems

import (
	"github.com/throng/throng/internal/engine/brain"
	"github.com/throng/throng/internal/engine/move"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/sim"
	"github.com/throng/throng/internal/engine/state"
)

// order keeps together the rows that are due on the same ticks, so that a batch is either all due or
// not at all, and among those keeps rows that are near in space near in memory. No result depends on it.
type order struct {
	sweeps     []sweep
	keys       []uint64
	rows, from []uint32
}

// sweep is a window that passes up and down a table, sorting as it goes.
type sweep struct {
	at, credit int
	down       bool
	// postponed is set while a sort of the whole table waits for the next tick.
	postponed bool
}

const (
	// window is the number of rows sorted at a time. A smaller table stays in cache as it is.
	window = 4096
	// sweepTicks is how many ticks it takes to earn the sorting of as many rows as a table has.
	sweepTicks = 200
)

func (o *order) tidy(s *sim.Sim) {
	searched := len(s.Program.Indexes.All) > 0 || len(s.Detail.Bands) > 0
	for n, t := range s.World.Tables {
		if n == len(o.sweeps) {
			o.sweeps = append(o.sweeps, sweep{})
		}
		a, sw := s.Brains[n], &o.sweeps[n]
		if t.Len() < window || t.Shot || a != nil && a.Needs.Serial || !searched && !move.Avoids(t) {
			continue
		}
		if s.Unsorted[n] > t.Len()/4 {
			// A tick that has also closed the holes of the destroyed is long enough already.
			sw.postponed = s.World.DiedThisTick && !sw.postponed
			if sw.postponed {
				continue
			}
			s.Unsorted[n] = 0
			o.sort(s, t, a, 0, t.Len())
			o.keys, o.rows, o.from = nil, nil, nil
			continue
		}
		for sw.credit += t.Len(); sw.credit >= window*sweepTicks; sw.credit -= window * sweepTicks {
			last := t.Len() - window
			sw.at = min(max(sw.at, 0), last)
			o.sort(s, t, a, sw.at, sw.at+window)
			sw.down = sw.at == last || sw.down && sw.at > 0
			if sw.down {
				sw.at -= window / 2
			} else {
				sw.at += window / 2
			}
		}
	}
}

func (o *order) sort(s *sim.Sim, t *state.Table, a *brain.Archetype, from, to int) {
	if cap(o.keys) < to-from {
		o.keys, o.rows, o.from = make([]uint64, to-from), make([]uint32, to-from), make([]uint32, to-from)
	}
	thinking, scanning := program.Interval{Period: 1}, program.Interval{Period: 1}
	if a != nil {
		thinking = a.Think
		if len(a.Scans) > 0 {
			scanning = a.Scans[0].Interval
		}
	}
	o.keys, o.rows, o.from = o.keys[:0], o.rows[:0], o.from[:0]
	for n := from; n < to; n++ {
		r := state.Row{Table: t, Index: n}
		at := r.Position()
		phase := (r.Phase(thinking)&0xf)<<8 | r.Phase(scanning)&0xff
		o.keys = append(o.keys, uint64(phase<<20|uint32(at.Y)>>move.StripShift<<10|uint32(at.X)>>2)<<32|uint64(n))
	}
	s.Sorter.Sort(o.keys)
	for n, key := range o.keys {
		if row := uint32(from + n); uint32(key) != row {
			o.rows, o.from = append(o.rows, row), append(o.from, uint32(key))
		}
	}
	t.Permute(o.rows, o.from)
	s.World.Rearranged()
}
