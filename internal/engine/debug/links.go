package debug

import (
	"iter"

	"github.com/throng/throng/grid"
)

// LinkEnd is one end of a link, as it is drawn. Its places are in tiles, each within its floor.
type LinkEnd struct {
	Kind    string     `json:"kind"`
	At      grid.Point `json:"at"`
	To      grid.Point `json:"to"`
	ToFloor int        `json:"toFloor"`
	// First is set at the link's from. One that is OneWay is entered only there.
	First  bool `json:"first"`
	OneWay bool `json:"oneWay"`
	// Shut is also set if the config has dropped its kind.
	Shut bool `json:"shut"`
}

// LinkEnds yields the ends of links that are on a floor.
func (v View) LinkEnds(floor int) iter.Seq[LinkEnd] {
	return func(yield func(LinkEnd) bool) {
		for _, link := range v.running().Move.Ground.Links.All() {
			for n, end := range link.Ends {
				at, on := v.Local(end)
				if on != floor {
					continue
				}
				to, toFloor := v.Local(link.Ends[1-n])
				known := link.Kind() >= 0
				if !yield(LinkEnd{link.Name, at, to, toFloor, n == 0, known && v.Config().Links[link.Kind()].OneWay, link.Shut || !known}) {
					return
				}
			}
		}
	}
}

// HasLinks reports whether anybody can be crossing one.
func (v View) HasLinks() bool { return len(v.running().Move.Ground.Links.All()) > 0 }

// Crossing is where on the plane to draw an agent, and if it is on a link, the share of that link's time that has passed.
// It goes along a link within a floor, and stays at the near end of one to another floor.
func (v View) Crossing(b Body) (at grid.Point, share float32, crossing bool) {
	link, from, share := v.running().Move.CrossingOf(b.row)
	if link == nil {
		return b.At, 0, false
	}
	at = b.At
	if to := link.At(from.Other()); v.running().World.Floors.Same(at, to) {
		at = grid.Point{X: at.X + float32((to.X-at.X)*share), Y: at.Y + float32((to.Y-at.Y)*share)}
	}
	return at, share, true
}
