package film

import (
	"image/color"

	"golang.org/x/image/font/inconsolata"
	"golang.org/x/image/math/fixed"
)

// face is a font of fixed width, whose glyphs come ready drawn with smooth edges.
var face = inconsolata.Bold8x16

const (
	// advance is the width of a character, and baseline the pixels from the top of a line down to it.
	advance  = 8
	baseline = 10
)

// text writes a line with its top left at a pixel. What the font lacks is written as a question mark.
func (c canvas) text(x, y int, s string, i ink) {
	for _, r := range s {
		if lacksGlyph(r) {
			r = '?'
		}
		box, mask, corner, _, _ := face.Glyph(fixed.P(x, y+baseline), r)
		toMask, seen := corner.Sub(box.Min), box.Intersect(c.Rect)
		for py := seen.Min.Y; py < seen.Max.Y; py++ {
			for px := seen.Min.X; px < seen.Max.X; px++ {
				cover := color.AlphaModel.Convert(mask.At(px+toMask.X, py+toMask.Y)).(color.Alpha).A
				if shade := (int(cover)*shades + 127) / 255; shade > 0 {
					c.tint(c.PixOffset(px, py), i, uint8(shade-1))
				}
			}
		}
		x += advance
	}
}

func lacksGlyph(r rune) bool {
	_, has := face.GlyphAdvance(r)
	return !has
}

// shorten cuts a text to a number of characters.
func shorten(s string, most int) string {
	if runes := []rune(s); len(runes) > most {
		return string(runes[:most-1]) + "."
	}
	return s
}
