package mapfile

import (
	"cmp"
	"slices"
	"strings"

	"github.com/throng/throng/internal/space/tiles"
)

const maxTileID = 1<<28 - 1

// tilesets is what a map's tiles say about walls and costs.
type tilesets struct {
	firsts []uint32          // the first id of each set, in order
	tiles  map[uint32]traits // by id
	walled bool              // some tile has the wall property
	costed bool              // some tile has the cost property
}

type traits struct {
	wall bool
	cost int
}

func (l *loader) readTilesets(root *element, o Options) (*tilesets, error) {
	sets := &tilesets{tiles: map[uint32]traits{}}
	for e := range root.all("tileset") {
		if len(sets.firsts) == maxTilesets {
			return nil, e.errorf("over the limit of %d tilesets", maxTilesets)
		}
		first, err := e.whole("firstgid", 1, maxTileID)
		if err != nil {
			return nil, err
		}
		sets.firsts = append(sets.firsts, uint32(first))
		if e, err = l.follow(e); err != nil {
			return nil, err
		}
		if e.child("tileproperties") != nil {
			return nil, e.errorf("tile properties are in the form used before Tiled 1.2; save the file again with a newer Tiled")
		}
		for tile := range e.all("tile") {
			if err := sets.add(tile, first, o); err != nil {
				return nil, err
			}
		}
	}
	if o.Property != "" && !sets.walled {
		return nil, root.errorf("no tile has the property %s", quote(o.Property))
	}
	slices.Sort(sets.firsts)
	return sets, nil
}

// follow reads the file that a tileset refers to, if it refers to one. A map may not make the reader
// wait on a pipe or a device.
func (l *loader) follow(e *element) (*element, error) {
	source := e.get("source")
	if source == "" {
		return e, nil
	}
	name := l.beside(e.src.name, strings.ReplaceAll(source, `\`, "/"))
	if info, err := l.stat(name); err != nil {
		return nil, e.errorf("the tileset %s cannot be read: %w", quote(source), withoutPath(err))
	} else if !info.Mode().IsRegular() {
		return nil, e.errorf("the tileset %s is not a regular file", quote(source))
	}
	src, err := l.read(name)
	if err != nil {
		return nil, err
	}
	set, err := l.parse(src)
	if err == nil && set.name != "tileset" && set.get("tilecount") == "" {
		return nil, set.errorf("this is not a Tiled tileset")
	}
	return set, err
}

func (s *tilesets) add(tile *element, first int, o Options) (err error) {
	var t traits
	if t.cost, err = o.costOf(tile, noCost); err != nil {
		return err
	}
	s.costed = s.costed || t.cost != noCost
	if p := tile.property(o.wallNames(o.Property, "wall", "collides")...); p != nil {
		s.walled, t.wall = true, oneOf(p.get("value"), []string{"true", "1", "yes"})
		if !t.wall && !oneOf(p.get("value"), []string{"false", "0", "no", ""}) {
			return p.errorf("the property %s is %s, but must be true or false", quote(p.get("name")), quote(p.get("value")))
		}
	}
	if !t.wall && t.cost == noCost {
		return nil
	}
	id, err := tile.whole("id", 0, maxTileID)
	s.tiles[uint32(first+id)] = t
	return err
}

// place counts a tile's place in its tileset, from 1.
func (s *tilesets) place(id uint32) int {
	if i, _ := slices.BinarySearch(s.firsts, id+1); i > 0 {
		return int(id-s.firsts[i-1]) + 1
	}
	return int(id)
}

// costOf is the cost property of a tile or a layer, if it has one.
func (o Options) costOf(e *element, otherwise int) (int, error) {
	if p := e.property(cmp.Or(o.CostProperty, "cost")); p != nil {
		return p.whole("value", tiles.Wall, tiles.Dearest)
	}
	return otherwise, nil
}
