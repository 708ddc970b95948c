package crowd

import "github.com/throng/throng/internal/base/radix"

// A bucket with more than bucketLimit bodies is packed. Each search examines only a window of it, so a
// tick costs by the number of bodies even if they are all on one spot.

// keptKeys is the most sorting scratch that an index with no packed bucket holds on to.
const keptKeys = 4096

// SortOverfull orders packed buckets by actor, so that a window does not depend on the order of rows.
func (c *Crowd) SortOverfull() {
	packed := false
	for n := range c.levels {
		l := &c.levels[n]
		if !l.packed {
			continue
		}
		packed = true
		starts := c.starts[l.first:][:l.mask+2]
		for b, to := range starts[1:] {
			if to-starts[b] > bucketLimit {
				c.sortByActor(starts[b], to)
			}
		}
	}
	if !packed && cap(c.keys) > keptKeys {
		c.keys, c.sorter = nil, radix.Sorter{}
	}
}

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
		p, i := c.source(&bodies[n])
		c.xs[slot], c.ys[slot] = p.X[i], p.Y[i]
	}
}

func (c *Crowd) slotOf(b *body) uint32 { return c.slots[b.part()][uint8(b.ref)] }

// windowSize is how many bodies of a packed bucket a search examines.
const windowSize = 12

// scanPacked is scan over some buckets that may be packed. A window starts where the search's salt says,
// and wraps round.
func (s *search) scanPacked(starts []uint32) {
	unscanned := starts[0]
	for b, to := range starts[1:] {
		from := starts[b]
		if to-from <= bucketLimit {
			continue
		}
		window := from + uint32(uint64(s.salt*0x9e3779b1)*uint64(to-from)>>32)
		end := min(window+windowSize, to)
		s.scan(unscanned, from+windowSize-(end-window))
		s.scan(window, end)
		unscanned = to
	}
	s.scan(unscanned, starts[len(starts)-1])
}
