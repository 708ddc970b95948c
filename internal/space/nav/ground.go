package nav

import (
	"math"

	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/space/tiles"
)

// MaxClearance is the most that a walker can keep from walls.
const MaxClearance = 4

// Ground is a map, and what has been worked out from it for walkers of each size and profile. All of that depends
// only on the tiles and the doorways as they are, so worlds with the same tiles can hand one Ground on.
type Ground struct {
	// Grid is the map as it was given. Its own methods see only floor 0, and those of base see the plane.
	Grid *grid.Grid
	// Footprints is kept by the world that has the ground.
	Footprints Footprints
	Links      Links
	doorways   map[tiles.Tile]Doorway
	// maps starts with the grid itself. Each other comes after the one that it is worked out from.
	maps []*clearanceMap
	// made counts the maps that there have been.
	made     uint32
	profiles []*Profile
	plain    *Profile
	// sky is open wherever there is a floor. It is nil unless there are fliers, and several floors.
	sky *clearanceMap
}

// NewGround takes over a grid, which from then on must be changed only through Set and SetTerrain.
func NewGround(g *grid.Grid) *Ground {
	ground := &Ground{Grid: g, doorways: map[tiles.Tile]Doorway{}}
	ground.maps = []*clearanceMap{{m: ground.base(), span: 1, links: &ground.Links}}
	ground.Links.ground = ground
	width, height := ground.base().Size()
	ground.Footprints.across, ground.Footprints.down = uint(width+7)/8, uint(height+7)/8
	ground.plain = ground.Profile(nil)
	return ground
}

func (g *Ground) base() *tiles.Map { return (*tiles.Map)(g.Grid) }

// Terrain is the ground for walkers with a clearance, who heed no terrain. Only the goroutine that owns the ground may
// call it.
func (g *Ground) Terrain(clearance float32) *Terrain { return g.terrain(g.plain, clearance) }

func (g *Ground) terrain(p *Profile, clearance float32) *Terrain {
	span := max(int(math.Ceil(float64(2*clearance))), 1)
	t := &Terrain{clearanceMap: g.mapFor(p, span), base: g.mapFor(p, 1).m, walls: g.base(), profile: p,
		footprints: &g.Footprints, shift: float32(float32(span-1) / 2)}
	if clearance > 0 {
		t.margin = max(clearance-t.shift, tiles.LeastMargin)
	}
	return t
}

// Sky is the terrain of fliers.
func (g *Ground) Sky() *Terrain {
	t := g.Terrain(0)
	t.flies = true
	if m := g.base(); g.sky == nil && m.Floors() != nil {
		w, h := m.Size()
		g.made++
		g.sky = &clearanceMap{span: 1, links: &g.Links, number: g.made}
		g.sky.m, _ = tiles.New(w, h, func(x, y int) uint8 { // the size is a map's
			if m.HasTile(x, y) {
				return 1
			}
			return tiles.Wall
		})
	}
	return t
}

// allMaps yields the maps that links may be searched on.
func (g *Ground) allMaps(yield func(*clearanceMap) bool) {
	for _, l := range g.maps {
		if !yield(l) {
			return
		}
	}
	if g.sky != nil {
		yield(g.sky)
	}
}

func (g *Ground) mapFor(p *Profile, span int) *clearanceMap {
	for _, l := range g.maps {
		if l.span == span && l.serves(p) {
			return l
		}
	}
	l := &clearanceMap{span: span, costs: p.costs, doors: p.doors, doorways: g.doorways, scale: p.costs.scale(), source: g.base(), links: &g.Links}
	if span > 1 {
		l.source = g.mapFor(p, 1).m
	}
	w, h := g.base().Size()
	l.m, _ = tiles.NewScaled(w, h, l.scale, l.costOf) // the size is a map's
	if p.bare != nil {
		l.borrowPortals(g.mapFor(p.bare, span))
	}
	g.made++
	l.number, g.maps = g.made, append(g.maps, l)
	return l
}

// Set changes the cost of a tile, and what it touches in each clearance map.
func (g *Ground) Set(x, y int, cost grid.Cost) {
	g.maps[0].set(x, y, uint8(cost))
	g.follow(x, y)
}

// SetTerrain is Set for the terrain of a tile.
func (g *Ground) SetTerrain(x, y int, id tiles.TerrainID) {
	g.base().SetTerrain(x, y, id)
	g.follow(x, y)
}

func (g *Ground) follow(x, y int) {
	for _, l := range g.maps[1:] {
		for top := max(y-l.span+1, 0); top <= y; top++ {
			for left := max(x-l.span+1, 0); left <= x; left++ {
				l.set(left, top, l.costOf(left, top))
			}
		}
	}
}
