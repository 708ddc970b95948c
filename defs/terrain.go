package defs

import "github.com/throng/throng/internal/config/kinds"

// Terrain is a kind of ground, such as water, mud or smoke.
type Terrain struct {
	Name        string
	ID          int `cfg:"also=terrainId"`
	Description string
	// Symbol is the character that draws it in the rows of a map.
	Symbol string
	// Cost steers paths, as a multiple of plain ground's. 0 stops walking, and not sight. Default: 1 over the speed.
	Cost *float32 `cfg:"min=0,max=255"`
	// Speed multiplies that of a walker on it. Default 1.
	Speed *float32 `cfg:"min=0,max=16"`
	// BlocksSight hides what lies beyond it.
	BlocksSight bool
}

// Passage is what a terrain is to the walkers of one archetype.
type Passage struct {
	// Cost replaces the terrain's. Default: 1 over the speed if that is given, and else the terrain's.
	Cost *float32 `cfg:"min=0,max=255"`
	// Speed replaces the terrain's.
	Speed *float32 `cfg:"min=0,max=16"`
}

// TerrainAt is the name of the terrain at a target, as a text. That of plain ground is empty.
type TerrainAt struct{ Of Target }

func terrainKind() *kinds.Kind { return kinds.Node[TerrainAt]().Call("terrain(a)") }

func (TerrainAt) value() {}
