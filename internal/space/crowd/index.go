package crowd

import (
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/base/radix"
)

// index is the bodies as they stood before the tick, counted into buckets. A body's place in it is its slot.
type index struct {
	levels [2 * sizes]level
	// inUse lists the levels that have bodies: those on the ground, and those in the air.
	inUse [2][]*level
	// The bodies of bucket b have the slots from starts[b] up to starts[b+1].
	starts []uint32
	xs, ys []float32
	bodies []body
	// slots has a slot for each row of each part.
	slots []batch.Words
	// masses has the mass of each part.
	masses []float32

	keys   []uint64
	sorter radix.Sorter
}

// overread is how far past the last slot a vector may be loaded or stored.
const overread = 8

// resize leaves slack, so that a length that wavers does not reallocate. The contents are lost.
func resize[T any](s []T, n int) []T {
	if n > cap(s) {
		return make([]T, n, n+n/32+8)
	}
	return s[:n]
}

// AssignSlots gives each body of Parts a slot.
func (c *Crowd) AssignSlots(tick Tick) {
	c.Tick, c.tickSeconds = tick, 1/tick.Rate
	for c.period = 2; float32(c.period) < c.Rate/looksASecond; {
		c.period *= 2
	}
	c.layLevels()
	c.slots, c.masses = resize(c.slots, len(c.Parts)), resize(c.masses, len(c.Parts))
	for n := range c.Parts {
		c.masses[n] = fmath.Clamp(c.Parts[n].Mass, 1e-12, 1e12)
		c.count(&c.Parts[n], &c.slots[n])
	}
	c.accumulate()
	for n := range c.Parts {
		c.assign(&c.Parts[n], &c.slots[n])
	}
}

func (c *Crowd) layLevels() {
	clear(c.levels[:])
	var list batch.List
	for n := range c.Parts {
		p := &c.Parts[n]
		c.tally(p, bounded(p.Radius), p.Bodies.AndNot(p.Resized).Count())
		for _, i := range p.Bodies.And(p.Resized).Rows(&list) {
			c.tally(p, p.radius(i), 1)
		}
	}
	bodies, buckets := 0, uint32(0)
	c.inUse[0], c.inUse[1] = c.inUse[0][:0], c.inUse[1][:0]
	for n := range c.levels {
		if l := &c.levels[n]; l.count > 0 {
			l.lay(buckets)
			bodies, buckets = bodies+l.count, buckets+l.mask+1
			c.inUse[n/sizes] = append(c.inUse[n/sizes], l)
		}
	}
	c.starts = resize(c.starts, int(buckets)+1)
	clear(c.starts)
	c.xs, c.ys, c.bodies = resize(c.xs, bodies+overread), resize(c.ys, bodies+overread), resize(c.bodies, bodies)
}

func (c *Crowd) levelFor(p *Part, radius float32) *level {
	return &c.levels[levelOf(radius, p.Terrain.Flies())]
}

func (c *Crowd) tally(p *Part, radius float32, count int) {
	if count > 0 {
		l := c.levelFor(p, radius)
		l.count, l.widest = l.count+count, fmath.Max(l.widest, radius)
	}
}

// count notes each body's bucket, and counts bucket b in starts[b+1].
func (c *Crowd) count(p *Part, buckets *batch.Words) {
	var list batch.List
	c.levelFor(p, bounded(p.Radius)).locate(p, p.Bodies.AndNot(p.Resized), buckets)
	for _, i := range p.Bodies.And(p.Resized).Rows(&list) {
		l := c.levelFor(p, p.radius(i))
		buckets[i] = l.bucket(p.X[i], p.Y[i])
		l.include(vec{p.X[i], p.Y[i]})
	}
	counts := c.starts[1:]
	for _, i := range p.Bodies.Rows(&list) {
		counts[buckets[i]]++
	}
}

// locate finds the bucket of some rows. It may overwrite those of the others.
func (l *level) locate(p *Part, sel batch.Mask, buckets *batch.Words) {
	var list batch.List
	if batch.AVX2 {
		locateAVX2(l, p.X, p.Y, buckets)
	} else {
		for _, i := range sel.Rows(&list) {
			buckets[i] = l.bucket(p.X[i], p.Y[i])
		}
	}
	if l.count <= fewBodies {
		for _, i := range sel.Rows(&list) {
			l.include(vec{p.X[i], p.Y[i]})
		}
	}
}

// accumulate leaves the start of bucket b in starts[b+1], from where assign advances it to the bucket's end.
func (c *Crowd) accumulate() {
	var sum uint32
	for _, levels := range c.inUse {
		for _, l := range levels {
			var fullest uint32
			counts := c.starts[l.first+1:][:l.mask+1]
			for b, n := range counts {
				counts[b] = sum
				sum, fullest = sum+n, max(fullest, n)
			}
			l.packed, l.longestRun = fullest > bucketLimit, sum
			if l.packed {
				l.longestRun = bucketLimit
			}
		}
	}
}

// assign turns buckets into slots.
func (c *Crowd) assign(p *Part, slots *batch.Words) {
	next := c.starts[1:]
	for _, i := range p.Bodies.Rows(new(batch.List)) {
		cursor := &next[slots[i]]
		slots[i] = *cursor
		*cursor++
	}
}
