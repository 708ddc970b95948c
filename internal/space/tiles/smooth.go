package tiles

// Smooth drops, in place, the points of a path that a straight line can skip. The line may cross
// no tile dearer than the cheapest point it replaces, so the path never costs more.
func (m *Map) Smooth(path []Point, margin float32) []Point {
	if len(path) < 3 {
		return path
	}
	kept := path[:1]
	for at := 0; at < len(path)-1; {
		at += m.Skip(path[at:], margin)
		kept = append(kept, path[at])
	}
	return kept
}

// Skip is the index of the last point before the first that path[0] has no straight line to. It is
// at least 1.
func (m *Map) Skip(path []Point, margin float32) int {
	limit := min(m.CostAt(path[0]), m.CostAt(path[1]))
	for i := 2; i < len(path); i++ {
		limit = min(limit, m.CostAt(path[i]))
		// A walker with a margin has the centre of its own tile first. To skip that is to take the same step to the next.
		ownCentre := i == 2 && margin > 0 && TileOf(path[0]) == TileOf(path[1]) && Distance(path[1], path[2]) < 1.5
		if !ownCentre && !m.ClearWithin(path[0], path[i], limit) || margin > 0 && !m.Passes(path[0], path[i], margin) {
			return i - 1
		}
	}
	return len(path) - 1
}

// CostAt is the cost of the tile that holds p.
func (m *Map) CostAt(p Point) uint8 {
	if !m.Contains(p) {
		return Wall
	}
	return m.At(int(p.X), int(p.Y))
}
