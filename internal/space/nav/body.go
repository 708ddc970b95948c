package nav

import "github.com/throng/throng/internal/base/fmath"

// ClearanceFor is the clearance of a body that is given none. It is just under the radius, which leaves two bodies
// that fill a passage some room to get past each other.
func ClearanceFor(radius float32) float32 { return radius - fmath.Div(min(radius, 1), 16) }

// TerrainOf is the ground for the actors of an archetype, whose clearance may be left out. Only the goroutine that
// owns the ground may call it.
func (g *Ground) TerrainOf(p *Profile, radius float32, clearance *float32, flies bool) *Terrain {
	switch {
	case flies:
		return g.Sky()
	case clearance != nil:
		return g.terrain(p, *clearance)
	}
	t := g.terrain(p, ClearanceFor(radius))
	t.resizes = g
	return t
}

// sizesPerTile is how finely the clearances of resized bodies are told apart.
const sizesPerTile = 256

// Resizes reports whether the clearance follows a radius that the game sets.
func (t *Terrain) Resizes() bool { return t.resizes != nil }

// Resized is the terrain of a walker whose radius the game has set. The first call for a radius must come from
// the goroutine that owns the ground.
func (t *Terrain) Resized(radius float32) *Terrain {
	if t.resizes == nil {
		return t
	}
	return t.resizes.Sized(t, radius)
}

// Sized is a walker's terrain with the clearance of a radius, whatever clearance it had.
func (g *Ground) Sized(t *Terrain, radius float32) *Terrain {
	p := t.profile
	size := int(fmath.Mul(ClearanceFor(fmath.Clamp(radius, 0, MaxClearance)), sizesPerTile))
	if p.resized == nil {
		p.resized = make([]*Terrain, MaxClearance*sizesPerTile)
	}
	if p.resized[size] == nil {
		p.resized[size] = g.terrain(p, fmath.Div(float32(size), sizesPerTile))
	}
	return p.resized[size]
}

// SameGaps reports whether the walkers of two terrains fit the same gaps, and so can keep each other's paths.
func (t *Terrain) SameGaps(other *Terrain) bool { return t.clearanceMap == other.clearanceMap }
