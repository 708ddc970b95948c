package tiles

import (
	"fmt"
	"math"
	"slices"

	"github.com/throng/throng/internal/base/fmath"
)

// TerrainID numbers the terrains of one map. The numbers depend on the map's history, so none may reach a result.
type TerrainID uint16

// NoTerrain is plain ground, whose name is "".
const NoTerrain TerrainID = 0

// terrainLayer names the ground of each tile. What a name means is not the map's business.
type terrainLayer struct {
	// names and counts are indexed by id less one.
	names  []string
	counts []int32
	// ids is nil until some tile has a terrain, and laid counts those that have one.
	ids  []TerrainID
	laid int
}

func (l terrainLayer) clone() terrainLayer {
	return terrainLayer{slices.Clone(l.names), slices.Clone(l.counts), slices.Clone(l.ids), l.laid}
}

// TerrainNamed is the id of a name, which it adds if it is new. It fails only if the map has run out of ids.
func (m *Map) TerrainNamed(name string) (TerrainID, error) {
	l := &m.terrain
	if n := slices.Index(l.names, name); n >= 0 || name == "" {
		return TerrainID(n + 1), nil
	}
	if len(l.names) == math.MaxUint16 {
		return NoTerrain, fmt.Errorf("the map has the limit of %d terrains already", math.MaxUint16)
	}
	l.names, l.counts = append(l.names, name), append(l.counts, 0)
	return TerrainID(len(l.names)), nil
}

// TerrainNames lists the names that have ids, in the order of those. The caller must not change the list.
func (m *Map) TerrainNames() []string { return m.terrain.names }

// TerrainName is the name of an id.
func (m *Map) TerrainName(id TerrainID) string {
	if id == NoTerrain {
		return ""
	}
	return m.terrain.names[id-1]
}

// HasTerrain reports whether any tile has one.
func (m *Map) HasTerrain() bool { return m.terrain.laid > 0 }

// Shows reports whether any tile has a terrain other than NoTerrain.
func (m *Map) Shows(id TerrainID) bool { return m.terrain.counts[id-1] > 0 }

// Terrain is that of a tile. Off the map there is none.
func (m *Map) Terrain(x, y int) TerrainID {
	if m.terrain.ids == nil || !m.Has(x, y) {
		return NoTerrain
	}
	return m.terrain.ids[y*m.w+x]
}

// TerrainAt is that of the tile that holds p.
func (m *Map) TerrainAt(p Point) TerrainID {
	if m.terrain.ids == nil || !m.Contains(p) {
		return NoTerrain
	}
	return m.terrain.ids[int(p.Y)*m.w+int(p.X)]
}

// TerrainRows is that of every tile, row by row, if the map HasTerrain. The caller must not change it.
func (m *Map) TerrainRows() (ids []TerrainID, width int) { return m.terrain.ids, m.w }

// SetTerrain changes the terrain of a tile on the map, and ignores any other. It leaves its cost as it is.
func (m *Map) SetTerrain(x, y int, id TerrainID) {
	l, old := &m.terrain, m.Terrain(x, y)
	if !m.HasTile(x, y) || old == id {
		return
	}
	if l.ids == nil {
		l.ids = make([]TerrainID, m.w*m.h)
	}
	l.ids[y*m.w+x] = id
	m.countTerrain(x, y, old, -1)
	m.countTerrain(x, y, id, 1)
	m.version++
}

func (m *Map) countTerrain(x, y int, id TerrainID, by int) {
	if id != NoTerrain {
		m.terrain.counts[id-1] += int32(by)
		m.terrain.laid += by
		m.digest += uint64(by) * fmath.Fold(fmath.HashString(m.TerrainName(id)), uint64(TileAt(x, y)))
	}
}

// Screened reports whether terrain hides two points on the map from each other. opaque is indexed by id. The tiles of
// the two points hide nothing, and neither does any within arm's reach, so two who touch in smoke see each other.
// It is symmetric. A line exactly through a corner is hidden only by the tiles on both sides of it.
func (m *Map) Screened(from, to Point, opaque []bool) bool {
	const armsReach = 1.5
	if !m.HasTerrain() || !m.Contains(from) || !m.Contains(to) || Distance(from, to) <= armsReach {
		return false
	}
	hides := func(x, y int) bool {
		id := m.terrain.ids[y*m.w+x]
		return int(id) < len(opaque) && opaque[id]
	}
	a, b := fix(from), fix(to)
	x, stepX, leftX, edgeX := crossings(a.x, b.x)
	y, stepY, leftY, edgeY := crossings(a.y, b.y)
	spanX, spanY := abs(b.x-a.x), abs(b.y-a.y)
	for lead := edgeX*spanY - edgeY*spanX; leftX+leftY > 1; {
		alongX, alongY := leftX > 0 && (leftY == 0 || lead <= 0), leftY > 0 && (leftX == 0 || lead >= 0)
		if alongX && alongY && hides(x+stepX, y) && hides(x, y+stepY) {
			return true
		}
		if alongX {
			x, leftX, lead = x+stepX, leftX-1, lead+spanY<<fraction
		}
		if alongY {
			y, leftY, lead = y+stepY, leftY-1, lead-spanX<<fraction
		}
		if leftX+leftY > 0 && hides(x, y) {
			return true
		}
	}
	return false
}
