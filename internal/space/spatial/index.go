// Package spatial finds the points near a place. It is a counting sort into packed square cells.
package spatial

import (
	"math"

	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/base/radix"
)

const (
	worldShift = 14 // coordinates are below 1<<worldShift
	listMax    = 32 // this many points are not worth cells
	overread   = 16 // vector loads may go this far past the last point
)

// Index is a set of points. Its zero value is empty. Any number of goroutines may search it
// between two calls of Build.
type Index struct {
	// The points of cell c are those from starts[c] up to starts[c+1], and cells go row by row.
	// A point takes 12 bytes, in three arrays so that eight are tested at once.
	xs, ys []float32
	ids    []uint32
	starts []uint32
	// marks is kept if the parts have them, and means nothing if the index is crowded.
	marks []uint32
	layout
	len     int
	crowd   uint32
	crowded bool // some cell holds more than crowd points; those cells are sorted by ID

	keys   []uint64
	sorter radix.Sorter
}

// Part is the selected rows of one batch. Their coordinates are in [0, 16384), and no two points of
// an index have the same ID.
type Part struct {
	Sel  batch.Mask
	X, Y *batch.Floats
	ID   *batch.Words
	// Mark is nil in all parts or in none.
	Mark *batch.Words
}

// Hit is a point and its squared distance from the place searched.
type Hit struct {
	D2   float32
	ID   uint32
	X, Y float32
}

// Key orders hits by distance, then by ID.
func (h Hit) Key() uint64 { return uint64(math.Float32bits(h.D2))<<32 | uint64(h.ID) }

// Len is the number of points.
func (ix *Index) Len() int { return ix.len }

// Places gives the points, for reading only.
func (ix *Index) Places() (xs, ys []float32) { return ix.xs[:ix.len], ix.ys[:ix.len] }

// Crowded reports whether some cell holds more points than a search examines.
func (ix *Index) Crowded() bool { return ix.len > 0 && ix.crowded }

// tiles is a rectangle of whole tiles, its last row and column included.
type tiles struct{ left, top, right, bottom int32 }

// layout is the cells that cover a rectangle.
type layout struct {
	tiles
	shift         uint32
	columns, rows int32
	origin        int32 // what the number of the first cell would be, were it counted from tile (0, 0)
}

func (t tiles) cover(shift uint32) layout {
	columns, rows := t.right>>shift-t.left>>shift+1, t.bottom>>shift-t.top>>shift+1
	return layout{t, shift, columns, rows, t.top>>shift*columns + t.left>>shift}
}

func (l *layout) cells() int { return int(l.columns * l.rows) }

func (l *layout) cell(x, y int32) int32 {
	return y>>(l.shift&31)*l.columns + x>>(l.shift&31) - l.origin
}
