package film

import (
	"fmt"
	"image"
	"slices"
	"strconv"

	"github.com/throng/throng/internal/engine/debug"
)

const (
	legendWidth = 204
	margin      = 14
	lineHeight  = 20
	// keysHeight has room for the title, the clock, every key and the line for the rest.
	keysHeight      = 2*margin + 16*lineHeight
	maxTerrainLines = 12
)

// legend gives each name an ink as it first appears. When the inks run out, the name that has been out of
// the picture longest gives its ink up. What has no name, or finds no ink, is gray.
type legend struct {
	keys   []key
	others int
	// terrains are the first that have been on the map, as many as there are lines for.
	terrains     []debug.Terrain
	terrainLines int
}

func (l *legend) height() int { return keysHeight + l.terrainLines*lineHeight }

func (l *legend) noteTerrains(terrains []debug.Terrain) {
	for _, t := range terrains {
		if t.Laid && len(l.terrains) < l.terrainLines && !slices.Contains(l.terrains, t) {
			l.terrains = append(l.terrains, t)
		}
	}
}

type key struct {
	name string
	ink  ink
	// count is the actors in this frame, and absent the frames since there were any.
	count, absent int
}

// count counts some actors under a name, for this frame, and returns its ink.
func (l *legend) count(name string, actors int) ink {
	n := slices.IndexFunc(l.keys, func(k key) bool { return k.name == name })
	if n < 0 && name != "" {
		n = l.admit(name)
	}
	if n < 0 {
		l.others += actors
		return dimInk
	}
	l.keys[n].count, l.keys[n].absent = l.keys[n].count+actors, 0
	return l.keys[n].ink
}

// admit gives a new name a place among the keys, or -1.
func (l *legend) admit(name string) int {
	if i, ok := l.freeInk(name); ok {
		l.keys = append(l.keys, key{name: name, ink: i})
		return len(l.keys) - 1
	}
	stalest := 0
	for n, k := range l.keys {
		if k.absent > l.keys[stalest].absent {
			stalest = n
		}
	}
	if l.keys[stalest].absent == 0 {
		return -1
	}
	l.keys[stalest].name = name
	return stalest
}

// freeInk is the first unused ink, or the one that has the name: a team called red is drawn red.
func (l *legend) freeInk(name string) (free ink, ok bool) {
	for i := ink(len(hues)); i >= firstKeyInk; i-- {
		if slices.ContainsFunc(l.keys, func(k key) bool { return k.ink == i }) {
			continue
		}
		free, ok = i, true
		if hues[i-1].name == name {
			break
		}
	}
	return free, ok
}

// draw writes the legend from a left edge, and starts the counts afresh.
func (l *legend) draw(c canvas, left int, title, clock string) {
	const columns = (legendWidth - 2*margin) / advance
	x, y := left+margin, margin
	c.text(x, y, shorten(title, columns), textInk)
	c.text(x, y+lineHeight, clock, dimInk)
	y += 2*lineHeight + lineHeight/2
	for _, t := range l.terrains {
		c.fill(image.Rect(x, y, x+11, y+11), groundIndex(t.Color))
		c.text(x+2*advance, y, shorten(t.Name, columns-2), dimInk)
		y += lineHeight
	}
	line := func(k key) {
		dot, count, text := spot{float64(x) + 5, float64(y) + 5.5}, strconv.Itoa(k.count), textInk
		if k.count == 0 {
			count, text = "", dimInk
		}
		c.stroke(dot, dot, 4.5, k.ink, 1)
		c.text(x+2*advance, y, shorten(k.name, columns-3-max(len(count), 2)), text)
		c.text(x+(columns-len(count))*advance, y, count, dimInk)
		y += lineHeight
	}
	for n, k := range l.keys {
		line(k)
		l.keys[n].count = 0
		if k.count == 0 {
			l.keys[n].absent++
		}
	}
	if l.others > 0 {
		line(key{name: "other", ink: dimInk, count: l.others})
	}
	l.others = 0
}

// Unwritten says in words what the colors mean, for those names that the built-in font cannot write.
func (f *Film) Unwritten() (lines []string) {
	for _, k := range f.legend.keys {
		if slices.ContainsFunc([]rune(k.name), lacksGlyph) {
			lines = append(lines, fmt.Sprintf("%s is %s", hues[k.ink-1].name, k.name))
		}
	}
	return lines
}
