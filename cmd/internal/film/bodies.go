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
func (f *Film) boxOf(a throng.Actor) image.Rectangle {
	if extent := f.bodyOf(a).Extent(); !extent.IsPoint() {
		from, to := f.spotAt(extent.Min), f.spotAt(extent.Max)
		return image.Rect(int(from.x), int(from.y), int(to.x), int(to.y))
	}
	at, radius := f.spotOf(a), f.radiusOf(a)
	return image.Rect(int(at.x-radius), int(at.y-radius), int(at.x+radius), int(at.y+radius))
}

// drawBuilding fills a footprint faintly, and outlines it.
func (f *Film) drawBuilding(c canvas, a throng.Actor, i ink) {
	box := f.boxOf(a)
	c.fill(box, i.shade(shades-2))
	c.fill(box.Inset(max(int(f.tile/10), 1)), i.shade(2))
}

// ends are the nearest points of two actors, between which a cast is drawn.
func (f *Film) ends(from, to throng.Actor) (a, b spot) {
	own, other := f.bodyOf(from).Extent().Nearest(f.bodyOf(to).Extent())
	return f.spotAt(own), f.spotAt(other)
}
