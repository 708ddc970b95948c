package crowd

import "github.com/throng/throng/internal/base/batch"

// queries has a neighbour search for each row of a part. With AVX2 they run together, so that their
// cache misses overlap.
type queries struct {
	// A row asks for the bodies whose edges are within reach of the point x, y.
	x, y, reach batch.Floats
	// Its answer is count entries of slots, starting at from, unless count is deferred.
	from, count batch.Words
	slots       [maxAnswers]uint32
}

const (
	// maxAnswers allows 32 neighbours for each row. The queries that do not fit are deferred.
	maxAnswers = 32 * batch.Size
	// deferred is the count of a query that neighbours will run in Go when it is needed.
	deferred = 1<<31 - 1
)

func (q *queries) answer(i uint8) []uint32 { return q.slots[q.from[i]:][:q.count[i]] }

// findNeighbours searches round some rows for contacts, and selects the rows that may have one.
func (s *Solver) findNeighbours(rows batch.Mask) batch.Mask {
	p, q := s.part, &s.queries
	rows = s.broadPhase(rows)
	for _, i := range rows.Rows(new(batch.List)) {
		radius := p.radius(i)
		s.speeds[i] = p.step(i).length()
		s.contactGaps[i] = contactGap(float32(float32(s.speeds[i]*s.FrameTicks)*float32(oneIf(p.Walking.Has(i)))), radius)
		q.x[i], q.y[i], q.reach[i] = p.X[i], p.Y[i], radius+s.contactGaps[i]
	}
	s.runQueries(rows)
	return rows.AndNot(batch.Is(rows, &q.count, 0))
}

// runQueries answers or defers the queries of some rows.
func (s *Solver) runQueries(rows batch.Mask) {
	if batch.AVX2 {
		queryAVX2(&s.index, s.grids, &s.queries, s.rowSlots, rows.Rows(new(batch.List)), &batch.SetBits)
	} else {
		batch.FillWords(rows, &s.queries.count, deferred)
	}
}

// neighbours is the slots that answer the query of self. They may include self, and are valid until the next search.
func (s *Solver) neighbours() []uint32 {
	q, i := &s.queries, s.self.row
	if q.count[i] == deferred {
		return s.search.around(s.grids, vec{q.x[i], q.y[i]}, q.reach[i])
	}
	return q.answer(i)
}
