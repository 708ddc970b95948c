package state

import (
	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/base/fmath"
)

// terrains is what the config says of the map's terrains, by their ids. One that the config lacks is plain ground.
type terrains struct {
	texts []uint32
	// opaque is nil if none blocks sight.
	opaque []bool
}

var plainText = fmath.TextID("")

func (w *World) learnTerrains() {
	m, t := w.Grid, &w.terrains
	for _, def := range w.Program.Config.Terrains {
		id, err := m.TerrainNamed(def.Name)
		if err != nil {
			return
		}
		for len(t.texts) <= int(id) {
			t.texts = append(t.texts, plainText)
		}
		t.texts[id] = fmath.TextID(def.Name)
		if def.BlocksSight {
			t.opaque = append(t.opaque, make([]bool, len(t.texts)-len(t.opaque))...)
			t.opaque[id] = true
		}
	}
}

// TerrainText is the id of the text that names the terrain at a place.
func (w *World) TerrainText(at grid.Point) uint32 {
	if id := w.Grid.TerrainAt(at); int(id) < len(w.terrains.texts) {
		return w.terrains.texts[id]
	}
	return plainText
}

// HasScreens reports whether some terrain of the config blocks sight.
func (w *World) HasScreens() bool { return w.terrains.opaque != nil }

// Screened reports whether terrain hides two places from each other.
func (w *World) Screened(from, to grid.Point) bool {
	return w.HasScreens() && w.Grid.Screened(from, to, w.terrains.opaque)
}
