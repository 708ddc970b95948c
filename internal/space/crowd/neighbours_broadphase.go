package crowd

import "github.com/throng/throng/internal/base/batch"

// Most bodies touch nobody. With AVX2 the broad phase rules those out for a whole part at once, with no
// branch to mispredict, and they then move as a batch. It may keep a row that has no contact, but never
// drops one that has, so no result depends on it.

// runs is the buckets that each row's search covers, in two rows of cells. Only the assembly uses the fields.
type runs struct{ UpperFrom, UpperTo, LowerFrom, LowerTo batch.Words }

// broadPhase selects the rows that may have a contact. It relies on no velocity being longer than its step.
func (s *Solver) broadPhase(rows batch.Mask) batch.Mask {
	p, tmp := s.part, &s.scratch
	if !batch.AVX2 || rows.Count() < 8 || s.FrameTicks > 1 {
		return rows
	}
	kept := rows.And(p.Resized)
	rows.Remove(kept)

	// This is contactGap for each row.
	walking, radius := rows.And(p.Walking), clampRadius(p.Radius)
	batch.Splat(rows, &tmp.a, 0)
	batch.Distance(walking, &tmp.b, p.StepX, p.StepY, &tmp.a, &tmp.a)
	batch.Add(walking, &tmp.b, &tmp.b, &tmp.b)
	batch.CopyFloats(walking, &tmp.a, &tmp.b)
	batch.Splat(rows, &tmp.b, float32(radius*separationGap))
	batch.Max(rows, &tmp.gap, &tmp.a, &tmp.b)
	batch.Splat(rows, &tmp.b, contactGap(maxLength, radius))
	batch.Min(rows, &tmp.gap, &tmp.gap, &tmp.b)

	const roundingMargin = 1.0 / 256
	var list batch.List
	found := &tmp.words
	clear(found[:])
	own := s.gridFor(p, radius)
	for _, g := range s.grids {
		batch.Splat(rows, &tmp.a, radius+g.maxRadius+roundingMargin)
		batch.Add(rows, &tmp.reach, &tmp.gap, &tmp.a)
		switch {
		case g.count > maxUnhashed:
			findRunsAVX2(g, p.X, p.Y, &tmp.reach, &tmp.runs)
			selves := 0
			if g == own {
				selves = 1
			}
			broadPhaseAVX2(&s.index, p.X, p.Y, &tmp.reach, &tmp.runs, rows.Rows(&list), selves, found)
		case g == own:
			// nearUnhashed would find each row near itself.
			return rows.Or(kept)
		default:
			kept.Add(s.nearUnhashed(g, rows))
		}
	}
	return kept.Or(batch.AnyBits(rows, found, ^uint32(0)))
}

// nearUnhashed selects the rows that are within scratch.reach of a body in a grid that has one bucket.
func (s *Solver) nearUnhashed(g *grid, rows batch.Mask) (near batch.Mask) {
	p, tmp := s.part, &s.scratch
	for slot := s.starts[g.first]; slot < s.starts[g.first+1]; slot++ {
		batch.Splat(rows, &tmp.a, s.xs[slot])
		batch.Splat(rows, &tmp.b, s.ys[slot])
		batch.Distance(rows, &tmp.a, p.X, p.Y, &tmp.a, &tmp.b)
		near.Add(batch.LessEq(rows, &tmp.a, &tmp.reach))
	}
	return near
}
