package crowd

import (
	"math/bits"

	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/space/tiles"
)

// grid is a spatial hash of the bodies of about one size. Each size has its own, so that a giant does
// not widen the searches among the small.
//
// Its square cells are hashed into about as many buckets as it has bodies, so its cost does not depend on
// how far apart they are. The cells of a row have consecutive buckets, so a search reads one run of slots
// for each row. Each row starts a golden section of the buckets after the last, which keeps the cells
// that share a bucket far apart.
type grid struct {
	// scale is cells per tile.
	scale float32
	// stride is the buckets from one row of cells to the next, and mask is the number of buckets less one.
	stride, mask uint32
	// span is the side of the largest square of cells in which no two share a bucket.
	span uint32
	// first is the number of its first bucket among those of all grids.
	first uint32

	count     int
	maxRadius float32
	// low and high bound the centres, tightly only up to maxBounded bodies. queryAVX2 loads them together.
	low, high vec
	// overfull is set if some bucket holds more than bucketLimit bodies.
	overfull bool
	// maxRun is the longest run of slots that is sure to include no overfull bucket.
	maxRun uint32
}

const (
	// sizes is the number of grids on the ground, and again in the air. They cover radii from 1/16 to 4 tiles.
	sizes = 7
	// cellRadii is the side of a cell, in radii. Most searches for contacts then cover 2 x 2 cells.
	cellRadii = 6
	// Up to maxUnhashed bodies share one bucket: two vectors test them all.
	maxUnhashed = 16
	// minBuckets gives a span of 8 cells, so that few searches have to read a whole grid.
	minBuckets = 512
	// Up to maxBounded bodies get tight bounds, which let searches far from them skip the grid. For more
	// bodies the bounds are not worth their cost.
	maxBounded = 256
)

// gridNumber gives a grid to each doubling of the radius.
func gridNumber(radius float32, flies bool) (n int) {
	for most := float32(1.0 / 16); radius > most && n < sizes-1; most *= 2 {
		n++
	}
	if flies {
		n += sizes
	}
	return n
}

// layOut chooses the cells and buckets of a grid whose bodies have been counted.
func (g *grid) layOut(first uint32) {
	g.first, g.scale = first, 1/fmath.Max(g.maxRadius*cellRadii, 0.25)
	g.low, g.high = vec{}, vec{tiles.MaxSide, tiles.MaxSide}
	if g.count <= maxBounded {
		g.low, g.high = g.high, g.low
	}
	if g.count <= maxUnhashed {
		return
	}
	buckets := max(uint32(1)<<bits.Len(uint(g.count-1)), minBuckets)
	g.mask, g.stride = buckets-1, uint32(uint64(buckets)*0x9e3779b9>>32)|1
	g.span = uint32(fmath.Sqrt(float32(buckets / 8)))
}

func (g *grid) cell(v float32) uint32 { return uint32(int32(v * g.scale)) }

func (g *grid) bucket(x, y float32) uint32 { return g.first + (g.cell(y)*g.stride+g.cell(x))&g.mask }

// findBuckets notes the bucket of some rows. It may overwrite the entries of the other rows.
func (g *grid) findBuckets(p *Part, rows batch.Mask, buckets *batch.Words) {
	var list batch.List
	if batch.AVX2 {
		findBucketsAVX2(g, p.X, p.Y, buckets)
	} else {
		for _, i := range rows.Rows(&list) {
			buckets[i] = g.bucket(p.X[i], p.Y[i])
		}
	}
	if g.count <= maxBounded {
		for _, i := range rows.Rows(&list) {
			g.growBounds(vec{p.X[i], p.Y[i]})
		}
	}
}

func (g *grid) growBounds(p vec) {
	g.low = vec{fmath.Min(g.low.x, p.x), fmath.Min(g.low.y, p.y)}
	g.high = vec{fmath.Max(g.high.x, p.x), fmath.Max(g.high.y, p.y)}
}

// overlaps reports whether the bounds overlap the square that reaches a distance from a point.
func (g *grid) overlaps(p vec, reach float32) bool {
	return p.x+reach >= g.low.x && p.x-reach <= g.high.x && p.y+reach >= g.low.y && p.y-reach <= g.high.y
}
