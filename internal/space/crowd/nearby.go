package crowd

import "github.com/throng/throng/internal/base/batch"

// nearby is a search round a place for each of some rows. With AVX2 they are made together, so that
// their waits for memory overlap.
type nearby struct {
	x, y, reach batch.Floats
	// A row has count slots, starting at from. It is unlisted if its search is left to the plain code.
	from, count batch.Words
	slots       [nearbyRoom]uint32
}

const (
	nearbyRoom = 32 * batch.Size
	unlisted   = 1<<31 - 1
)

func (n *nearby) listed(i uint8) []uint32 { return n.slots[n.from[i]:][:n.count[i]] }

// findNearby makes the searches that have been set in nearby, or puts them off.
func (m *Solver) findNearby(rows batch.Mask) {
	if batch.AVX2 {
		findAVX2(&m.index, m.levels, &m.nearby, m.own, rows.Rows(new(batch.List)), &batch.SetBits)
	} else {
		batch.FillWords(rows, &m.nearby.count, unlisted)
	}
}

// neighbours is what the search of the body being moved finds. It may include that body.
func (m *Solver) neighbours() []uint32 {
	n, i := &m.nearby, m.self.i
	if n.count[i] == unlisted {
		return m.search.around(m.levels, vec{n.x[i], n.y[i]}, n.reach[i])
	}
	return n.listed(i)
}
