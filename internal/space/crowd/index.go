package crowd

import (
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/base/radix"
)

// index is the bodies as they were before the tick, in the order of their buckets. A counting sort
// rebuilds it on every tick.
type index struct {
	// grids has one grid for each size on the ground, and then one for each size in the air.
	grids [2 * sizes]grid
	// gridsInUse lists the grids that have bodies, onGround and inAir.
	gridsInUse [2][]*grid
	// The bodies of bucket b have the slots from starts[b] up to starts[b+1].
	starts []uint32
	// xs, ys and bodies have an entry for each slot.
	xs, ys []float32
	bodies []body
	// slots and masses have an entry for each part.
	slots  []batch.Words
	masses []float32

	// keys and sorter are the scratch of SortOverfull.
	keys   []uint64
	sorter radix.Sorter
}

const onGround, inAir = 0, 1

// overread is how far past the last slot a vector may be loaded or stored.
const overread = 8

// resize leaves spare capacity, so that a length that varies a little does not reallocate. The contents are lost.
func resize[T any](s []T, n int) []T {
	if n > cap(s) {
		return make([]T, n, n+n/32+8)
	}
	return s[:n]
}

// AssignSlots starts a tick. It gives each body of Parts a slot in the index.
func (c *Crowd) AssignSlots(tick Tick) {
	c.Tick, c.tickSeconds = tick, 1/tick.Rate
	for c.steerPeriod = 2; float32(c.steerPeriod) < c.Rate/maxSteerRate; {
		c.steerPeriod *= 2
	}
	c.layOutGrids()
	c.slots, c.masses = resize(c.slots, len(c.Parts)), resize(c.masses, len(c.Parts))
	for n := range c.Parts {
		// The bounds keep the ratio of any two masses finite.
		c.masses[n] = fmath.Clamp(c.Parts[n].Mass, 1e-12, 1e12)
		c.countBuckets(&c.Parts[n], &c.slots[n])
	}
	c.sumCounts()
	for n := range c.Parts {
		c.bucketsToSlots(&c.Parts[n], &c.slots[n])
	}
}

// layOutGrids sizes each grid, and the index, for the bodies of this tick.
func (c *Crowd) layOutGrids() {
	clear(c.grids[:])
	c.hasSolids, c.hasAnchored, c.someReachFar = false, false, false
	var list batch.List
	for n := range c.Parts {
		p := &c.Parts[n]
		c.countBodies(p, clampRadius(p.Radius), p.Bodies.AndNot(p.Resized).Count())
		for _, i := range p.Bodies.And(p.Resized).Rows(&list) {
			c.countBodies(p, p.radius(i), 1)
		}
	}
	bodies, buckets := 0, uint32(0)
	c.gridsInUse[onGround], c.gridsInUse[inAir] = c.gridsInUse[onGround][:0], c.gridsInUse[inAir][:0]
	for n := range c.grids {
		if g := &c.grids[n]; g.count > 0 {
			g.layOut(buckets)
			bodies, buckets = bodies+g.count, buckets+g.mask+1
			c.gridsInUse[n/sizes] = append(c.gridsInUse[n/sizes], g)
		}
	}
	c.starts = resize(c.starts, int(buckets)+1)
	clear(c.starts)
	c.xs, c.ys, c.bodies = resize(c.xs, bodies+overread), resize(c.ys, bodies+overread), resize(c.bodies, bodies)
}

// gridsOf is the grids that the bodies of a part can meet.
func (c *Crowd) gridsOf(p *Part) []*grid {
	if p.Terrain.Flies() {
		return c.gridsInUse[inAir]
	}
	return c.gridsInUse[onGround]
}

func (c *Crowd) gridFor(p *Part, radius float32) *grid {
	return &c.grids[gridNumber(radius, p.Terrain.Flies())]
}

// countBodies adds a number of bodies of one radius to the count of their grid.
func (c *Crowd) countBodies(p *Part, radius float32, count int) {
	if count > 0 {
		g := c.gridFor(p, radius)
		g.count, g.maxRadius = g.count+count, fmath.Max(g.maxRadius, radius)
		c.hasSolids, c.hasAnchored = c.hasSolids || p.Solid, c.hasAnchored || p.Anchored
		c.someReachFar = c.someReachFar || p.Loose || radius > slimRadius
	}
}

// countBuckets notes each body's bucket, and counts the bodies of bucket b in starts[b+1].
func (c *Crowd) countBuckets(p *Part, buckets *batch.Words) {
	var list batch.List
	c.gridFor(p, clampRadius(p.Radius)).findBuckets(p, p.Bodies.AndNot(p.Resized), buckets)
	for _, i := range p.Bodies.And(p.Resized).Rows(&list) {
		g := c.gridFor(p, p.radius(i))
		buckets[i] = g.bucket(p.X[i], p.Y[i])
		g.growBounds(vec{p.X[i], p.Y[i]})
	}
	counts := c.starts[1:]
	for _, i := range p.Bodies.Rows(&list) {
		counts[buckets[i]]++
	}
}

// sumCounts leaves the start of bucket b in starts[b+1], from where bucketsToSlots advances it to the
// bucket's end. It also notes which grids have an overfull bucket.
func (c *Crowd) sumCounts() {
	var sum uint32
	for _, grids := range c.gridsInUse {
		for _, g := range grids {
			var fullest uint32
			counts := c.starts[g.first+1:][:g.mask+1]
			for b, n := range counts {
				counts[b] = sum
				sum, fullest = sum+n, max(fullest, n)
			}
			g.overfull, g.maxRun = fullest > bucketLimit, sum
			if g.overfull {
				g.maxRun = bucketLimit
			}
		}
	}
}

// bucketsToSlots replaces each body's bucket with the next free slot of that bucket.
func (c *Crowd) bucketsToSlots(p *Part, slots *batch.Words) {
	next := c.starts[1:]
	for _, i := range p.Bodies.Rows(new(batch.List)) {
		cursor := &next[slots[i]]
		slots[i] = *cursor
		*cursor++
	}
}
