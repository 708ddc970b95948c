package spatial

import (
	"slices"

	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/base/fmath"
)

// Probe asks for the points that are nearest to a place, among those that pass some cheap tests.
type Probe struct {
	// Reach2 is fmath.Reach2(Radius).
	X, Y, Radius, Reach2 float32
	// Self is the ID of the asker, which is also its salt. Unless ByMark, it is left out.
	Self uint32
	// With InCone, points must pass fmath.InCone for this facing and limit.
	InCone             bool
	FaceX, FaceY, Cone float32
	// With ByMark, points must have Mark if SameMark, and otherwise another.
	ByMark, SameMark bool
	Mark             uint32
	// After leaves out the points up to a Key.
	After uint64
}

// Sifter is the working memory of one goroutine's probes.
type Sifter struct {
	sieve
	passed []uint32
}

// sieve is a probe as the loops want it. A probe with no cone has one that everything is inside.
type sieve struct {
	x, y, reach2, faceX, faceY, faceLength, cone float32
	// A point passes if its mark equals this one, or where differs is all ones, if it does not.
	mark, differs uint32
}

// face turns the cone. A facing of zero is +x.
func (s *sieve) face(x, y float32) {
	if x == 0 && y == 0 {
		x = 1
	}
	s.faceX, s.faceY, s.faceLength = x, y, fmath.Sqrt(fmath.Length2(x, y))
}

func (s *sieve) inCone(dx, dy, d2 float32) bool {
	return float32(s.faceX*dx)+float32(s.faceY*dy) >= float32(s.cone*float32(s.faceLength*fmath.Sqrt(d2)))
}

// Closest adds to hits, which are in order of Key, the points that pass a probe, and keeps the first most.
// It examines the points that Collect would. It starts with a radius that should hold enough of them.
func (ix *Index) Closest(hits []Hit, most int, p *Probe, s *Sifter) []Hit {
	if ix.len == 0 || !(p.Reach2 >= 0 && p.Radius >= 0) {
		return hits
	}
	marks := s.prepare(ix, p)
	after, r := p.After, ix.likelyRadius(p, most)
	for {
		last := r >= p.Radius
		a := ix.around(p.X, p.Y, min(r, p.Radius))
		s.reach2 = min(float32(float32(r*r)*0.999), p.Reach2)
		if last || a.cells() == ix.cells() && r > 2*ix.cellWidth() {
			last, s.reach2 = true, p.Reach2
		}
		hits = ix.keepNearest(hits, most, ix.sift(s, a, marks, p.Self), p.X, p.Y, after)
		if last || len(hits) == most && hits[most-1].D2 <= s.reach2 {
			return hits
		}
		after, r = max(after, Hit{D2: s.reach2, ID: 1<<32 - 1}.Key()), r+r
	}
}

func (s *Sifter) prepare(ix *Index, p *Probe) (marks []uint32) {
	s.sieve = sieve{x: p.X, y: p.Y, faceX: 1, faceLength: 1, cone: -2, mark: p.Self, differs: 1<<32 - 1}
	if p.InCone {
		s.cone = p.Cone
		s.face(p.FaceX, p.FaceY)
	}
	if !p.ByMark {
		return ix.ids
	}
	s.mark = p.Mark
	if p.SameMark {
		s.differs = 0
	}
	return ix.marks
}

// likelyRadius is one that should hold a few more points than are wanted, to go by the cell of the place.
func (ix *Index) likelyRadius(p *Probe, wanted int) float32 {
	home, width := int(ix.cell(tile(p.X, ix.left, ix.right), tile(p.Y, ix.top, ix.bottom))), ix.cellWidth()
	share := float32(wanted+2) / float32(2*(ix.starts[home+1]-ix.starts[home])+1)
	if p.InCone {
		share = float32(share * 2)
	}
	// A search of nearly the whole radius would often have to be made twice.
	if r := float32(width * fmath.Sqrt(share)); r < float32(p.Radius*0.7) {
		return r
	}
	return p.Radius
}

// sift lists the points of an area that pass the sieve. The list is good until the next call.
func (ix *Index) sift(s *Sifter, a area, marks []uint32, salt uint32) []uint32 {
	s.passed = s.passed[:0]
	if ix.mayBeCrowded(a) {
		ix.thinned(a, salt, func(from, to uint32) { ix.siftRuns(s, []uint32{from, to}, 1, 1, marks) })
	} else {
		ix.siftRuns(s, ix.starts[a.first:], a.columns, a.rows, marks)
	}
	return s.passed
}

// siftRuns takes its runs as the scans of scan.go do.
func (ix *Index) siftRuns(s *Sifter, starts []uint32, columns, rows int, marks []uint32) {
	stride, n, room := int(ix.columns), len(s.passed), 8 // the assembly writes eight at a time
	for row := range rows {
		room += int(starts[row*stride+columns] - starts[row*stride])
	}
	passed := slices.Grow(s.passed, room)[:n+room]
	if batch.AVX2 {
		s.passed = passed[:n+siftAVX2(ix, &starts[0], columns, rows, &s.sieve, &marks[0], &passed[n], &batch.SetBits)]
		return
	}
	for row := range rows {
		for at, to := starts[row*stride], starts[row*stride+columns]; at < to; at++ {
			dx, dy := ix.xs[at]-s.x, ix.ys[at]-s.y
			if d2 := fmath.Length2(dx, dy); d2 <= s.reach2 && (marks[at] == s.mark) == (s.differs == 0) && s.inCone(dx, dy, d2) {
				passed[n] = at
				n++
			}
		}
	}
	s.passed = passed[:n]
}
