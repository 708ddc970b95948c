package nav

import (
	"math"

	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/space/search"
	"github.com/throng/throng/internal/space/tiles"
)

// MaxClearance is the most that a walker can keep from walls.
const MaxClearance = 4

// Ground is a map, and what has been worked out from it for walkers of each size. All of that depends
// only on the tiles as they are, so worlds with the same tiles can hand one Ground on.
type Ground struct {
	Grid *grid.Grid
	// Footprints is kept by the world that has the ground.
	Footprints Footprints
	// maps is indexed by span, and is nil for one that nobody has needed.
	maps [2*MaxClearance + 1]*clearanceMap
	// resized has the terrains of bodies whose radius the game has set, by clearance.
	resized []*Terrain
}

// clearanceMap is the map for the walkers that need a gap of span tiles. Its tile (x, y) stands for the square
// of that many whose top left is (x, y), and is open if they all are.
type clearanceMap struct {
	m    *tiles.Map
	span int
	// portals is nil until a corridor is needed, or Prepare is called.
	portals  *search.Graph
	prepared bool
}

// NewGround takes over a grid, which from then on must be changed only through Set.
func NewGround(g *grid.Grid) *Ground {
	ground := &Ground{Grid: g}
	ground.maps[1] = &clearanceMap{m: ground.base(), span: 1}
	return ground
}

func (g *Ground) base() *tiles.Map { return (*tiles.Map)(g.Grid) }

// Terrain is the ground for walkers with a clearance. Only the goroutine that owns the ground may call it.
func (g *Ground) Terrain(clearance float32) *Terrain {
	span := max(int(math.Ceil(float64(2*clearance))), 1)
	if g.maps[span] == nil {
		w, h := g.Grid.Size()
		m, _ := tiles.New(w, h, func(x, y int) uint8 { return g.squareCost(x, y, span) }) // the size is a map's
		g.maps[span] = &clearanceMap{m: m, span: span}
	}
	t := &Terrain{clearanceMap: g.maps[span], base: g.base(), footprints: &g.Footprints, shift: float32(float32(span-1) / 2)}
	if clearance > 0 {
		t.margin = max(clearance-t.shift, tiles.LeastMargin)
	}
	return t
}

// Sky is the terrain of fliers.
func (g *Ground) Sky() *Terrain {
	return &Terrain{clearanceMap: g.maps[1], base: g.base(), footprints: &g.Footprints, flies: true}
}

// squareCost is that of the dearest tile under the square's centre, or a wall if any of its tiles is.
func (g *Ground) squareCost(x, y, span int) uint8 {
	m := g.base()
	if !m.Has(x+span-1, y+span-1) {
		return tiles.Wall
	}
	rows, _ := m.Planes()
	for line := range span {
		if rows.Window(x, y+line)&(1<<span-1) != 0 {
			return tiles.Wall
		}
	}
	low, high := (span-1)/2, span/2
	return max(m.At(x+low, y+low), m.At(x+high, y+low), m.At(x+low, y+high), m.At(x+high, y+high))
}

// Set changes a tile, and what it touches in each clearance map.
func (g *Ground) Set(x, y int, cost grid.Cost) {
	g.maps[1].set(x, y, uint8(cost))
	for _, l := range g.maps[2:] {
		if l == nil {
			continue
		}
		for top := max(y-l.span+1, 0); top <= y; top++ {
			for left := max(x-l.span+1, 0); left <= x; left++ {
				l.set(left, top, g.squareCost(left, top, l.span))
			}
		}
	}
}

func (l *clearanceMap) set(x, y int, cost uint8) {
	if l.m.Has(x, y) && l.m.At(x, y) != cost {
		l.m.Set(x, y, cost)
		if l.portals != nil {
			l.portals.Edited(x, y)
		}
	}
}

func (l *clearanceMap) graph() *search.Graph {
	if l.portals == nil {
		l.portals = search.NewGraph(l.m)
	}
	return l.portals
}

// Prepare works out the terrain's portals now, so that the first long paths do not hold up a tick. It
// changes no result. Only the goroutine that owns the ground may call it.
func (t *Terrain) Prepare() {
	if !t.prepared && !t.Plain() {
		t.graph().Complete()
		t.prepared = true
	}
}
