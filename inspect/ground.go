package inspect

import (
	"fmt"
	"slices"

	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/engine/debug"
	"github.com/throng/throng/internal/space/tiles"
)

// ground is the floor of the map that a frame shows. All places of a frame are within their floors.
type ground struct {
	Floor  int `json:"floor"`
	Floors int `json:"floors"`
	Width  int `json:"width"`
	Height int `json:"height"`
	// Terrain changes whenever the tiles may have.
	Terrain  int             `json:"terrain"`
	Terrains []terrainKey    `json:"terrains"`
	Links    []debug.LinkEnd `json:"links"`
}

// terrainKey is a terrain's line in the legend. Code stands for it in the tiles, and Laid is set if any floor has it.
type terrainKey struct {
	Name   string `json:"name"`
	Colour string `json:"colour"`
	Code   int    `json:"code"`
	Laid   bool   `json:"laid"`
}

// nearestFloor stands in for a floor that a restart has taken away, or that the editor has yet to run.
func nearestFloor(view debug.View, floor int) int {
	return min(max(floor, 0), view.Grid().Floors().Count()-1)
}

func (s *session) ground(view debug.View, floor int) ground {
	floor = nearestFloor(view, floor)
	floors, colours := view.Floors(), debug.GroundColors()
	g := ground{Floor: floor, Floors: len(floors), Width: floors[floor].Dx(), Height: floors[floor].Dy(), Terrain: s.terrain.note(view.Grid()),
		Terrains: []terrainKey{}, Links: slices.AppendSeq([]debug.LinkEnd{}, view.LinkEnds(floor))}
	for _, t := range view.Terrains() {
		g.Terrains = append(g.Terrains, terrainKey{t.Name, fmt.Sprintf("#%06x", colours[t.Color]), firstTerrainCode + t.Color, t.Laid})
	}
	return g
}

// terrain numbers the states of the map that have been shown, so that the page fetches each only once.
type terrain struct {
	grid    *tiles.Map
	version uint32
	number  int
}

func (t *terrain) note(g *tiles.Map) int {
	if g != t.grid || g.Version() != t.version {
		*t = terrain{g, g.Version(), t.number + 1}
	}
	return t.number
}

// floorTiles is a copy of one floor.
type floorTiles struct {
	grid     *tiles.Map
	terrains []debug.Terrain
}

func (s *session) tiles(floor int) floorTiles {
	view := debug.Of(s.shown())
	return floorTiles{view.Grid().Floor(nearestFloor(view, floor)), view.Terrains()}
}

// firstTerrainCode is that of a tile in the first of the ground's colours. A lower code is a cost, of which the last stands for all higher ones.
const firstTerrainCode = 5

// encode gives the width and the height as words, and then the code of each tile, row by row.
func (t floorTiles) encode() []byte {
	width, height := t.grid.Size()
	out, paint := words(make([]byte, 0, 8+width*height), width, height), debug.PaintOf(t.grid, t.terrains)
	for y := range height {
		for x := range width {
			cost := t.grid.At(x, y)
			code := min(int(cost), firstTerrainCode-1)
			if colour, ok := paint.At(x, y); ok && cost != tiles.Wall {
				code = firstTerrainCode + colour
			}
			out = append(out, byte(code))
		}
	}
	return out
}

// placeSearch is a search for a place, with its candidates within their floor.
type placeSearch struct {
	debug.PlaceSearch
	Floor int `json:"floor"`
}

func withinFloors(view debug.View, searches []debug.PlaceSearch) (within []placeSearch) {
	for _, search := range searches {
		s := placeSearch{PlaceSearch: search}
		s.Tried = slices.Clone(s.Tried)
		if len(s.Tried) > 0 {
			// Those at the rim of a search may be far off its floor.
			_, s.Floor = view.Local(s.Tried[len(s.Tried)/2].At)
		}
		origin := view.OnPlane(grid.Point{}, s.Floor)
		for n, place := range s.Tried {
			s.Tried[n].At = grid.Point{X: place.At.X - origin.X, Y: place.At.Y - origin.Y}
		}
		within = append(within, s)
	}
	return within
}
