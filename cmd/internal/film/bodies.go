package film

import (
	"image"

	"github.com/throng/throng"
	"github.com/throng/throng/internal/engine/debug"
)

// bodyOf takes a living actor.
func (f *Film) bodyOf(a throng.Actor) debug.Body { return debug.Of(f.engine).Body(a) }

// radiusOf is in pixels. An actor with no body is drawn a little smaller than a tile.
func (f *Film) radiusOf(a throng.Actor) float64 {
	if radius := f.bodyOf(a).Radius(); radius > 0 {
		return max(float64(radius)*f.tile, 0.6)
	}
	return f.plainRadius()
}

func (f *Film) plainRadius() float64 { return max(0.36*f.tile, 0.6) }

// boxOf is the pixels of a building's tiles, or else those around an actor's disc.
func (f *Film) boxOf(p *pane, a throng.Actor) image.Rectangle {
	if extent := f.bodyOf(a).Extent(); !extent.IsPoint() {
		from, to := f.spotAt(p, extent.Min), f.spotAt(p, extent.Max)
		return image.Rect(int(from.x), int(from.y), int(to.x), int(to.y))
	}
	at, radius := f.spotOf(p, a), f.radiusOf(a)
	return image.Rect(int(at.x-radius), int(at.y-radius), int(at.x+radius), int(at.y+radius))
}

// drawBuilding fills a footprint faintly, and outlines it. A door is solid while it is shut, with a keyhole if it is locked,
// and only an outline while it is open.
func (f *Film) drawBuilding(c canvas, p *pane, a throng.Actor, i ink) {
	box, edge := f.boxOf(p, a), max(int(f.tile/10), 1)
	switch door, isDoor := f.engine.Door(a); {
	case door.Open:
		c.outline(box, edge, i.shade(shades/2))
	case isDoor && !door.Opening:
		c.fill(box, i.shade(shades-2))
		if size := max(int(f.tile/6), 1); door.Locked {
			middle := box.Min.Add(box.Max).Div(2)
			c.fill(image.Rect(-size, -2*size, size, 0).Add(middle), panel)
			c.fill(image.Rect(-size/2, 0, (size+1)/2, 2*size).Add(middle), panel)
		}
	default:
		c.fill(box, i.shade(2))
		c.outline(box, edge, i.shade(shades-2))
	}
}

// ends are the nearest points of two actors, between which a cast is drawn.
func (f *Film) ends(p *pane, from, to throng.Actor) (a, b spot) {
	own, other := f.bodyOf(from).Extent().Nearest(f.bodyOf(to).Extent())
	return f.spotAt(p, own), f.spotAt(p, other)
}
