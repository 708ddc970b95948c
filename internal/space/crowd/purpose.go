package crowd

// endsAt reports whether a walker's move ends at a body: its quarry, one that stands on its goal, or one
// that has arrived where it is going. It neither steers round such a one nor pushes it.
func (c *Crowd) endsAt(walker, b *body, from, at vec) bool {
	return (walker.is(hunts) || !b.is(walks)) && c.leadsTo(walker, b, from, at)
}

func (c *Crowd) leadsTo(walker, b *body, from, at vec) bool {
	// This saves a read of the walker's row, which is far off in memory.
	if walker.is(hunts) && (walker.temper^temper(b.id))&quarryBits != 0 && (walker.temper^b.temper)&quarryBits != 0 {
		return false
	}
	p, i := c.source(walker)
	quarry, goal := p.Target[i], p.goal(i)
	if quarry == b.id || quarry == 0 && goal.near(at, walker.radius+b.radius) {
		return true
	}
	// Only one that is nearer counts, or two could take turns at joining each other anywhere.
	if !b.is(arrived) || !goal.near(at, goal.minus(from).length()) {
		return false
	}
	p, i = c.source(b)
	return p.Target[i] == quarry && (quarry != 0 || goal.near(p.goal(i), b.radius))
}
