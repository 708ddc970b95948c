package sense

import (
	"math/bits"

	"github.com/throng/throng/ecs"
	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/space/spatial"
)

// amongBuildings selects the rows that look from a building, or may have one in range. The others
// search as they would in a world with none.
func (s *Scan) amongBuildings() (among batch.Mask) {
	ix, center, radii, teams := s.index, &s.Origin, s.Radii, s.visit.ReadWords(program.Team)
	var list batch.List
	var wide, wide2 float32
	var built uint8
	for n := range ix.buckets {
		if ix.buckets[n].buildings.Len() > 0 {
			built |= 1 << n
		}
	}
	among = s.sensor.Buildings(center.OK, center)
	if built == 0 {
		return among
	}
	for _, i := range center.OK.AndNot(among).Rows(&list) {
		near := false
		for rest := built & s.bucketsFor(teams[i]); rest != 0 && !near; rest &= rest - 1 {
			b := &ix.buckets[bits.TrailingZeros8(rest)]
			if radius := fmath.Add(radii[i], b.overhang); radius != wide {
				wide, wide2 = radius, fmath.Reach2(radius)
			}
			probe := spatial.Probe{X: center.X[i], Y: center.Y[i], Radius: wide, Reach2: wide2, Self: uint32(s.visit.ID(i))}
			s.hits = b.buildings.Closest(s.hits[:0], 1, &probe, &s.sifter)
			near = len(s.hits) > 0
		}
		if near {
			among.Set(i)
		}
	}
	return among
}

// hitsByEdge finds the actors whose nearest edge is in range of the nearest edge of where a row looks
// from, and in its cone. The index holds centres, so it asks for more and measures each again.
func (s *Scan) hitsByEdge(i uint8) {
	l, ix, hits := &s.looker, s.index, s.hits
	from := ExtentAt(s.visit.W, s.Origin.Actor(i), l.at)
	radius := fmath.Add(l.radius, from.Diagonal())
	for rest := s.bucketsFor(l.team); rest != 0; rest &= rest - 1 {
		b := &ix.buckets[bits.TrailingZeros8(rest)]
		kept := len(hits)
		hits = b.Collect(hits, l.at.X, l.at.Y, radius, fmath.Reach2(radius), uint32(l.self))
		firstBuilding, wide := len(hits), fmath.Add(radius, b.overhang)
		hits = b.buildings.Collect(hits, l.at.X, l.at.Y, wide, fmath.Reach2(wide), uint32(l.self))
		for n := kept; n < len(hits); n++ {
			h := hits[n]
			to := PointExtent(grid.Point{X: h.X, Y: h.Y})
			if n >= firstBuilding {
				to = ExtentAt(s.visit.W, ecs.Entity(h.ID), to.Min)
			}
			h.D2 = from.Distance2(to)
			if h.D2 <= l.reach2 && (!s.IsCone || s.coneMeets(from, to)) {
				hits[kept] = h
				kept++
			}
		}
		hits = hits[:kept]
	}
	s.hits = hits
}

// coneMeets reports whether a cone from one extent takes in any part of another that is in range. If the
// nearest point is outside, then one of the cone's sides must cross the extent.
func (s *Scan) coneMeets(from, to Extent) bool {
	l := &s.looker
	a, b := from.Nearest(to)
	if fmath.InCone(l.face.X, l.face.Y, b.X-a.X, b.Y-a.Y, s.Cone) {
		return true
	}
	if from.IsPoint() && to.IsPoint() {
		return false
	}
	offsets := Extent{
		Min: grid.Point{X: to.Min.X - from.Max.X, Y: to.Min.Y - from.Max.Y},
		Max: grid.Point{X: to.Max.X - from.Min.X, Y: to.Max.Y - from.Min.Y},
	}
	facing := fmath.Degrees(l.face.X, l.face.Y)
	return rayMeets(offsets, facing-s.Angle, l.radius) || rayMeets(offsets, facing+s.Angle, l.radius)
}

// rayMeets reports whether a line of some length from the origin touches a box.
func rayMeets(box Extent, degrees, length float32) bool {
	dx, dy := fmath.Direction(degrees)
	enter, leave := float32(0), length
	for _, axis := range [...]struct{ step, low, high float32 }{{dx, box.Min.X, box.Max.X}, {dy, box.Min.Y, box.Max.Y}} {
		if axis.step == 0 {
			if axis.low > 0 || axis.high < 0 {
				return false
			}
			continue
		}
		a, b := fmath.Div(axis.low, axis.step), fmath.Div(axis.high, axis.step)
		enter, leave = fmath.Max(enter, fmath.Min(a, b)), fmath.Min(leave, fmath.Max(a, b))
	}
	return enter <= leave
}
