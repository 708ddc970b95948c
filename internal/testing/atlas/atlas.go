// Package atlas is a map with terrain, links, doors and floors, and a plain Dijkstra search over it. Tests hold the
// engine's paths to it, so it imports nothing of the engine.
package atlas

import "math"

// Map is some floors of one size.
type Map struct {
	Width, Height int
	// Floors has the tiles of each, row by row.
	Floors [][]Tile
	Links  []*Link
}

// Tile is a wall if its Cost is 0.
type Tile struct {
	Cost    int
	Terrain string
	Door    *Door
}

// Door is a wall to all but the walkers of its team, or with none to nobody, unless it is locked.
type Door struct {
	Team         string
	Locked, Open bool
}

// Place is a point on a floor.
type Place struct {
	X, Y  float64
	Floor int
}

// Distance ignores floors.
func (p Place) Distance(q Place) float64 { return math.Hypot(p.X-q.X, p.Y-q.Y) }

// Toward is the place some share of the way to another.
func (p Place) Toward(q Place, share float64) Place {
	return Place{p.X + (q.X-p.X)*share, p.Y + (q.Y-p.Y)*share, p.Floor}
}

// LinkKind is what some links have alike. A negative Cost is as far as the walker goes in the Seconds.
type LinkKind struct {
	Name, Tag     string
	Cost, Seconds float64
	OneWay        bool
}

// Link joins two places.
type Link struct {
	*LinkKind
	Ends [2]Place
	Shut bool
}

// Passage is what a terrain is to a walker.
type Passage struct{ Cost, Speed float64 }

// Walker is a square that reaches its Clearance from its centre.
type Walker struct {
	Clearance, Speed float64
	Team, Tag        string
	Flies            bool
	Terrain          map[string]Passage
}

// Opens reports whether a door opens for the walker.
func (w *Walker) Opens(d *Door) bool { return !d.Locked && (d.Team == "" || d.Team == w.Team) }

// MayCross reports whether the walker may go onto a link at one of its ends, given that it fits there.
func (w *Walker) MayCross(l *Link, from int) bool {
	return !l.Shut && (l.Tag == "" || l.Tag == w.Tag) && (from == 0 || !l.OneWay)
}

// Weight is what a crossing adds to the walker's path.
func (w *Walker) Weight(l *Link) float64 {
	if l.Cost < 0 {
		return max(l.Seconds*w.Speed, 1.0/8)
	}
	return max(l.Cost, 1.0/8)
}

// At is the tile of a place, or nil off the map.
func (m *Map) At(p Place) *Tile {
	if p.X < 0 || p.Y < 0 || int(p.X) >= m.Width || int(p.Y) >= m.Height {
		return nil
	}
	return &m.Floors[p.Floor][int(p.Y)*m.Width+int(p.X)]
}

// Passage is what the ground at a place is to a walker, whatever door stands on it.
func (m *Map) Passage(w *Walker, p Place) Passage {
	t := m.At(p)
	switch {
	case t == nil:
		return Passage{0, 1}
	case w.Flies:
		return Passage{1, 1}
	case t.Terrain == "":
		return Passage{float64(t.Cost), 1}
	}
	own := w.Terrain[t.Terrain]
	return Passage{float64(t.Cost) * own.Cost, own.Speed}
}

// Fits reports whether a square of some half-side holds only ground that is open to a walker, and doors that pass a test.
func (m *Map) Fits(w *Walker, p Place, half float64, passes func(*Door) bool) bool {
	for y := math.Floor(p.Y - half); y <= p.Y+half; y++ {
		for x := math.Floor(p.X - half); x <= p.X+half; x++ {
			tile := Place{x, y, p.Floor}
			if m.Passage(w, tile).Cost == 0 {
				return false
			}
			if door := m.At(tile).Door; door != nil && !w.Flies && !passes(door) {
				return false
			}
		}
	}
	return true
}

// Cost is that of a straight line over the ground.
func (m *Map) Cost(w *Walker, from, to Place) (sum float64) {
	const samples = 8
	for n := range samples {
		sum += m.Passage(w, from.Toward(to, (float64(n)+0.5)/samples)).Cost
	}
	return sum / samples * from.Distance(to)
}
