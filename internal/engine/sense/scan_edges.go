package sense

import (
	"cmp"
	"math/bits"
	"slices"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/ecs"
	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/space/spatial"
	"github.com/throng/throng/internal/space/tiles"
)

// The index holds centres. Among bodies of one size, a range between edges is a longer one between centres. Where
// sizes differ, or a building takes part, a scan asks the index for more and measures each actor again.

// wideBody is the radius above which a cone takes in a body by any part of it. A cone of sight takes a smaller one
// by its centre, which is also where the line of sight runs to.
func (q *Query) wideBody() float32 {
	if q.IsArea {
		return 0
	}
	return 0.5
}

// findSizes bounds the radii that the rows of each team may find.
func (s *Scan) findSizes() {
	for own, set := range s.searched {
		all := noSizes
		for ; set != 0; set &= set - 1 {
			all = all.with(s.index.buckets[bits.TrailingZeros8(set)].sizes)
		}
		s.sizes[own] = sizes{min(all.least, all.most), all.most}
	}
}

// mustMeasure reports whether centres are not enough to tell which bodies of some sizes are found, or in what order.
func (s *Scan) mustMeasure(of sizes) bool {
	return of.least != of.most || s.IsCone && of.most > s.wideBody()
}

// amongBuildings selects the rows that may have a building in range and, if they have their results, no farther than
// the last of those. The others search as they would in a world with none.
func (s *Scan) amongBuildings(sel batch.Mask) (among batch.Mask) {
	ix, center, radii, teams := s.index, &s.Origin, s.Radii, s.visit.ReadWords(program.Team)
	var list batch.List
	var wide, wide2 float32
	var built uint8
	for n := range ix.buckets {
		if ix.buckets[n].buildings.Len() > 0 {
			built |= 1 << n
		}
	}
	if built == 0 {
		return among
	}
	for _, i := range sel.Rows(&list) {
		near, reach := false, fmath.Add(radii[i], s.own[i])
		if s.Any.Has(i) && len(s.Of(i)) == s.Limit {
			reach = min(reach, tiles.Distance(center.At(i), s.Of(i)[s.Limit-1].At))
		}
		// The extra length is for one whose edge lies just at that reach.
		if !s.visit.W.Footprints.MayBeWithin(center.At(i), reach+1.0/16) {
			continue
		}
		for rest := built & s.bucketsFor(teams[i]); rest != 0 && !near; rest &= rest - 1 {
			b := &ix.buckets[bits.TrailingZeros8(rest)]
			if radius := fmath.Add(reach, b.overhang); radius != wide {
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

// measuredHit is an actor whose edge is in range.
type measuredHit struct {
	spatial.Hit
	nearness Nearness
}

// hitsByEdge finds the actors whose edge is in range of the edge of what a row looks from, and in its cone. The D2
// of each is its place in order of nearness.
func (s *Scan) hitsByEdge(i uint8) {
	l, w := &s.looker, s.visit.W
	from := ExtentAt(w, s.Origin.Actor(i), l.at)
	radius := fmath.Add(l.radius, from.Diagonal())
	s.measured = s.measured[:0]
	for rest := s.bucketsFor(l.team); rest != 0; rest &= rest - 1 {
		b := &s.index.buckets[bits.TrailingZeros8(rest)]
		s.hits = s.hits[:0]
		s.addHits(&b.Index, radius, fmath.Reach2(radius))
		s.measureBodies(from, s.hits)
		if b.buildings.Len() == 0 {
			continue
		}
		wide := fmath.Add(radius, b.overhang)
		s.hits = s.hits[:0]
		s.addHits(&b.buildings, wide, fmath.Reach2(wide))
		for _, h := range s.hits {
			s.measure(h, from, ExtentAt(w, ecs.Entity(h.ID), grid.Point{X: h.X, Y: h.Y}), 0)
		}
	}
	if s.SortBy == defs.Nearest && s.Score == nil {
		s.sortMeasured()
	}
	s.hits = s.hits[:0]
	for n, m := range s.measured {
		m.D2 = float32(n)
		s.hits = append(s.hits, m.Hit)
	}
}

func (s *Scan) measureBodies(from Extent, hits []spatial.Hit) {
	sizes := s.looker.sizes
	for _, h := range hits {
		radius := sizes.most
		if sizes.least != sizes.most {
			r, _ := s.visit.W.Find(ecs.Entity(h.ID))
			radius = r.Radius()
		}
		s.measure(h, from, PointExtent(grid.Point{X: h.X, Y: h.Y}), radius)
	}
}

// measure keeps an actor that is in the looker's range and cone.
func (s *Scan) measure(h spatial.Hit, from, to Extent, radius float32) {
	core2, radii := from.Distance2(to), s.looker.own+radius
	if fmath.Sqrt(core2)-radii <= s.looker.gap && (!s.IsCone || s.coneMeets(from, to, radius)) {
		s.measured = append(s.measured, measuredHit{h, nearness(core2, radii)})
	}
}

func (s *Scan) sortMeasured() {
	slices.SortFunc(s.measured, func(a, b measuredHit) int {
		return cmp.Or(cmp.Compare(a.nearness, b.nearness), cmp.Compare(a.ID, b.ID))
	})
}

// coneMeets reports whether a cone from one extent takes in another that is in range, with its radius. If the
// nearest point is outside, then one of the cone's sides must cross the building or the wide body.
func (s *Scan) coneMeets(from, to Extent, radius float32) bool {
	l := &s.looker
	a, b := from.Nearest(to)
	if fmath.InCone(l.face.X, l.face.Y, b.X-a.X, b.Y-a.Y, s.Cone) {
		return true
	}
	if from.IsPoint() && to.IsPoint() && radius <= s.wideBody() {
		return false
	}
	facing := fmath.Degrees(l.face.X, l.face.Y)
	if radius > s.wideBody() {
		centre := grid.Point{X: b.X - a.X, Y: b.Y - a.Y}
		return rayNears(centre, facing-s.Angle, l.length()) <= radius || rayNears(centre, facing+s.Angle, l.length()) <= radius
	}
	offsets := Extent{
		Min: grid.Point{X: to.Min.X - from.Max.X, Y: to.Min.Y - from.Max.Y},
		Max: grid.Point{X: to.Max.X - from.Min.X, Y: to.Max.Y - from.Min.Y},
	}
	return rayMeets(offsets, facing-s.Angle, l.length()) || rayMeets(offsets, facing+s.Angle, l.length())
}

// length is that of the sides of the looker's cone.
func (l *looker) length() float32 { return fmath.Add(l.gap, l.own) }

// rayNears is how near a line of some length from the origin comes to a point.
func rayNears(p grid.Point, degrees, length float32) float32 {
	dx, dy := fmath.Direction(degrees)
	along := fmath.Clamp(fmath.Add(fmath.Mul(p.X, dx), fmath.Mul(p.Y, dy)), 0, length)
	return fmath.Distance(fmath.Mul(dx, along), fmath.Mul(dy, along), p.X, p.Y)
}

// rayMeets reports whether a line of some length from the origin touches a box.
func rayMeets(box Extent, degrees, length float32) bool {
	dx, dy := fmath.Direction(degrees)
	enter, leave := box.span(grid.Point{}, grid.Point{X: dx, Y: dy}, 0)
	return fmath.Max(enter, 0) <= fmath.Min(leave, length)
}
