package spatial

import (
	"math"

	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/base/fmath"
)

// Probes is a Probe for each row of a batch. They share all but what is in the columns.
type Probes struct {
	Probe
	X, Y *batch.Floats
	// FaceX and FaceY are needed only with InCone.
	FaceX, FaceY *batch.Floats
	Self, Mark   *batch.Words
	// Apart is set if no asker is in the index.
	Apart bool
}

// Nearest is a point for each row of a batch. A row that has none has the ID 0.
type Nearest struct {
	ID   *batch.Words
	X, Y *batch.Floats
}

// Nearests finds the first point that Closest would for each of some rows. Their After is ignored,
// and no point may have the ID 0.
func (ix *Index) Nearests(rows []uint8, p *Probes, s *Sifter, found Nearest) {
	one := p.Probe
	one.After = 0
	quick := ix.len > 0 && one.Radius >= 0 && one.Reach2 >= 0 && !ix.wide(one.Radius)
	xs, wider := ix.xs, widen(one.Radius)
	ys, ids := ix.ys[:len(xs)], ix.ids[:len(xs)]
	marks, own := s.prepare(ix, &one), p.Self
	if one.ByMark {
		own = p.Mark
	}
	for _, i := range rows {
		at := undecided
		switch s.mark = own[i]; {
		case !quick:
		case !batch.AVX2:
			p.Load(i, &one)
			at = ix.closest(s, &one, p.Apart)
		case one.InCone:
			s.face(p.FaceX[i], p.FaceY[i])
			at = closestInConeAVX2(ix, p.X[i], p.Y[i], wider, one.Reach2, &s.sieve, &marks[0])
		case p.Apart:
			at = closestAVX2(ix, p.X[i], p.Y[i], wider, one.Reach2)
		default:
			at = closestMarkedAVX2(ix, p.X[i], p.Y[i], wider, one.Reach2, &s.sieve, &marks[0])
		}
		if uint(at) < uint(len(xs)) {
			found.ID[i], found.X[i], found.Y[i] = ids[at], xs[at], ys[at]
			continue
		}
		found.ID[i] = 0
		if at == undecided {
			var room [1]Hit
			p.Load(i, &one)
			for _, hit := range ix.Closest(room[:0], 1, &one, s) {
				found.ID[i], found.X[i], found.Y[i] = hit.ID, hit.X, hit.Y
			}
		}
	}
}

// Load aims a copy of the shared probe at a row.
func (p *Probes) Load(i uint8, into *Probe) {
	into.X, into.Y, into.Self, into.Mark = p.X[i], p.Y[i], p.Self[i], p.Mark[i]
	if into.InCone {
		into.FaceX, into.FaceY = p.FaceX[i], p.FaceY[i]
	}
}

// wide reports whether a search is worth starting with the cells next to its place.
func (ix *Index) wide(radius float32) bool { return radius > float32(1.5*ix.cellWidth()) }

// undecided is what a short cut says near a crowd. The assembly reads no IDs, and so also says it on a tie.
const undecided = -2

// closest is the portable form of the kernels: the nearest point that passes a probe, or -1, or undecided.
func (ix *Index) closest(s *Sifter, p *Probe, apart bool) int {
	marks := s.prepare(ix, p)
	a := ix.around(p.X, p.Y, p.Radius)
	if ix.mayBeCrowded(a) {
		return undecided
	}
	best, least := -1, uint64(math.Float32bits(fmath.Abs(p.Reach2))+1)<<32
	for row := range a.rows {
		starts := ix.starts[a.first+row*int(ix.columns):]
		from, to := starts[0], starts[a.columns]
		var at int
		if apart && !p.InCone {
			at, least = nearestOf(ix.xs[from:to], ix.ys[from:to], ix.ids[from:to], p.X, p.Y, least)
		} else {
			at, least = s.nearestOf(ix.xs[from:to], ix.ys[from:to], ix.ids[from:to], marks[from:to], p.InCone, least)
		}
		if at >= 0 {
			best = int(from) + at
		}
	}
	return best
}

// nearestOf finds the point of a run with the least Key, if that is below one, and gives it or -1.
func nearestOf(xs, ys []float32, ids []uint32, x, y float32, below uint64) (best int, least uint64) {
	ys, ids, best, least = ys[:len(xs)], ids[:len(xs)], -1, below
	for at := range xs {
		key := uint64(math.Float32bits(fmath.Length2(xs[at]-x, ys[at]-y)))<<32 | uint64(ids[at])
		if key < least {
			best = at
		}
		least = min(least, key)
	}
	return best, least
}

// nearestOf is the same for the points that pass the sieve.
func (s *sieve) nearestOf(xs, ys []float32, ids, marks []uint32, inCone bool, below uint64) (best int, least uint64) {
	ys, ids, marks, best, least = ys[:len(xs)], ids[:len(xs)], marks[:len(xs)], -1, below
	for at := range xs {
		dx, dy := xs[at]-s.x, ys[at]-s.y
		d2 := fmath.Length2(dx, dy)
		if key := uint64(math.Float32bits(d2))<<32 | uint64(ids[at]); key < least && (marks[at] == s.mark) == (s.differs == 0) && (!inCone || s.inCone(dx, dy, d2)) {
			best, least = at, key
		}
	}
	return best, least
}
