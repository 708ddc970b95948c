package crowd

import (
	"slices"

	"github.com/throng/throng/internal/base/fmath"
)

// search lists the slots of the bodies near a place.
type search struct {
	*index
	at     vec
	reach2 float32
	salt   uint32
	found  []uint32
}

// around finds the bodies whose edges are within reach of a place, and may find some a little further.
func (s *search) around(levels []*level, at vec, reach float32) []uint32 {
	s.at, s.found = at, s.found[:0]
	for _, l := range levels {
		if centres := reach + l.widest; l.near(at, centres) {
			s.level(l, centres)
		}
	}
	return s.found
}

func (s *search) level(l *level, reach float32) {
	s.reach2 = float32(reach * reach)
	left, top := l.cell(fmath.Max(s.at.x-reach, 0)), l.cell(fmath.Max(s.at.y-reach, 0))
	columns, rows := l.cell(fmath.Max(s.at.x+reach, 0))-left+1, l.cell(fmath.Max(s.at.y+reach, 0))-top+1
	if max(columns, rows) > l.span {
		s.buckets(l, 0, l.mask+1)
		return
	}
	for row := range rows {
		from := ((top+row)*l.stride + left) & l.mask
		to := min(from+columns, l.mask+1)
		s.buckets(l, from, to)
		if wrapped := from + columns - to; wrapped > 0 {
			s.buckets(l, 0, wrapped)
		}
	}
}

func (s *search) buckets(l *level, from, to uint32) {
	starts := s.starts[l.first+from : l.first+to+1]
	if l.packed {
		s.scanPacked(starts)
	} else {
		s.scan(starts[0], starts[to-from])
	}
}

// scan adds those of a run of slots that are within reach.
func (s *search) scan(from, to uint32) {
	n := len(s.found)
	found := slices.Grow(s.found, int(to-from))
	found = found[:cap(found)]
	xs, ys := s.xs[from:to], s.ys[from:to]
	for k, x := range xs {
		found[n] = from + uint32(k)
		n += count(fmath.Length2(x-s.at.x, ys[k]-s.at.y) <= s.reach2)
	}
	s.found = found[:n]
}
