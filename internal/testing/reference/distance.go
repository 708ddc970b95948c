package reference

import (
	"cmp"
	"iter"

	"github.com/throng/throng/internal/base/fmath"
)

// standsFor is the actor that a target is, or that was sensed at it, or nil.
func (r ref) standsFor() *actor {
	for _, a := range [...]*actor{r.actor, r.occupant} {
		if a.exists() {
			return a
		}
	}
	return nil
}

func (r ref) radius() float32 {
	if a := r.standsFor(); a != nil {
		return a.build().Radius
	}
	return 0
}

// diagonal is that of a building, and 0 for anything else.
func (r ref) diagonal() float32 {
	low, high := r.corners(0)
	return fmath.Distance(low[0], low[1], high[0], high[1])
}

// radii is what two targets' radii take from their distance. They count only between actors.
func radii(a, b ref) float32 {
	if a.standsFor() == nil || b.standsFor() == nil {
		return 0
	}
	return a.radius() + b.radius()
}

// gap is the distance between the edges of two targets.
func gap(a, b ref) float32 { return max(distance(nearestPoints(a, b, 0))-radii(a, b), 0) }

// nearness is a gap that may be below 0, and the squared distance that it was worked out from.
type nearness struct{ gap, centres2 float32 }

func nearnessOf(a, b ref, radii float32) nearness {
	d2 := distance2(nearestPoints(a, b, 0))
	return nearness{fmath.Sqrt(d2) - radii, d2}
}

func (n nearness) compare(o nearness) int {
	return cmp.Or(cmp.Compare(n.gap, o.gap), cmp.Compare(n.centres2, o.centres2))
}

// around yields the actors whose edge is at most a radius from a target's.
func (w *World) around(center ref, radius float32) iter.Seq2[member, nearness] {
	return func(yield func(member, nearness) bool) {
		// The cells hold centres, and the edges of two actors may be this much nearer than those.
		overhang := fmath.Mul(2.01, w.widest)
		for _, a := range w.buildings {
			size := a.archetype.def.Footprint
			overhang = max(overhang, float32(size[0]+size[1]+2)+w.widest)
		}
		for m, d2 := range w.space.within(center.at, fmath.Add(radius, overhang)) {
			n := nearness{fmath.Sqrt(d2), d2}
			if overhang > 0 {
				other := m.ref()
				n = nearnessOf(center, other, center.radius()+other.radius())
			}
			if radius >= 0 && n.gap <= radius && !yield(m, n) {
				return
			}
		}
	}
}

// Outgrown reports whether a body has walked. The reference has no crowd, so from that tick on it says nothing of the engine.
func (w *World) Outgrown() bool { return w.outgrown }
