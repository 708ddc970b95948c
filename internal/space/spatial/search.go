package spatial

import (
	"math"

	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/base/fmath"
)

// area is a rectangle of cells.
type area struct{ first, columns, rows int }

func (a area) cells() int { return a.columns * a.rows }

// widen adds a margin for differences that round down and for squares that underflow.
func widen(radius float32) float32 { return float32(radius*1.000001) + 1e-18 }

// around is the cells that may hold a point within radius of a place, and at least one.
func (l *layout) around(x, y, radius float32) area {
	r, shift := widen(radius), l.shift&31
	left, right := tile(x-r, l.left, l.right)>>shift, tile(x+r, l.left, l.right)>>shift
	top, bottom := tile(y-r, l.top, l.bottom)>>shift, tile(y+r, l.top, l.bottom)>>shift
	return area{int(top*l.columns + left - l.origin), int(right - left + 1), int(bottom - top + 1)}
}

func tile(v float32, first, last int32) int32 {
	return min(max(int32(fmath.Clamp(v, -1<<30, 1<<30)), first), last)
}

// Collect appends, in no particular order, the points whose squared distance from (x, y) is at most
// reach2, which is fmath.Reach2(radius). salt chooses which points of a crowded cell are examined.
// It needs room in dst for all that it examines, so keep the result for the next call.
func (ix *Index) Collect(dst []Hit, x, y, radius, reach2 float32, salt uint32) []Hit {
	if ix.len == 0 || !(reach2 >= 0 && radius >= 0) {
		return dst
	}
	a := ix.around(x, y, radius)
	if !ix.mayBeCrowded(a) {
		return ix.collect(dst, ix.starts[a.first:], a.columns, a.rows, x, y, reach2)
	}
	ix.thinned(a, salt, func(from, to uint32) {
		dst = ix.collect(dst, []uint32{from, to}, 1, 1, x, y, reach2)
	})
	return dst
}

// Nearest is the hit with the least Key above after, among those that Collect would give.
func (ix *Index) Nearest(x, y, radius, reach2 float32, salt uint32, after uint64) (Hit, bool) {
	limit := uint64(math.Float32bits(fmath.Abs(reach2)))<<32 | math.MaxUint32
	if ix.len == 0 || !(reach2 >= 0 && radius >= 0) || after >= limit {
		return Hit{}, false
	}
	// A wide search starts with the cells next to the place, and doubles until it finds something.
	r := radius
	if ix.wide(radius) {
		r = ix.cellWidth()
	}
	for {
		at := undecided
		if batch.AVX2 && after == 0 {
			at = closestAVX2(ix, x, y, widen(r), fmath.Abs(reach2))
		}
		if at == undecided {
			at = ix.leastIn(ix.around(x, y, r), salt, x, y, after, limit)
		}
		if at >= 0 {
			hit := ix.hit(at, x, y)
			if r >= radius || fmath.Sqrt(hit.D2) <= r {
				return hit, true
			}
			radius = fmath.Min(fmath.Sqrt(hit.D2), radius)
			r = radius
		} else if r >= radius || ix.around(x, y, r).cells() == ix.cells() {
			return Hit{}, false
		} else {
			r = fmath.Min(r+r, radius)
		}
	}
}

// Nearests is Nearest, with no lower bound, for some rows of a batch. It gives a row that finds
// nothing a Hit with ID 0.
func (ix *Index) Nearests(rows []uint8, x, y *batch.Floats, radius, reach2 float32, salts *batch.Words, hits *[batch.Size]Hit) {
	direct := batch.AVX2 && ix.len > 0 && radius >= 0 && reach2 >= 0 && !ix.wide(radius)
	xs, wider := ix.xs, widen(radius)
	ys, ids := ix.ys[:len(xs)], ix.ids[:len(xs)]
	for _, i := range rows {
		at, hit := undecided, &hits[i]
		if direct {
			at = closestAVX2(ix, x[i], y[i], wider, reach2)
		}
		if uint(at) < uint(len(xs)) {
			hit.D2, hit.ID, hit.X, hit.Y = fmath.Length2(xs[at]-x[i], ys[at]-y[i]), ids[at], xs[at], ys[at]
		} else if hit.ID = 0; at == undecided {
			*hit, _ = ix.Nearest(x[i], y[i], radius, reach2, salts[i], 0)
		}
	}
}

func (ix *Index) cellWidth() float32 { return float32(int32(1) << (ix.shift & 31)) }

// wide reports whether a search is worth starting with the cells next to its place.
func (ix *Index) wide(radius float32) bool { return radius > float32(1.5*ix.cellWidth()) }

// undecided is what the assembly's short cut, which reads no IDs, says on a tie or near a crowd.
const undecided = -2

func (ix *Index) leastIn(a area, salt uint32, x, y float32, after, limit uint64) int {
	if !ix.mayBeCrowded(a) {
		return ix.least(ix.starts[a.first:], a.columns, a.rows, x, y, after, limit)
	}
	best := -1
	ix.thinned(a, salt, func(from, to uint32) {
		if at := ix.least([]uint32{from, to}, 1, 1, x, y, after, limit); at >= 0 {
			best, limit = at, ix.hit(at, x, y).Key()
		}
	})
	return best
}

func (ix *Index) hit(at int, x, y float32) Hit {
	px, py := ix.xs[at], ix.ys[at]
	return Hit{fmath.Length2(px-x, py-y), ix.ids[at], px, py}
}
