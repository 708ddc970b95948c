package mapfile

import (
	"cmp"
	"strings"
)

// The flags in a tile's number. The fourth is only for hexagons.
const (
	flipX        = 1 << 31
	flipY        = 1 << 30
	flipDiagonal = 1 << 29
	flipFlags    = 0xf << 28
)

// tile is what a tileset says of one tile, beyond its cost. Sizes are in pixels.
type tile struct {
	e            *element
	class        string
	properties   []property // less the defaults of its class
	size, offset vector
	// anchor is the part of its size at which an object of the tile has its origin.
	anchor vector
	// fillsCell has it drawn at the size of a cell in a tile layer, and keepsAspect has it fitted, not stretched.
	fillsCell, keepsAspect bool
}

func (m *tiledMap) tile(gid uint32) (*tile, error) {
	id := gid &^ flipFlags
	if known := m.tiles[id]; known != nil {
		return known, nil
	}
	set := m.sets.holding(id)
	t := &tile{e: cmp.Or(set.tile(id), &element{}), anchor: anchorOf(set.e.get("objectalignment"))}
	t.class, t.properties = classOf(t.e), m.classes.written(t.e)
	t.fillsCell, t.keepsAspect = set.e.get("tilerendersize") == "grid", set.e.get("fillmode") == "preserve-aspect-fit"
	cell, errCell := m.root.vector("tilewidth", "tileheight")
	ofSet, errSet := set.e.vector("tilewidth", "tileheight")
	ofImage, errImage := cmp.Or(t.e.child("image"), &element{}).vector("width", "height")
	ofJSON, errJSON := t.e.vector("imagewidth", "imageheight")
	ofPart, errPart := t.e.vector("width", "height")
	offset, errOffset := cmp.Or(set.e.child("tileoffset"), &element{}).vector("x", "y")
	size := cmp.Or(ofPart, ofImage, ofJSON, ofSet, cell)
	t.size, t.offset = vector{max(size.x, 1), max(size.y, 1)}, offset
	m.tiles[id] = t
	return t, cmp.Or(errCell, errSet, errImage, errJSON, errPart, errOffset)
}

// drawn takes a place in the tile's image to its place in a box of some size, in which Tiled draws it.
func (t *tile) drawn(v, box vector, gid uint32) vector {
	scale := box.over(t.size)
	if t.keepsAspect {
		scale = vector{min(scale.x, scale.y), min(scale.x, scale.y)}
	}
	margin := box.minus(t.size.times(scale)).times(vector{0.5, 0.5})
	return flipped(v.times(scale).plus(margin), box, gid).plus(t.offset.times(scale))
}

func anchorOf(alignment string) vector {
	if alignment == "" || alignment == "unspecified" {
		alignment = "bottomleft"
	}
	along := func(start, end string) float64 {
		switch {
		case strings.Contains(alignment, start):
			return 0
		case strings.Contains(alignment, end):
			return 1
		}
		return 0.5
	}
	return vector{along("left", "right"), along("top", "bottom")}
}

// flipped moves a place within a tile's image as the flags of its number ask.
func flipped(v, size vector, gid uint32) vector {
	if gid&flipDiagonal != 0 {
		v, size = vector{v.y, v.x}, vector{size.y, size.x}
	}
	if gid&flipX != 0 {
		v.x = size.x - v.x
	}
	if gid&flipY != 0 {
		v.y = size.y - v.y
	}
	return v
}
