package spatial

import (
	"math"

	"github.com/throng/throng/internal/base/fmath"
)

// fewKept is the most hits that are picked in registers.
const fewKept = 4

// keepNearest adds some points to hits, apart from those up to a Key, and keeps the first most.
func (ix *Index) keepNearest(hits []Hit, most int, points []uint32, x, y float32, after uint64) []Hit {
	if len(hits) == 0 && most <= fewKept {
		if nearest, sure := ix.nearestFew(points, x, y, after); sure {
			for _, key := range nearest[:most] {
				if key != math.MaxUint64 {
					hits = append(hits, ix.hit(int(uint32(key)), x, y))
				}
			}
			return hits
		}
	}
	for _, at := range points {
		if hit := ix.hit(int(at), x, y); hit.Key() > after {
			hits = insert(hits, hit, most)
		}
	}
	return hits
}

// nearestFew passes each point down a sorted run that is kept in registers, with no branch on its distance.
// Its keys have the point's place where a Hit's has its ID, so it is not sure of their order on a tie.
func (ix *Index) nearestFew(points []uint32, x, y float32, after uint64) (keys [fewKept]uint64, sure bool) {
	a := uint64(math.MaxUint64)
	b, c, d, next, xs := a, a, a, a, ix.xs
	ys := ix.ys[:len(xs)]
	for _, at := range points {
		key := uint64(math.Float32bits(fmath.Length2(xs[at]-x, ys[at]-y))) << 32
		if key <= after && key|uint64(ix.ids[at]) <= after {
			continue
		}
		key |= uint64(at)
		a, key = min(a, key), max(a, key)
		b, key = min(b, key), max(b, key)
		c, key = min(c, key), max(c, key)
		d, key = min(d, key), max(d, key)
		next = min(next, key)
	}
	tied := func(first, second uint64) bool { return first>>32 == second>>32 && first != second }
	return [...]uint64{a, b, c, d}, !tied(a, b) && !tied(b, c) && !tied(c, d) && !tied(d, next)
}

// insert keeps hits in order, and no longer than most.
func insert(hits []Hit, hit Hit, most int) []Hit {
	key, at := hit.Key(), len(hits)
	switch {
	case at < most:
		hits = append(hits, hit)
	case key < hits[at-1].Key():
		at--
	default:
		return hits
	}
	for ; at > 0 && hits[at-1].Key() > key; at-- {
		hits[at] = hits[at-1]
	}
	hits[at] = hit
	return hits
}
