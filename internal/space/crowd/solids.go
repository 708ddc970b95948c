package crowd

import (
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/base/fmath"
	discs "github.com/throng/throng/internal/space/search"
	"github.com/throng/throng/internal/space/tiles"
)

// longSteps selects the walkers that could reach a solid beyond their contacts.
func (s *Solver) longSteps(rows batch.Mask) batch.Mask {
	if !s.hasSolids {
		return batch.Mask{}
	}
	p, tmp := s.part, &s.scratch
	batch.Splat(rows, &tmp.a, 0)
	batch.Distance(rows, &tmp.b, p.StepX, p.StepY, &tmp.a, &tmp.a)
	batch.Splat(rows, &tmp.a, maxRange/s.FrameTicks)
	return batch.Less(rows, &tmp.a, &tmp.b)
}

// stopAtSolids cuts short the move that self has just made, where it first runs into a solid. It changes nothing
// for a solid that was among the contacts.
func (s *Solver) stopAtSolids() {
	const stretch, graze = 4, 0.99
	me, terrain := &s.self, s.part.terrain(s.self.row)
	move := s.part.moved(me.row).times(s.FrameTicks)
	length := move.length()
	if !s.hasSolids || length < minSpeed {
		return
	}
	heading, free := move.times(1/length), length
	for done := float32(0); done < free; done += stretch {
		half := float32(fmath.Min(free-done, stretch) * 0.5)
		for _, slot := range s.search.around(s.grids, me.at.plus(heading.times(done+half)), me.radius+half) {
			b, at := &s.bodies[slot], vec{s.xs[slot], s.ys[slot]}
			offset, minDist := at.minus(me.at).toFrame(heading), me.radius+b.radius
			nearest := vec{fmath.Min(offset.x, length), 0}
			if !b.is(solid) || offset.x <= 0 || !nearest.near(offset, float32(fmath.Min(minDist, offset.length())*graze)) {
				continue
			}
			touch := fmath.Max(offset.x-fmath.Sqrt(float32(minDist*minDist)-float32(offset.y*offset.y)), 0)
			if touch < free && !terrain.Parted(me.at.plus(heading.times(touch)).point(), at.point()) {
				free = touch
			}
		}
	}
	if free < length {
		s.applyMove(heading.times(free / s.FrameTicks))
	}
}

// looksForWayRound reports whether self, whose steering has just changed, should ask for a path round what holds it
// up. It does as soon as it has waited for a moment, and then on every eighth turn.
func (s *Solver) looksForWayRound(before, now steering, by *blockers) bool {
	blocked := func(st steering) bool {
		return st.stall() == blockedBySolid || (by.solid || by.anchored) && st.impatience() >= pushImpatience
	}
	return blocked(now) && (!blocked(before) || s.phase(s.self.id)&(8*s.steerPeriod-1) == 0)
}

// Blockade is the bodies that one walker has to find a path round, where they stood before the tick.
type Blockade struct {
	// Anchored counts the bodies that only the game moves, beside the solids. MetAnchored is set once there has been one.
	Anchored, MetAnchored bool

	crowd        *Crowd
	grids        []*grid
	search       search
	self, target uint32
	radius       float32
	tolerance    float32
	dest         vec
}

// Blocks reports whether the tick has had a body that a Blockade can hold.
func (c *Crowd) Blocks() bool { return c.hasSolids || c.hasAnchored }

// Set makes it that of a row. It leaves out the bodies at which the row's walk ends: its target, and one that
// covers all of its tolerance.
func (k *Blockade) Set(c *Crowd, part int, i uint8) {
	p := &c.Parts[part]
	k.crowd, k.grids, k.search.index, k.search.seed = c, c.gridsOf(p), &c.index, c.Now
	k.self, k.target, k.radius, k.dest = p.ID[i], p.Target[i], p.radius(i), p.dest(i)
	k.tolerance, k.Anchored, k.MetAnchored = p.Tolerance[i], true, false
}

// AppendSolids appends the discs that the walker's centre must keep out of, within reach of a place.
func (k *Blockade) AppendSolids(dst []discs.Disc, at tiles.Point, reach float32) []discs.Disc {
	const elbowRoom = 1.0 / 64
	c := k.crowd
	for _, slot := range k.search.around(k.grids, vec{at.X, at.Y}, reach+k.radius+elbowRoom) {
		b, centre := &c.bodies[slot], vec{c.xs[slot], c.ys[slot]}
		anchored := k.Anchored && c.isAnchored(b)
		if !b.is(solid) && !anchored || b.id == k.self || b.id == k.target || k.target == 0 && k.dest.near(centre, fmath.Max(k.radius+b.radius-k.tolerance, 0)) {
			continue
		}
		k.MetAnchored = k.MetAnchored || anchored
		dst = append(dst, discs.Disc{At: centre.point(), Radius: k.radius + b.radius + elbowRoom})
	}
	return dst
}

func (c *Crowd) isAnchored(b *body) bool {
	return c.hasAnchored && b.is(fixed) && c.Parts[b.part()].Anchored
}
