package spatial

import "github.com/throng/throng/internal/base/fmath"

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

// CollectAll is Collect that examines every point, however crowded the cells.
func (ix *Index) CollectAll(dst []Hit, x, y, radius, reach2 float32) []Hit {
	if ix.len == 0 || !(reach2 >= 0 && radius >= 0) {
		return dst
	}
	a := ix.around(x, y, radius)
	return ix.collect(dst, ix.starts[a.first:], a.columns, a.rows, x, y, reach2)
}

func (ix *Index) cellWidth() float32 { return float32(int32(1) << (ix.shift & 31)) }

func (ix *Index) hit(at int, x, y float32) Hit {
	px, py := ix.xs[at], ix.ys[at]
	return Hit{fmath.Length2(px-x, py-y), ix.ids[at], px, py}
}
