package crowd

import "github.com/throng/throng/internal/base/radix"

// A search examines only a window of an overfull bucket. So the cost of a tick is linear in the number of
// bodies, even if 100,000 are on one tile.

const (
	// A bucket with more than bucketLimit bodies is overfull. A cell is six radii wide, so only bodies
	// that have been put on top of each other fill one.
	bucketLimit = 40
	// windowSize is how many bodies of an overfull bucket a search examines. The window differs from body to
	// body and from tick to tick, so a pile still spreads out.
	windowSize = 12
	// maxIdleKeys is the most sorting scratch that is kept once no bucket is overfull.
	maxIdleKeys = 4096
)

// SortOverfull sorts each overfull bucket by actor, so that a window does not depend on the order of rows.
func (c *Crowd) SortOverfull() {
	overfull := false
	for n := range c.grids {
		g := &c.grids[n]
		if !g.overfull {
			continue
		}
		overfull = true
		starts := c.starts[g.first:][:g.mask+2]
		for b, to := range starts[1:] {
			if to-starts[b] > bucketLimit {
				c.sortByActor(starts[b], to)
			}
		}
	}
	if !overfull && cap(c.keys) > maxIdleKeys {
		c.keys, c.sorter = nil, radix.Sorter{}
	}
}

// sortByActor gives new slots to the bodies in a run of slots, and then swaps each body into its own.
func (c *Crowd) sortByActor(from, to uint32) {
	bodies := c.bodies[from:to]
	c.keys = resize(c.keys, len(bodies))
	for n := range bodies {
		c.keys[n] = uint64(bodies[n].id)<<32 | uint64(bodies[n].ref%walks)
	}
	c.sorter.Sort(c.keys)
	for n, key := range c.keys {
		c.slots[uint32(key)>>8][uint8(key)] = from + uint32(n)
	}
	for n := range bodies {
		slot := from + uint32(n)
		for c.slotOf(&bodies[n]) != slot {
			other := c.slotOf(&bodies[n])
			c.bodies[slot], c.bodies[other] = c.bodies[other], c.bodies[slot]
		}
		p, i := c.rowOf(&bodies[n])
		c.xs[slot], c.ys[slot] = p.X[i], p.Y[i]
	}
}

func (c *Crowd) slotOf(b *body) uint32 { return c.slots[b.part()][uint8(b.ref)] }

// scanOverfull is scan for a run of buckets that may be overfull. The search's seed says where a window
// starts, and the window wraps round to the start of its bucket.
func (s *search) scanOverfull(starts []uint32) {
	unscanned := starts[0]
	for b, to := range starts[1:] {
		from := starts[b]
		if to-from <= bucketLimit {
			continue
		}
		window := from + uint32(uint64(s.seed*0x9e3779b1)*uint64(to-from)>>32)
		end := min(window+windowSize, to)
		s.scan(unscanned, from+windowSize-(end-window))
		s.scan(window, end)
		unscanned = to
	}
	s.scan(unscanned, starts[len(starts)-1])
}
