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
	sets   []tileset         // in order of first id
	tiles  map[uint32]traits // by id
	walled bool              // some tile has the wall property
	costed bool              // some tile has the cost property
}

// tileset is one set, with its tiles by their ids in it once one has been asked for.
type tileset struct {
	first uint32
	e     *element
	tiles map[string]*element
}

type traits struct {
	wall bool
	cost int
}

func (l *loader) readTilesets(root *element, o Options) (*tilesets, error) {
	sets := &tilesets{tiles: map[uint32]traits{}}
	for e := range root.all("tileset") {
		if len(sets.sets) == maxTilesets {
			return nil, e.errorf("over the limit of %d tilesets", maxTilesets)
		}
		first, err := e.whole("firstgid", 1, maxTileID)
		if err != nil {
			return nil, err
		}
		if e, err = l.follow(e); err != nil {
			return nil, err
		}
		sets.sets = append(sets.sets, tileset{first: uint32(first), e: e})
		if e.child("tileproperties") != nil {
			return nil, e.errorf("tile properties are in the form used before Tiled 1.2; save the file again with a newer Tiled")
		}
		for tile := range e.all("tile") {
			if err := sets.add(tile, first, o); err != nil {
				return nil, err
			}
		}
	}
	slices.SortStableFunc(sets.sets, func(a, b tileset) int { return cmp.Compare(a.first, b.first) })
	return sets, nil
}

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

// named is the path of the file that an attribute names.
func (l *loader) named(e *element, attribute string) string {
	return l.beside(e.src.name, strings.ReplaceAll(e.get(attribute), `\`, "/"))
}

// linked reads the file that an attribute names. A map may not make the reader wait on a pipe or a device.
func (l *loader) linked(e *element, attribute, what string) (*element, error) {
	name := l.named(e, attribute)
	if info, err := l.stat(name); err != nil {
		return nil, e.errorf("the %s %s cannot be read: %w", what, quote(e.get(attribute)), withoutPath(err))
	} else if !info.Mode().IsRegular() {
		return nil, e.errorf("the %s %s is not a regular file", what, quote(e.get(attribute)))
	}
	src, err := l.read(name)
	if err != nil {
		return nil, err
	}
	return l.parse(src)
}

func (s *tilesets) add(tile *element, first int, o Options) (err error) {
	var t traits
	if t.cost, err = o.costOf(tile, noCost); err != nil {
		return err
	}
	s.costed = s.costed || t.cost != noCost
	if p := tile.property(o.wallNames(o.Property, "wall", "collides")...); p != nil {
		wall, ok := flag(p.get("value"))
		if !ok {
			return notAFlag(p, p.get("name"), p.get("value"))
		}
		s.walled, t.wall = true, wall
	}
	if !t.wall && t.cost == noCost {
		return nil
	}
	id, err := tile.whole("id", 0, maxTileID)
	s.tiles[uint32(first+id)] = t
	return err
}

// holding is the set that a tile is in, or an empty one.
func (s *tilesets) holding(id uint32) *tileset {
	after, _ := slices.BinarySearchFunc(s.sets, id+1, func(set tileset, id uint32) int { return cmp.Compare(set.first, id) })
	if after == 0 {
		return &tileset{first: 1, e: &element{}}
	}
	return &s.sets[after-1]
}

// place counts a tile's place in its tileset, from 1.
func (s *tilesets) place(id uint32) int { return int(id-s.holding(id).first) + 1 }

// costOf is the cost property of a tile or a layer, if it has one.
func (o Options) costOf(e *element, otherwise int) (int, error) {
	if p := e.property(cmp.Or(o.CostProperty, "cost")); p != nil {
		return p.whole("value", tiles.Wall, tiles.Dearest)
	}
	return otherwise, nil
}
