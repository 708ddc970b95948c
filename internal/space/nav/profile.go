package nav

import (
	"cmp"
	"slices"

	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/space/tiles"
)

// Passage is what one terrain is to a walker. A Cost of 0 shuts it.
type Passage struct {
	Terrain     string
	Cost, Speed float32
}

// Profile is what each terrain is to one kind of walker.
type Profile struct {
	costs, speeds factors
	// resized has the terrains of bodies whose radius the game has set, by clearance.
	resized []*Terrain
	ground  *Ground
	// doors open for the walkers. If there are any, bare is the profile without them, and idle counts the ticks since
	// this one was last used.
	doors []DoorGroup
	bare  *Profile
	idle  int
}

// factors is indexed by the id of a terrain. Those past its end are 1, and it never ends with a 1.
type factors []float32

func (f factors) of(id tiles.TerrainID) float32 {
	if int(id) < len(f) {
		return f[id]
	}
	return 1
}

func (f *factors) set(id tiles.TerrainID, factor float32) {
	for factor != 1 && len(*f) <= int(id) {
		*f = append(*f, 1)
	}
	if factor != 1 {
		(*f)[id] = factor
	}
}

// scale is one that holds the factors as costs.
func (f factors) scale() *tiles.Scale {
	if slices.ContainsFunc(f, func(cost float32) bool { return cost != fmath.Floor(cost) }) {
		return tiles.Fine
	}
	return tiles.Whole
}

// Profile gives equal passages one profile. Only the goroutine that owns the ground may call it.
func (g *Ground) Profile(passages []Passage) *Profile {
	p := new(Profile)
	for _, passage := range passages {
		if id, err := g.base().TerrainNamed(passage.Terrain); err == nil {
			p.costs.set(id, passage.Cost)
			p.speeds.set(id, passage.Speed)
		}
	}
	return g.shared(p)
}

// shared is the ground's profile that equals one.
func (g *Ground) shared(p *Profile) *Profile {
	for _, known := range g.profiles {
		if slices.Equal(known.costs, p.costs) && slices.Equal(known.speeds, p.speeds) && slices.Equal(known.doors, p.doors) {
			return known
		}
	}
	p.ground = g
	g.profiles = append(g.profiles, p)
	return p
}

// Keep forgets all profiles but some, with or without doors.
func (g *Ground) Keep(profiles []*Profile) {
	g.drop(func(p *Profile) bool {
		p = cmp.Or(p.bare, p)
		return p != g.plain && !slices.Contains(profiles, p)
	})
}

// drop forgets some profiles, and the maps that only they needed.
func (g *Ground) drop(unwanted func(*Profile) bool) {
	g.profiles = slices.DeleteFunc(g.profiles, unwanted)
	g.maps = slices.DeleteFunc(g.maps, func(l *clearanceMap) bool { return !slices.ContainsFunc(g.profiles, l.serves) })
}

// Paced reports whether the ground may change a walker's speed.
func (t *Terrain) Paced() bool { return len(t.profile.speeds) > 0 && t.walls.HasTerrain() }

// Pace is what the ground at a place multiplies a walker's speed by.
func (t *Terrain) Pace(at grid.Point) float32 { return t.profile.speeds.of(t.walls.TerrainAt(at)) }

// Uneven reports whether some open ground costs more than other.
func (t *Terrain) Uneven() bool { return !t.flies && !t.m.Uniform() }

// costAt is that of the ground under a walker.
func (t *Terrain) costAt(p grid.Point) uint8 { return t.m.CostAt(t.in(p)) }

// Dearer reports whether a step ends on open ground that costs more than that which it starts on.
func (t *Terrain) Dearer(from, to grid.Point) bool {
	start := t.costAt(from)
	return start != tiles.Wall && t.costAt(to) > start
}

// clearWithin is Clear over ground that costs at most limit.
func (t *Terrain) clearWithin(from, to grid.Point, limit uint8) bool {
	return t.Clear(from, to) && (!t.Uneven() || t.m.ClearWithin(t.in(from), t.in(to), limit))
}

// gentlest is the dearest ground that a walker takes when it may go anywhere: that which it stands on, or if all the
// ground beside that tile is dearer, the cheapest of it.
func (t *Terrain) gentlest(at grid.Point) uint8 {
	own := t.costAt(at)
	if own == tiles.Wall || !t.Uneven() {
		return tiles.Dearest
	}
	x, y := t.tile(at).XY()
	beside := uint8(tiles.Dearest)
	for _, side := range tiles.Sides {
		if cost := t.m.At(x+side[0], y+side[1]); cost != tiles.Wall {
			beside = min(beside, cost)
		}
	}
	return max(own, beside)
}

// Open is the map with the ground that is shut to these walkers as further walls. Nobody may change it.
func (t *Terrain) Open() *tiles.Map { return t.base }

// PaceRows multiplies some rows of a column by the Pace at their places, which must be on a map that is Paced.
func (t *Terrain) PaceRows(rows []uint8, x, y, lengths []float32) {
	x, y, lengths = x[:256], y[:256], lengths[:256]
	ids, width := t.walls.TerrainRows()
	for _, i := range rows {
		if id := ids[int(y[i])*width+int(x[i])]; id != tiles.NoTerrain {
			lengths[i] = fmath.Mul(lengths[i], t.profile.speeds.of(id))
		}
	}
}
