package throng

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/engine/sim"
	"github.com/throng/throng/internal/save/journal"
	"github.com/throng/throng/internal/space/units"
)

// DetailBand slows the agents that are farther than Beyond from every point of interest.
type DetailBand struct {
	Beyond float32
	// Every runs them on one tick in this many, up to 256, with longer steps. 0 puts them to sleep.
	Every int
}

// SetDetail sets the points of interest, such as players and cameras, and how agents far from them
// slow down. With no bands all run on every tick. An event wakes an agent for a tick. Waits and
// cooldowns are deadlines, so they end on the first tick that the agent runs once they are over.
func (e *Engine) SetDetail(interests []Point, bands []DetailBand) error {
	u, ok := e.only().units()
	if !ok && len(interests) > 0 {
		return errors.New("throng: the map has several floors, so give the points of interest to SetDetailOverFloors")
	}
	e.converted = u.AppendPlacesIn(e.converted[:0], interests)
	return e.setDetail(e.converted, bands)
}

// SetDetailOverFloors is SetDetail for a map with any number of floors. A point of interest counts only on its own.
func (e *Engine) SetDetailOverFloors(interests []Place, bands []DetailBand) error {
	e.converted = e.converted[:0]
	for n, place := range interests {
		point, ok := e.placeIn(place)
		if !ok {
			return fmt.Errorf("%w, for point of interest %d", e.Floor(place.Floor).missing(), n)
		}
		e.converted = append(e.converted, point)
	}
	return e.setDetail(e.converted, bands)
}

// setDetail takes points of the plane.
func (e *Engine) setDetail(interests []Point, bands []DetailBand) error {
	if n := slices.IndexFunc(interests, notFinite); n >= 0 {
		return fmt.Errorf("throng: point of interest %d is %v", n, interests[n])
	}
	for n, band := range bands {
		if !fmath.Finite(band.Beyond) || band.Every < 0 || band.Every > 256 {
			return fmt.Errorf("throng: detail band %d is %+v; Beyond must be finite, and Every from 0 to 256", n, band)
		}
	}
	if e.direct() {
		fillDetail(&e.sim.Detail, e.units(), interests, bands)
		return nil
	}
	var detail sim.Detail
	fillDetail(&detail, e.units(), interests, bands)
	e.submit(journal.Input{Op: journal.OpDetail, Bulk: &journal.Bulk{Points: detail.Points, Bands: detail.Bands}})
	return nil
}

// fillDetail reuses the room that d has, so that a call on every frame does not allocate.
func fillDetail(d *sim.Detail, u units.Units, interests []Point, bands []DetailBand) {
	d.Points, d.Bands = append(d.Points[:0], interests...), d.Bands[:0]
	for _, band := range bands {
		d.Bands = append(d.Bands, sim.Band{Beyond: u.LengthIn(band.Beyond), Every: uint32(band.Every)})
	}
	slices.SortStableFunc(d.Bands, func(a, b sim.Band) int { return cmp.Compare(a.Beyond, b.Beyond) })
}
