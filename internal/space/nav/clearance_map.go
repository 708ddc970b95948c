package nav

import (
	"slices"
	"sync"

	"github.com/throng/throng/internal/space/search"
	"github.com/throng/throng/internal/space/tiles"
)

// clearanceMap is the map for the walkers that need a gap of span tiles, to whom each terrain has the same cost,
// and for whom the same doors open.
// Its tile (x, y) stands for the square of that many whose top left is (x, y), and is open if they all are. Ground that
// is shut to those walkers is a wall on it.
type clearanceMap struct {
	m     *tiles.Map
	span  int
	costs factors
	scale *tiles.Scale
	// doors are the groups whose doorways are open on it. The doorways are those of the ground.
	doors    []DoorGroup
	doorways map[tiles.Tile]Doorway
	// source is what it is worked out from: the grid for a span of 1, and otherwise the map with that span.
	source *tiles.Map
	// number tells the maps of a ground apart. It depends on the ground's history.
	number uint32
	// portals is nil until a corridor is needed, or Prepare is called.
	portals  *search.Graph
	prepared bool
	links    *Links
	// sharing guards portals while brains run.
	sharing sync.Mutex
}

// serves reports whether it is a map for the walkers of a profile.
func (l *clearanceMap) serves(p *Profile) bool {
	return slices.Equal(l.costs, p.costs) && slices.Equal(l.doors, p.doors)
}

func (l *clearanceMap) costOf(x, y int) uint8 {
	if l.span > 1 {
		return l.squareCost(x, y)
	}
	cost, factor := l.source.At(x, y), l.costs.of(l.source.Terrain(x, y))
	if cost == tiles.Wall && len(l.doors) > 0 {
		if d := l.doorways[tiles.TileAt(x, y)]; slices.Contains(l.doors, d.Group) {
			cost = uint8(d.Ground)
		}
	}
	if cost == tiles.Wall || factor == 0 {
		return tiles.Wall
	}
	return l.scale.CostOf(float32(cost) * factor)
}

// squareCost is that of the dearest tile under the square's centre, or a wall if any of its tiles is.
func (l *clearanceMap) squareCost(x, y int) uint8 {
	m, span := l.source, l.span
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

func (l *clearanceMap) set(x, y int, cost uint8) {
	if l.m.Has(x, y) && l.m.At(x, y) != cost {
		l.m.Set(x, y, cost)
		if l.portals != nil {
			l.portals.Edited(x, y)
		}
		l.forgetLandings(x, y)
	}
}

func (l *clearanceMap) graph() *search.Graph {
	if l.portals == nil {
		l.portals = search.NewGraph(l.m)
		l.portals.SetLandings(l)
	}
	return l.portals
}

// sharedGraph is graph for any goroutine, while the map does not change.
func (l *clearanceMap) sharedGraph() *search.Graph {
	l.sharing.Lock()
	defer l.sharing.Unlock()
	l.graph().Complete()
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
