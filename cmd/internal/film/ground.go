package film

import (
	"fmt"
	"image"
	"math"
	"strconv"

	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/engine/debug"
	"github.com/throng/throng/internal/space/tiles"
)

// drawBackdrop draws what changes only with the map.
func (f *Film) drawBackdrop() {
	view := debug.Of(f.engine)
	terrains := view.Terrains()
	f.drawn = view.Grid().Version()
	f.legend.noteTerrains(terrains)
	f.backdrop.fill(f.backdrop.Rect, panel)
	for _, p := range f.panes {
		f.drawTiles(p, view.Grid(), debug.PaintOf(view.Grid(), terrains))
		if f.engine.Floors() > 1 {
			f.backdrop.text(p.stage.Min.X, p.stage.Min.Y-lineHeight+2, fmt.Sprint("Floor ", p.floor), textInk)
		}
	}
}

func (f *Film) drawTiles(p *pane, plane *tiles.Map, paint debug.Paint) {
	size := int(f.tile)
	for y := range p.stage.Dy() {
		for x := range p.stage.Dx() {
			tx, ty := p.view.Min.X+int(float64(x)/f.tile), p.view.Min.Y+int(float64(y)/f.tile)
			color, painted := paint.At(tx, ty)
			index := floor
			switch cost := grid.Cost(plane.At(tx, ty)); {
			case cost == grid.Wall && size >= 6 && y%size < 2 && plane.At(tx, ty-1) != tiles.Wall:
				index = wallTop
			case cost == grid.Wall:
				index = wall
			case painted:
				index = groundIndex(color)
			case cost != grid.Open:
				index = rough
			case size >= 8 && x%size < 2 && y%size < 2:
				index = floorDot
			}
			f.backdrop.SetColorIndex(p.stage.Min.X+x, p.stage.Min.Y+y, index)
		}
	}
}

// drawLinks draws a box where one can go onto a link, and a ring where one only comes off. An end has the number of
// the floor at the other, or else a line to it.
func (f *Film) drawLinks(c canvas, p *pane) {
	view, half := debug.Of(f.engine), max(0.45*f.tile, 1.5)
	for end := range view.LinkEnds(p.floor) {
		at, i := f.spotAt(p, view.OnPlane(end.At, p.floor)), linkInk
		if end.Shut {
			i = shutInk
			c.stroke(spot{at.x - half, at.y - half}, spot{at.x + half, at.y + half}, 0.7, i, 1)
			c.stroke(spot{at.x - half, at.y + half}, spot{at.x + half, at.y - half}, 0.7, i, 1)
		}
		if end.OneWay && !end.First {
			c.arc(at, half, 1, i)
		} else {
			c.outline(image.Rect(int(at.x-half), int(at.y-half), int(at.x+half)+1, int(at.y+half)+1), 1, i.shade(shades-1))
		}
		switch number := strconv.Itoa(end.ToFloor); {
		case end.ToFloor != p.floor && f.tile >= 12:
			c.text(int(at.x)-len(number)*advance/2, int(at.y)-baseline/2, number, i)
		case end.ToFloor == p.floor && end.First:
			drawSpan(c, at, f.spotAt(p, view.OnPlane(end.To, p.floor)), half, end.OneWay, i)
		}
	}
}

func drawSpan(c canvas, from, to spot, head float64, oneWay bool, i ink) {
	c.stroke(from, to, 0.6, i, 0.8)
	if !oneWay {
		return
	}
	for _, turn := range [...]float64{0.6, -0.6} {
		sin, cos := math.Sincos(math.Atan2(to.y-from.y, to.x-from.x) + turn)
		c.stroke(to, spot{to.x - head*cos, to.y - head*sin}, 0.7, i, 1)
	}
}
