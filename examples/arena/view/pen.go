package view

import (
	"image"
	"image/color"

	"github.com/hajimehoshi/ebiten/v2"
	"golang.org/x/image/font/basicfont"

	"github.com/throng/throng/examples/arena/vec"
)

// pen draws flat shapes and text, in tiles. It gathers the shapes, so that a frame takes few draw calls.
type pen struct {
	dst *ebiten.Image
	// scale is in pixels a tile, and origin in pixels.
	scale  float32
	origin vec.V

	white, glyphs *ebiten.Image
	vertices      []ebiten.Vertex
	indices       []uint16
	corners       []vec.V
}

var font = basicfont.Face7x13

func newPen() *pen {
	white := ebiten.NewImage(3, 3)
	white.Fill(color.White)
	return &pen{white: white, glyphs: ebiten.NewImageFromImage(font.Mask)}
}

// polygon fills a shape all of which can be seen from its first corner.
func (p *pen) polygon(c color.NRGBA, corners ...vec.V) {
	if len(p.vertices) > 60000 {
		p.flush()
	}
	first := uint16(len(p.vertices))
	for n, corner := range corners {
		at := vec.Step(p.origin, corner, p.scale)
		p.vertices = append(p.vertices, ebiten.Vertex{DstX: at.X, DstY: at.Y, SrcX: 1.5, SrcY: 1.5,
			ColorR: float32(c.R) / 255, ColorG: float32(c.G) / 255, ColorB: float32(c.B) / 255, ColorA: float32(c.A) / 255})
		if n >= 2 {
			p.indices = append(p.indices, first, first+uint16(n)-1, first+uint16(n))
		}
	}
}

func (p *pen) flush() {
	p.dst.DrawTriangles(p.vertices, p.indices, p.white, nil)
	p.vertices, p.indices = p.vertices[:0], p.indices[:0]
}

func (p *pen) rect(c color.NRGBA, x, y, w, h float32) {
	p.polygon(c, vec.V{X: x, Y: y}, vec.V{X: x + w, Y: y}, vec.V{X: x + w, Y: y + h}, vec.V{X: x, Y: y + h})
}

func (p *pen) line(c color.NRGBA, a, b vec.V, width float32) {
	along := vec.Unit(vec.Between(a, b))
	across, half := vec.V{X: -along.Y, Y: along.X}, width/2
	p.polygon(c, vec.Step(a, across, half), vec.Step(b, across, half), vec.Step(b, across, -half), vec.Step(a, across, -half))
}

// regular fills a regular polygon, with a corner at an angle.
func (p *pen) regular(c color.NRGBA, at vec.V, radius float32, sides int, angle float32) {
	p.corners = p.corners[:0]
	for n := range sides {
		p.corners = append(p.corners, vec.Step(at, vec.Dir(angle+360*float32(n)/float32(sides)), radius))
	}
	p.polygon(c, p.corners...)
}

func (p *pen) disc(c color.NRGBA, at vec.V, radius float32) {
	p.regular(c, at, radius, 8+int(radius*20), 0)
}

// dart fills an arrowhead.
func (p *pen) dart(c color.NRGBA, at vec.V, radius, angle float32) {
	corner := func(turn, share float32) vec.V { return vec.Step(at, vec.Dir(angle+turn), radius*share) }
	p.polygon(c, corner(0, 1.3), corner(135, 1.1), corner(180, 0.35), corner(-135, 1.1))
}

func (p *pen) arc(c color.NRGBA, at vec.V, radius, from, to, width float32) {
	parts := 1 + int((to-from)/8)
	for n := range parts {
		a, b := vec.Dir(from+(to-from)*float32(n)/float32(parts)), vec.Dir(from+(to-from)*float32(n+1)/float32(parts))
		p.polygon(c, vec.Step(at, a, radius), vec.Step(at, b, radius), vec.Step(at, b, radius-width), vec.Step(at, a, radius-width))
	}
}

// heart fills a heart that is about twice size across.
func (p *pen) heart(c color.NRGBA, at vec.V, size float32) {
	corner := func(x, y float32) vec.V { return vec.Step(at, vec.V{X: x, Y: y}, size) }
	p.disc(c, corner(-0.48, -0.3), size*0.55)
	p.disc(c, corner(0.48, -0.3), size*0.55)
	p.polygon(c, corner(-0.95, 0), corner(0, -0.4), corner(0.95, 0), corner(0, 1))
}

// The place of a text is at this share of its width.
const left, centre, right = 0, 0.5, 1

// text writes a line of ASCII, about as high as asked: the font is magnified by a whole number.
func (p *pen) text(c color.NRGBA, s string, at vec.V, height, align float32) {
	p.flush()
	zoom := max(1, int(height*p.scale/float32(font.Height)+0.5))
	at = vec.Step(p.origin, at, p.scale)
	x, y := int(at.X-align*float32(len(s)*font.Advance*zoom)), int(at.Y)-font.Height*zoom/2
	for n, letter := range s {
		var op ebiten.DrawImageOptions
		op.GeoM.Scale(float64(zoom), float64(zoom))
		op.GeoM.Translate(float64(x+n*font.Advance*zoom), float64(y))
		op.ColorScale.ScaleWithColor(c)
		top := int(letter-' ') * font.Height
		p.dst.DrawImage(p.glyphs.SubImage(image.Rect(0, top, font.Width, top+font.Height)).(*ebiten.Image), &op)
	}
}
