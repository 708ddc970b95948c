package eval

import (
	"math/bits"

	"github.com/throng/throng/ecs"
	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/engine/state"
	"github.com/throng/throng/internal/space/spatial"
)

// amongBuildings selects the rows that look from a building, or may have one in range. The others
// search as they would in a world with none.
func (q *Query) amongBuildings(c *Context, ix *state.Index, l *look, f *Found, center *Ref, radii *batch.Floats, teams *batch.Words) (among batch.Mask) {
	var list batch.List
	var wide, wide2 float32
	var built uint8
	for bucket := range ix.Buckets {
		if ix.Buckets[bucket].Buildings.Len() > 0 {
			built |= 1 << bucket
		}
	}
	among = c.Buildings(center.OK, center)
	if built == 0 {
		return among
	}
	for _, i := range center.OK.AndNot(among).Rows(&list) {
		near := false
		for rest := built & l.buckets[state.BucketOf(teams[i])%state.MaxBuckets]; rest != 0 && !near; rest &= rest - 1 {
			bucket := &ix.Buckets[bits.TrailingZeros8(rest)]
			if radius := fmath.Add(radii[i], bucket.Overhang); radius != wide {
				wide, wide2 = radius, fmath.Reach2(radius)
			}
			probe := spatial.Probe{X: center.X[i], Y: center.Y[i], Radius: wide, Reach2: wide2, Self: uint32(c.ID(i))}
			f.hits = bucket.Buildings.Closest(f.hits[:0], 1, &probe, &f.sifter)
			near = len(f.hits) > 0
		}
		if near {
			among.Set(i)
		}
	}
	return among
}

// hitsByEdge finds the actors whose nearest edge is in range of the nearest edge of where a row looks
// from, and in its cone. The index holds centres, so it asks for more and measures each again.
func (q *Query) hitsByEdge(c *Context, ix *state.Index, l *look, hits []spatial.Hit) []spatial.Hit {
	from := c.W.ExtentOf(l.from, l.at)
	radius := fmath.Add(l.radius, from.Diagonal())
	for rest := l.buckets[state.BucketOf(l.team)%state.MaxBuckets]; rest != 0; rest &= rest - 1 {
		bucket := &ix.Buckets[bits.TrailingZeros8(rest)]
		kept := len(hits)
		hits = bucket.Collect(hits, l.at.X, l.at.Y, radius, fmath.Reach2(radius), uint32(l.self))
		firstBuilding, wide := len(hits), fmath.Add(radius, bucket.Overhang)
		hits = bucket.Buildings.Collect(hits, l.at.X, l.at.Y, wide, fmath.Reach2(wide), uint32(l.self))
		for n := kept; n < len(hits); n++ {
			h := hits[n]
			to := state.PointExtent(grid.Point{X: h.X, Y: h.Y})
			if n >= firstBuilding {
				to = c.W.ExtentOf(ecs.Entity(h.ID), to.Min)
			}
			h.D2 = from.Distance2(to)
			if h.D2 <= l.reach2 && (q.facing == nil || q.coneMeets(l, from, to)) {
				hits[kept] = h
				kept++
			}
		}
		hits = hits[:kept]
	}
	return hits
}

// coneMeets reports whether a cone from one extent takes in any part of another that is in range. If the
// nearest point is outside, then one of the cone's sides must cross the extent.
func (q *Query) coneMeets(l *look, from, to state.Extent) bool {
	a, b := from.Nearest(to)
	if fmath.InCone(l.face.X, l.face.Y, b.X-a.X, b.Y-a.Y, q.cone) {
		return true
	}
	if from.IsPoint() && to.IsPoint() {
		return false
	}
	offsets := state.Extent{
		Min: grid.Point{X: to.Min.X - from.Max.X, Y: to.Min.Y - from.Max.Y},
		Max: grid.Point{X: to.Max.X - from.Min.X, Y: to.Max.Y - from.Min.Y},
	}
	facing := fmath.Degrees(l.face.X, l.face.Y)
	return rayMeets(offsets, facing-q.angle, l.radius) || rayMeets(offsets, facing+q.angle, l.radius)
}

// rayMeets reports whether a line of some length from the origin touches a box.
func rayMeets(box state.Extent, degrees, length float32) bool {
	dx, dy := fmath.Direction(degrees)
	enter, leave := float32(0), length
	for _, axis := range [...]struct{ step, low, high float32 }{{dx, box.Min.X, box.Max.X}, {dy, box.Min.Y, box.Max.Y}} {
		if axis.step == 0 {
			if axis.low > 0 || axis.high < 0 {
				return false
			}
			continue
		}
		a, b := fmath.Div(axis.low, axis.step), fmath.Div(axis.high, axis.step)
		enter, leave = fmath.Max(enter, fmath.Min(a, b)), fmath.Min(leave, fmath.Max(a, b))
	}
	return enter <= leave
}

// sees reports whether a candidate is in sight of where a row looked from.
func (f *Found) sees(c *Context, i uint8, candidate Result) bool {
	if !f.byEdge.Has(i) {
		return c.W.Visible(f.lookers[i], f.origins[i], candidate.Actor(), candidate.At)
	}
	return c.W.InSight(f.lookers[i], f.origins[i], candidate.Actor(), candidate.At)
}
