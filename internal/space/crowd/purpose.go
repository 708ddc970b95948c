package crowd

// purpose is where a walker is going.
type purpose struct {
	goal vec
	// quarry is the actor that it walks to, or 0.
	quarry uint32
	// size is its radius.
	size float32
}

func (p *Part) purpose(i uint8, radius float32) purpose {
	return purpose{p.goal(i), p.Quarry[i], radius}
}

// endsAt reports whether a walker's move ends at a body in a place: its quarry, one that stands on its goal,
// or one that has arrived where it is going. It neither steers round such a one nor pushes it.
func (c *Crowd) endsAt(w *purpose, b *body, at vec) bool {
	p, i := c.source(b)
	switch {
	case w.quarry != 0 && w.quarry == p.ID[i]:
		return true
	case b.is(walks):
		return false
	case w.quarry != 0:
		return b.is(arrived) && p.Quarry[i] == w.quarry
	}
	return w.goal.near(at, w.size+b.radius) || b.is(arrived) && p.Quarry[i] == 0 && w.goal.near(p.goal(i), b.radius)
}
