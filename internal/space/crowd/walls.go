package crowd

import "github.com/throng/throng/internal/base/batch"

// Bodies that a wall parts are no contacts of each other. Most need no test for that: two small ones that keep
// their clearance cannot come so near.

// slimRadius is the greatest at which two bodies with their centres on the faces of a wall are still apart.
const slimRadius = 0.45

// reachesFar reports whether a body may reach through a wall.
func (c *Crowd) reachesFar(b *body) bool { return b.radius > slimRadius || c.Parts[b.part()].Loose }

// walledOff reports whether a wall keeps self from touching a neighbour. It is for a crowd that has someReachFar.
func (s *Solver) walledOff(b *body, at vec) bool {
	return (s.reachesFar(s.self.body) || s.reachesFar(b)) && s.part.Terrain.Parted(s.self.at.point(), at.point())
}

// besideWalledOff selects the rows whose search has found such a neighbour. Only the Go code leaves those out.
func (s *Solver) besideWalledOff(rows batch.Mask) (beside batch.Mask) {
	if !s.someReachFar || !batch.AVX2 {
		return beside
	}
	for _, i := range rows.AndNot(batch.Is(rows, &s.queries.count, deferred)).Rows(new(batch.List)) {
		own := s.rowSlots[i]
		s.self.body, s.self.at = &s.bodies[own], vec{s.xs[own], s.ys[own]}
		for _, slot := range s.queries.answer(i) {
			beside.SetIf(i, slot != own && s.walledOff(&s.bodies[slot], vec{s.xs[slot], s.ys[slot]}))
		}
	}
	return beside
}
