package crowd

import (
	"slices"

	"github.com/throng/throng/internal/base/fmath"
)

// search lists the slots of the bodies near one point.
type search struct {
	*index
	at      vec
	reachSq float32
	// seed picks the window of an overfull bucket.
	seed  uint32
	found []uint32
}

// around finds the bodies whose edges are within reach of a point, and may find some a little further.
func (s *search) around(grids []*grid, at vec, reach float32) []uint32 {
	s.at, s.found = at, s.found[:0]
	for _, g := range grids {
		if centreReach := reach + g.maxRadius; g.overlaps(at, centreReach) {
			s.scanGrid(g, centreReach)
		}
	}
	return s.found
}

// scanGrid adds the bodies of a grid whose centres are within reach.
func (s *search) scanGrid(g *grid, reach float32) {
	s.reachSq = float32(reach * reach)
	left, top := g.cell(fmath.Max(s.at.x-reach, 0)), g.cell(fmath.Max(s.at.y-reach, 0))
	columns, rows := g.cell(fmath.Max(s.at.x+reach, 0))-left+1, g.cell(fmath.Max(s.at.y+reach, 0))-top+1
	if max(columns, rows) > g.span {
		// Two of the cells could share a bucket, whose bodies would then be found twice.
		s.scanBuckets(g, 0, g.mask+1)
		return
	}
	for row := range rows {
		from := ((top+row)*g.stride + left) & g.mask
		to := min(from+columns, g.mask+1)
		s.scanBuckets(g, from, to)
		if wrapped := from + columns - to; wrapped > 0 {
			s.scanBuckets(g, 0, wrapped)
		}
	}
}

func (s *search) scanBuckets(g *grid, from, to uint32) {
	starts := s.starts[g.first+from : g.first+to+1]
	if g.overfull {
		s.scanOverfull(starts)
	} else {
		s.scan(starts[0], starts[to-from])
	}
}

// scan adds the slots of a run that are within reach. It stores every slot and counts only those, which
// needs no branch.
func (s *search) scan(from, to uint32) {
	n := len(s.found)
	found := slices.Grow(s.found, int(to-from))
	found = found[:cap(found)]
	xs, ys := s.xs[from:to], s.ys[from:to]
	for k, x := range xs {
		found[n] = from + uint32(k)
		n += oneIf(fmath.Length2(x-s.at.x, ys[k]-s.at.y) <= s.reachSq)
	}
	s.found = found[:n]
}
