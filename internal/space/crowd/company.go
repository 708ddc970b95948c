package crowd

import "github.com/throng/throng/internal/base/batch"

// Most bodies touch nobody. With AVX2 a whole part is sifted for those that may, with no branch to
// mispredict, and the rest move as a batch. No result depends on it.

// runs is the buckets that each row's search covers, in two rows of cells. Only the assembly uses them.
type runs struct{ UpperFrom, UpperTo, LowerFrom, LowerTo batch.Words }

// sieve is the scratch of the sifting.
type sieve struct {
	runs
	// edge is how far from a row's centre another's edge can be a contact, and reach another's centre.
	edge, reach, a, b batch.Floats
	found             batch.Words
	moveX, moveY      batch.Floats
}

// inCompany selects the rows that may have a contact. It relies on no course being longer than its step.
func (m *Solver) inCompany(rows batch.Mask) batch.Mask {
	p, v := m.part, &m.sieve
	if !batch.AVX2 || rows.Count() < 8 || m.FrameTicks > 1 {
		return rows
	}
	company := rows.And(p.Resized)
	rows.Remove(company)
	walking, radius := rows.And(p.Walking), bounded(p.Radius)
	batch.Splat(rows, &v.a, 0)
	batch.Distance(walking, &v.b, p.StepX, p.StepY, &v.a, &v.a)
	batch.Add(walking, &v.b, &v.b, &v.b)
	batch.CopyFloats(walking, &v.a, &v.b)
	batch.Splat(rows, &v.b, float32(radius*cushion))
	batch.Max(rows, &v.edge, &v.a, &v.b)
	batch.Splat(rows, &v.b, contactGap(longest, radius))
	batch.Min(rows, &v.edge, &v.edge, &v.b)

	var list batch.List
	clear(v.found[:])
	own := m.levelFor(p, radius)
	for _, l := range m.levels {
		// The margin covers rounding.
		batch.Splat(rows, &v.a, radius+l.widest+1.0/256)
		batch.Add(rows, &v.reach, &v.edge, &v.a)
		switch {
		case l.count > listed:
			coverAVX2(l, p.X, p.Y, &v.reach, &v.runs)
			selves := 0
			if l == own {
				selves = 1
			}
			companyAVX2(&m.index, p.X, p.Y, &v.reach, &v.runs, rows.Rows(&list), selves, &v.found)
		case l == own:
			return rows.Or(company)
		default:
			company.Add(m.nearListed(l, rows))
		}
	}
	return company.Or(batch.AnyBits(rows, &v.found, ^uint32(0)))
}

// nearListed selects the rows within reach of a body of a level that has one bucket.
func (m *Solver) nearListed(l *level, rows batch.Mask) (near batch.Mask) {
	p, v := m.part, &m.sieve
	for slot := m.starts[l.first]; slot < m.starts[l.first+1]; slot++ {
		batch.Splat(rows, &v.a, m.xs[slot])
		batch.Splat(rows, &v.b, m.ys[slot])
		batch.Distance(rows, &v.a, p.X, p.Y, &v.a, &v.b)
		near.Add(batch.LessEq(rows, &v.a, &v.reach))
	}
	return near
}

// walkCalm is walk for rows that have no contact and no temper.
func (m *Solver) walkCalm(rows batch.Mask) {
	p := m.part
	batch.CopyFloats(rows, p.MovedX, p.StepX)
	batch.CopyFloats(rows, p.MovedY, p.StepY)
	for _, i := range m.advance(rows, p.StepX, p.StepY).Rows(new(batch.List)) {
		m.self.i, m.self.at = i, vec{p.X[i], p.Y[i]}
		m.out.HitWall.SetIf(i, m.take(p.step(i)))
	}
}

// advance makes the moves that can meet no wall, and selects the other rows. With no clearance, those are
// the ones that leave their tiles.
func (m *Solver) advance(rows batch.Mask, byX, byY *batch.Floats) batch.Mask {
	p := m.part
	if p.Terrain.Clearance() > 0 || m.HostMoves {
		return rows
	}
	return batch.Advance(rows, p.X, p.Y, byX, byY, &m.sieve.a, &m.sieve.b)
}

// warm reads the columns of a part that only some rows need, so that the waits for them overlap.
//
//go:noinline
func warm(p *Part, slots *batch.Words) (words uint32, floats float32) {
	const line = 16
	for i := 0; i < batch.Size; i += line {
		words += slots[i] + p.ID[i] + p.Target[i] + p.Steering[i]
		floats += p.DestX[i] + p.DestY[i] + p.MovedX[i] + p.MovedY[i] + p.X[i] + p.Y[i] + p.StepX[i] + p.StepY[i]
	}
	return words, floats
}
