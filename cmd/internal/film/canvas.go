package film

import (
	"image"
	"image/color"
	"math"

	"github.com/throng/throng/internal/engine/debug"
)

// ink is a color. The palette holds each in several shades, from the floor's color up to its own, which
// is what smooths edges without dithering.
type ink uint8

const (
	floorInk ink = iota // its "shades" are the fixed colors below
	textInk
	dimInk
	firstKeyInk
	// Links are drawn in two of the hues.
	shutInk, linkInk = firstKeyInk + 1, firstKeyInk + 4
)

// The fixed colors, by their place in the palette.
const (
	unchanged uint8 = iota
	floor
	floorDot
	rough
	wall
	wallTop
	panel
)

const shades = 8

// shade is the place in the palette of one of an ink's shades, of which 0 is the faintest.
func (i ink) shade(n uint8) uint8 { return uint8(i)*shades + n }

var fixedColors = [shades]uint32{floor: 0x171b24, floorDot: 0x272d3b, rough: 0x232c33, wall: 0x394155, wallTop: 0x505a74, panel: 0x10131a}

type hue struct {
	name string
	rgb  uint32
}

// hues are the inks from textInk on.
var hues = [...]hue{
	{"white", 0xe8ecf4}, {"gray", 0x8b94a7},
	{"blue", 0x5aa9ff}, {"red", 0xff6161}, {"yellow", 0xffd24d}, {"green", 0x5fdc8c}, {"purple", 0xb98cff}, {"orange", 0xff9a47},
	{"cyan", 0x4fe3e0}, {"pink", 0xff8ccf}, {"lime", 0xc3ef57}, {"tan", 0xcfa98a}, {"indigo", 0x7378ff}, {"teal", 0x2ba591},
}

// firstGround is the place in the palette of the colors of terrain, which follow the inks.
const firstGround = uint8(len(hues)+1) * shades

func groundIndex(color int) uint8 { return firstGround + uint8(color) }

func palette() color.Palette {
	mix := func(from, to uint32, shade int) color.Color {
		channel := func(shift int) uint8 {
			return uint8((int(from>>shift&255)*(shades-shade) + int(to>>shift&255)*shade) / shades)
		}
		return color.RGBA{channel(16), channel(8), channel(0), 255}
	}
	colors := color.Palette{unchanged: color.RGBA{}}
	for _, rgb := range fixedColors[1:] {
		colors = append(colors, mix(0, rgb, shades))
	}
	for _, h := range hues {
		for shade := range shades {
			colors = append(colors, mix(fixedColors[floor], h.rgb, shade+1))
		}
	}
	for _, rgb := range debug.GroundColors() {
		colors = append(colors, mix(0, rgb, shades))
	}
	return colors
}

// spot is a place in pixels.
type spot struct{ x, y float64 }

type canvas struct{ *image.Paletted }

func (c canvas) fill(r image.Rectangle, index uint8) {
	r = r.Intersect(c.Rect)
	for y := r.Min.Y; y < r.Max.Y; y++ {
		for x := r.Min.X; x < r.Max.X; x++ {
			c.Pix[c.PixOffset(x, y)] = index
		}
	}
}

// outline fills the rim of a rectangle.
func (c canvas) outline(r image.Rectangle, width int, index uint8) {
	c.fill(image.Rect(r.Min.X, r.Min.Y, r.Max.X, r.Min.Y+width), index)
	c.fill(image.Rect(r.Min.X, r.Max.Y-width, r.Max.X, r.Max.Y), index)
	c.fill(image.Rect(r.Min.X, r.Min.Y, r.Min.X+width, r.Max.Y), index)
	c.fill(image.Rect(r.Max.X-width, r.Min.Y, r.Max.X, r.Max.Y), index)
}

// arc draws a share of a circle, clockwise from the top.
func (c canvas) arc(centre spot, radius, share float64, i ink) {
	const sides = 24
	corner := func(n float64) spot {
		sin, cos := math.Sincos(2 * math.Pi * n / sides)
		return spot{centre.x + radius*sin, centre.y - radius*cos}
	}
	for n := 0.0; n < share*sides; n++ {
		c.stroke(corner(n), corner(n+1), 0.7, i, 1)
	}
}

// stroke draws a line with round ends, which is a disc if they are one spot. Strength is from 0 to 1.
func (c canvas) stroke(a, b spot, radius float64, i ink, strength float64) {
	dx, dy, reach := b.x-a.x, b.y-a.y, radius+1
	length := max(dx*dx+dy*dy, 1e-9)
	box := image.Rect(int(min(a.x, b.x)-reach), int(min(a.y, b.y)-reach), int(max(a.x, b.x)+reach)+1, int(max(a.y, b.y)+reach)+1).Intersect(c.Rect)
	for y := box.Min.Y; y < box.Max.Y; y++ {
		for x := box.Min.X; x < box.Max.X; x++ {
			px, py := float64(x)+0.5-a.x, float64(y)+0.5-a.y
			along := min(max((px*dx+py*dy)/length, 0), 1)
			px, py = px-along*dx, py-along*dy
			cover := min(radius+0.5-math.Sqrt(px*px+py*py), 1)
			if shade := int(cover*strength*shades + 0.5); shade > 0 {
				c.tint(c.PixOffset(x, y), i, uint8(shade-1))
			}
		}
	}
}

// tint gives a pixel a shade, unless it has a stronger one.
func (c canvas) tint(pixel int, i ink, shade uint8) {
	if old := c.Pix[pixel]; old < shades || old >= firstGround || old%shades <= shade {
		c.Pix[pixel] = i.shade(shade)
	}
}

// changes returns the part of c that differs from an earlier frame, with the pixels that do not left
// transparent. That is what keeps an animation small.
func (c canvas) changes(earlier canvas) *image.Paletted {
	var box image.Rectangle
	for n, index := range c.Pix {
		if index != earlier.Pix[n] {
			x, y := n%c.Stride, n/c.Stride
			box = box.Union(image.Rect(x, y, x+1, y+1))
		}
	}
	if box.Empty() {
		box = image.Rect(0, 0, 1, 1)
	}
	part := image.NewPaletted(box, c.Palette)
	for y := box.Min.Y; y < box.Max.Y; y++ {
		for x := box.Min.X; x < box.Max.X; x++ {
			if n := c.PixOffset(x, y); c.Pix[n] != earlier.Pix[n] {
				part.Pix[part.PixOffset(x, y)] = c.Pix[n]
			}
		}
	}
	return part
}
