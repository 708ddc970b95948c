package nav

import "github.com/throng/throng/grid"

// WandersTo reports whether a walker can reach a place that is at most a length from a middle, by walking.
// Of a middle that it could not stand on, such as a building, any place will do that it can reach.
func (t *Terrain) WandersTo(s *Scratch, from, middle, to grid.Point, length float32) bool {
	if from, middle = t.Footing(from), t.Footing(middle); middle == from {
		return t.Within(s, from, to, length)
	}
	return t.Fits(to) && t.Connected(from, to) && (!t.Fits(middle) || t.Within(s, middle, to, length))
}
