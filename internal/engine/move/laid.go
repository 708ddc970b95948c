package move

import (
	"cmp"
	"maps"
	"slices"

	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/engine/state"
	"github.com/throng/throng/internal/space/tiles"
)

// Laid is a tile over whose own terrain others have been laid for a time.
type Laid struct {
	X, Y   int
	Ground string
	// Layers has the one that shows last. Each ends before all those beneath it.
	Layers []Layer
}

// Layer is a terrain that lasts until a tick.
type Layer struct {
	Terrain string
	Until   uint32
}

// laidTiles holds the tiles that have layers.
type laidTiles struct {
	byTile map[tileKey]Laid
	// due lists, for a tick, at least the tiles whose top layer ends on it.
	due map[uint32][]tileKey
}

func (l *laidTiles) put(tile Laid) {
	if l.byTile == nil {
		l.byTile, l.due = map[tileKey]Laid{}, map[uint32][]tileKey{}
	}
	key, until := keyOf(tile.X, tile.Y), tile.Layers[len(tile.Layers)-1].Until
	l.byTile[key], l.due[until] = tile, append(l.due[until], key)
}

// lay puts a terrain over a tile for a time. The layers that it outlasts would never show again, and go.
func (w *World) lay(x, y int, layer Layer) {
	tile, known := w.laid.byTile[keyOf(x, y)]
	if !known {
		plane := w.state.Grid
		tile = Laid{X: x, Y: y, Ground: plane.TerrainName(plane.Terrain(x, y))}
	}
	// The same terrain laid again is one layer, which bounds how many a tile has.
	for _, beneath := range tile.Layers {
		if beneath.Terrain == layer.Terrain {
			layer.Until = max(layer.Until, beneath.Until)
		}
	}
	tile.Layers = append(slices.DeleteFunc(tile.Layers, func(l Layer) bool { return l.Until <= layer.Until }), layer)
	w.laid.put(tile)
	w.setTerrain(x, y, layer.Terrain)
}

// liftLayers ends the layers whose time has come, row by row.
func (w *World) liftLayers() {
	now := w.state.Now
	due := w.laid.due[now]
	delete(w.laid.due, now)
	slices.SortFunc(due, func(a, b tileKey) int { return int(cmp.Or(a.y-b.y, a.x-b.x)) })
	for _, key := range due {
		tile, known := w.laid.byTile[key]
		top := len(tile.Layers) - 1
		switch {
		case !known || tile.Layers[top].Until != now:
		case top == 0:
			delete(w.laid.byTile, key)
			w.setTerrain(tile.X, tile.Y, tile.Ground)
		default:
			tile.Layers = tile.Layers[:top]
			w.laid.put(tile)
			w.setTerrain(tile.X, tile.Y, tile.Layers[top-1].Terrain)
		}
	}
}

// LaidTiles lists the tiles that have layers, row by row. The list is good until the next edit.
func (w *World) LaidTiles() []Laid {
	return slices.SortedFunc(maps.Values(w.laid.byTile), func(a, b Laid) int { return cmp.Or(a.Y-b.Y, a.X-b.X) })
}

// RestoreLaid takes over the tiles of a saved world, which must be on the map and have layers.
func (w *World) RestoreLaid(saved []Laid) {
	for _, tile := range saved {
		w.laid.put(tile)
	}
}

func (l *laidTiles) digest(d *state.Digest) {
	for _, tile := range l.byTile {
		h := fmath.Fold(fmath.HashString(tile.Ground), uint64(tiles.TileAt(tile.X, tile.Y)))
		for _, layer := range tile.Layers {
			h = fmath.Fold(fmath.Fold(h, fmath.HashString(layer.Terrain)), uint64(layer.Until))
		}
		*d += state.Digest(h)
	}
}
