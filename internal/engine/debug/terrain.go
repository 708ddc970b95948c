package debug

import (
	"hash/crc32"
	"regexp"
	"slices"

	"github.com/throng/throng/internal/space/tiles"
)

// groundHues are what terrain is drawn in. All are dark enough for agents to stand out on them. A terrain whose name has
// one of the words gets that hue, so that water is not drawn red.
var groundHues = [...]struct {
	words *regexp.Regexp
	rgb   uint32
}{
	{regexp.MustCompile(`(?i)water|river|moat|lake|flood`), 0x1f4f82},
	{regexp.MustCompile(`(?i)fire|flame|lava`), 0xc2501a},
	{regexp.MustCompile(`(?i)grass|forest|bush|swamp`), 0x2a5a34},
	{regexp.MustCompile(`(?i)mud|dirt|wood|bridge`), 0x5e4129},
	{regexp.MustCompile(`(?i)sand|road|hay|straw`), 0x6e6128},
	{regexp.MustCompile(`(?i)smoke|fog|stone|rock`), 0x6c686c},
	{regexp.MustCompile(`(?i)^ice|snow`), 0x4c7f8c},
	{regexp.MustCompile(`(?i)^ash|coal`), 0x33292a},
	{nil, 0x54397a}, {nil, 0x1e6660}, {nil, 0x74304f}, {nil, 0x3a3d8c},
}

// groundTones are the percentages at which each hue is used.
var groundTones = [...]uint32{100, 130, 70}

// GroundColors is the palette of terrain, as 0xRRGGBB. It has each hue in its first tone, and then in the others.
func GroundColors() (colors []uint32) {
	for _, tone := range groundTones {
		for _, hue := range groundHues {
			channel := func(shift int) uint32 { return min((hue.rgb>>shift&255)*tone/100, 255) << shift }
			colors = append(colors, channel(16)|channel(8)|channel(0))
		}
	}
	return colors
}

// Terrain is one of the config's, as it is drawn.
type Terrain struct {
	Name string
	// Color indexes GroundColors.
	Color int
	// Laid is set if some tile has it.
	Laid bool
}

// Terrains lists those of the config. A color depends only on the name, unless an earlier terrain has taken it.
// No two share one until all are taken.
func (v View) Terrains() (terrains []Terrain) {
	plane := v.Grid()
	var taken [len(groundHues) * len(groundTones)]bool
	for _, def := range v.Config().Terrains {
		color := freeColor(def.Name, taken[:])
		taken[color] = true
		id := tiles.TerrainID(slices.Index(plane.TerrainNames(), def.Name) + 1)
		terrains = append(terrains, Terrain{def.Name, color, id != tiles.NoTerrain && plane.Shows(id)})
	}
	return terrains
}

func freeColor(name string, taken []bool) int {
	first := int(crc32.ChecksumIEEE([]byte(name)) % uint32(len(groundHues)))
	if !slices.Contains(taken, false) {
		return first
	}
	for n, hue := range groundHues {
		if hue.words == nil || !hue.words.MatchString(name) {
			continue
		}
		for color := n; color < len(taken); color += len(groundHues) {
			if !taken[color] {
				return color
			}
		}
	}
	// The hues that suggest nothing come first, and then the palette in its order.
	const unnamed = 4
	for n := range unnamed {
		if color := len(groundHues) - 1 - (first+n)%unnamed; !taken[color] {
			return color
		}
	}
	return slices.Index(taken, false)
}

// Paint tells the color of the terrain on the tiles of one map.
type Paint struct {
	plane *tiles.Map
	// colors is by the map's id of a terrain, and is -1 for plain ground and for a name that the config lacks.
	colors []int
}

// PaintOf is that of a map, or of a copy of one of its floors.
func PaintOf(g *tiles.Map, terrains []Terrain) Paint {
	p := Paint{g, []int{-1}}
	for _, name := range p.plane.TerrainNames() {
		color := -1
		if n := slices.IndexFunc(terrains, func(t Terrain) bool { return t.Name == name }); n >= 0 {
			color = terrains[n].Color
		}
		p.colors = append(p.colors, color)
	}
	return p
}

// At indexes GroundColors, or is false where no terrain is drawn.
func (p Paint) At(x, y int) (color int, ok bool) {
	color = p.colors[p.plane.Terrain(x, y)]
	return color, color >= 0
}
