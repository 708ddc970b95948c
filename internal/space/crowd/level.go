package crowd

import (
	"math/bits"

	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/space/tiles"
)

// A level holds the bodies of about one size, on the ground or in the air, so that a giant does not
// widen the searches among the small.
//
// Its square cells are folded into about as many buckets as it has bodies, so its cost does not depend on
// how far apart they are. The cells of a row have consecutive buckets. Each row starts a golden section of
// the buckets after the last, which keeps cells that share a bucket far apart.
type level struct {
	// scale is cells to a tile.
	scale        float32
	stride, mask uint32
	// span is the side of the largest square of cells in which no two share a bucket.
	span uint32
	// first is the place of its first bucket among those of all levels.
	first uint32

	count  int
	widest float32
	// low and high bound the centres. findAVX2 loads them together. They are tight only in a level with few bodies.
	low, high vec
	// packed is set if some bucket holds more than bucketLimit.
	packed bool
	// longestRun is the most bodies that some buckets can hold with none of them packed.
	longestRun uint32
}

const (
	// sizes is the number of levels on the ground, and again in the air.
	sizes = 7
	// cellRadii is the side of a cell, in radii. Most searches for contacts then cover 2 x 2 cells.
	cellRadii = 6
	// listed is how many bodies are not worth more than one bucket.
	listed       = 16
	leastBuckets = 512
	// bucketLimit is how many bodies of one bucket a search examines.
	bucketLimit = 40
	// fewBodies is how many bodies a level may have and still be worth a tight bound.
	fewBodies = 256
)

// levelOf gives each twofold range of radii a level.
func levelOf(radius float32, flies bool) (n int) {
	for most := float32(1.0 / 16); radius > most && n < sizes-1; most *= 2 {
		n++
	}
	if flies {
		n += sizes
	}
	return n
}

// lay chooses the cells of a level that has been counted.
func (l *level) lay(first uint32) {
	l.first, l.scale = first, 1/fmath.Max(l.widest*cellRadii, 0.25)
	l.low, l.high = vec{}, vec{tiles.MaxSide, tiles.MaxSide}
	if l.count <= fewBodies {
		l.low, l.high = l.high, l.low
	}
	if l.count <= listed {
		return
	}
	buckets := max(uint32(1)<<bits.Len(uint(l.count-1)), leastBuckets)
	l.mask, l.stride = buckets-1, uint32(uint64(buckets)*0x9e3779b9>>32)|1
	l.span = uint32(fmath.Sqrt(float32(buckets / 8)))
}

func (l *level) cell(v float32) uint32 { return uint32(int32(v * l.scale)) }

func (l *level) bucket(x, y float32) uint32 { return l.first + (l.cell(y)*l.stride+l.cell(x))&l.mask }

func (l *level) include(p vec) {
	l.low = vec{fmath.Min(l.low.x, p.x), fmath.Min(l.low.y, p.y)}
	l.high = vec{fmath.Max(l.high.x, p.x), fmath.Max(l.high.y, p.y)}
}

// near reports whether a square may hold a centre.
func (l *level) near(p vec, reach float32) bool {
	return p.x+reach >= l.low.x && p.x-reach <= l.high.x && p.y+reach >= l.low.y && p.y-reach <= l.high.y
}
