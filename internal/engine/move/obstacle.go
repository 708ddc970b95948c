package move

import (
	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/space/nav"
)

// failedMoves is the rows that the last move has given up, and where they were going.
type failedMoves struct {
	rows batch.Mask
	to   [batch.Size]grid.Point
}

func (m *Mover) noteFailed(sel batch.Mask, to *Destination) {
	if sel.Empty() {
		return
	}
	m.failed.rows.Add(sel)
	var list batch.List
	for _, i := range sel.Rows(&list) {
		m.failed.to[i] = to.At(i)
	}
}

// Obstacle says why the move of a row has just found no path. It may be asked until ClearStuck.
func (m *Mover) Obstacle(i uint8) nav.Obstacle {
	if !m.failed.rows.Has(i) || m.hosted(batch.One(i)).Any() && m.visit.W.Floors.Same(m.visit.Row(i).Position(), m.failed.to[i]) {
		return nav.Walls
	}
	return m.Travel(i).Obstacle(m.visit.Row(i).Position(), m.failed.to[i])
}

// FailedLink is the place, among the config's kinds, of the link whose task has just failed a row's move, or -1.
func (m *Mover) FailedLink(i uint8) int {
	if link, _, _ := m.world.LegOf(m.visit.Row(i)); link != nil && m.failed.rows.Has(i) && m.failedLinkTask(batch.One(i)).Any() {
		return link.Kind()
	}
	return -1
}
