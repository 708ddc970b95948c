package mapfile

import (
	"cmp"
	"slices"
	"strconv"
)

const maxTileID = 1<<28 - 1

// tilesets are a map's, in order of first id.
type tilesets []tileset

// tileset is one set, with the tiles that it says anything of, by their ids in it.
type tileset struct {
	first uint32
	e     *element
	tiles map[uint32]*element
}

func (l *loader) readTilesets(root *element) (sets tilesets, err error) {
	for e := range root.all("tileset") {
		if len(sets) == maxTilesets {
			return nil, e.errorf("over the limit of %d tilesets", maxTilesets)
		}
		first, err := e.whole("firstgid", 1, maxTileID)
		if err != nil {
			return nil, err
		}
		if e, err = l.follow(e); err != nil {
			return nil, err
		}
		if e.child("tileproperties") != nil {
			return nil, e.errorf("tile properties are in the form used before Tiled 1.2; save the file again with a newer Tiled")
		}
		set := tileset{first: uint32(first), e: e, tiles: map[uint32]*element{}}
		for tile := range e.all("tile") {
			if err := set.add(tile); err != nil {
				return nil, err
			}
		}
		sets = append(sets, set)
	}
	slices.SortStableFunc(sets, func(a, b tileset) int { return cmp.Compare(a.first, b.first) })
	return sets, nil
}

func (s *tileset) add(tile *element) error {
	if tile.has("id") || !tile.src.isJSON() {
		id, err := tile.whole("id", 0, maxTileID)
		s.tiles[uint32(id)] = tile
		return err
	}
	// Before Tiled 1.2, JSON had each tile under its id.
	for _, c := range tile.children {
		if id, err := strconv.ParseUint(c.name, 10, 32); err == nil {
			s.tiles[uint32(id)] = c
		}
	}
	return nil
}

// tile is the element of a tile, or nil if the tileset says nothing of it.
func (s *tileset) tile(id uint32) *element { return s.tiles[id-s.first] }

// follow reads the file that a tileset refers to, if it refers to one.
func (l *loader) follow(e *element) (*element, error) {
	if e.get("source") == "" {
		return e, nil
	}
	set, err := l.linked(e, "source", "tileset")
	if err == nil && set.name != "tileset" && set.get("tilecount") == "" {
		return nil, set.errorf("this is not a Tiled tileset")
	}
	return set, err
}

var noTileset = tileset{first: 1, e: &element{}}

// holding is the set that a tile is in, or an empty one.
func (s tilesets) holding(id uint32) *tileset {
	after, _ := slices.BinarySearchFunc(s, id+1, func(set tileset, id uint32) int { return cmp.Compare(set.first, id) })
	if after == 0 {
		return &noTileset
	}
	return &s[after-1]
}

// place counts a tile's place in its tileset, from 1.
func (s tilesets) place(id uint32) int { return int(id-s.holding(id).first) + 1 }
