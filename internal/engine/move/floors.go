package move

import (
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/space/tiles"
)

// narrowAcrossFloors cuts the tolerance of the rows whose destination is on another floor. A path may end at any place
// within that, and none on the walker's own floor must do.
func (m *Mover) narrowAcrossFloors(sel batch.Mask, to *Destination) *Destination {
	elsewhere := m.visit.Elsewhere(sel, to.X, to.Y)
	if elsewhere.Empty() {
		return to
	}
	m.narrowed = *to
	m.narrowed.Tolerance = m.copyOf(sel, to.Tolerance)
	var list batch.List
	for _, i := range elsewhere.Rows(&list) {
		m.narrowed.Tolerance[i] = min(to.Tolerance[i], tiles.FloorMargin)
	}
	return &m.narrowed
}
