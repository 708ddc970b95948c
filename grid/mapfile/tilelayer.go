package mapfile

import (
	"cmp"
	"image"

	"github.com/throng/throng/internal/space/tiles"
)

// stamp is what a tile does wherever it stands in one layer.
type stamp struct {
	ground ground
	mark   mark
	// covers are those of its collision shapes, counted from its own cell.
	covers []cover
}

// layerWalls are the sources of one layer: of the layer as a whole, and of the things in it by their marks.
type layerWalls struct {
	whole *wallSource
	parts map[mark]*wallSource
}

func (m *tiledMap) wallsOf(l *layer) layerWalls {
	return layerWalls{m.source(l.name, l.mark, l.entry), map[mark]*wallSource{stated: m.source(l.name, stated, ""), collision: m.source(l.name, collision, "")}}
}

// paintTiles lays the ground and the walls of a tile layer.
func (m *tiledMap) paintTiles(l *layer) error {
	walls, costless := m.wallsOf(l), m.source(l.name, stated, "")
	costless.fixed = true
	shift, stamps := l.shift().Sub(m.origin), map[uint32]stamp{}
	var last uint32
	var s stamp
	for _, b := range l.blocks {
		err := m.cells.each(l.format, b, func(p image.Point, gid uint32) (err error) {
			if gid != last {
				if s, err = m.stampOf(l, gid, stamps); err != nil {
					return err
				}
				last, l.hasTiles = gid, true
			}
			if s.ground.cost > tiles.Dearest {
				return b.data.errorf("the tile at %d, %d would cost %d, its place in its tileset, but the most is %d", p.X, p.Y, s.ground.cost, tiles.Dearest)
			}
			cell := cellAt(p.Add(shift))
			m.paint(0, cell, s.ground)
			if s.ground.cost == tiles.Wall {
				m.block(costless, 0, cell)
			}
			if l.mark >= doubtful {
				m.block(walls.whole, 0, cell)
			}
			if s.mark >= stated {
				m.block(walls.parts[s.mark], 0, cell)
			}
			for _, covered := range s.covers {
				m.blockCover(walls.parts[collision], 0, covered, cell.Min)
			}
			return m.spend(l.e, len(s.covers))
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// stampOf keeps in known the stamps of the tiles that a tileset says anything of.
func (m *tiledMap) stampOf(l *layer, gid uint32, known map[uint32]stamp) (s stamp, err error) {
	id := gid &^ flipFlags
	s.ground = l.ground
	if m.sets.holding(id).tile(id) != nil {
		var ok bool
		if s, ok = known[gid]; !ok {
			if s, err = m.readStamp(l, gid); err != nil {
				return s, err
			}
			known[gid] = s
		}
	}
	if m.options.CostLayer != "" && !l.costs {
		s.ground.cost = noCost
	} else if l.costs && s.ground.cost == noCost {
		s.ground.cost = m.sets.place(id)
	}
	return s, nil
}

// readStamp leaves out the collision shapes of a tile that is open, or that is in an open layer.
func (m *tiledMap) readStamp(l *layer, gid uint32) (s stamp, err error) {
	t, err := m.tile(gid)
	if err != nil {
		return s, err
	}
	properties := m.classes.withDefaults(t.properties, t.class)
	if s.ground, err = m.groundOf(properties, t.class, l.ground); err != nil {
		return s, err
	}
	if s.mark, err = m.markOf(properties, m.says(properties, t.class, "")); err != nil {
		return s, err
	}
	if cmp.Or(s.mark, l.mark) != open && m.usual && t.e.child("objectgroup") != nil {
		shapes, err := m.shapesInCell(l, t, gid)
		if err != nil {
			return s, err
		}
		for _, outline := range shapes {
			s.covers = append(s.covers, outline.cover(image.Rectangle{Min: m.area.Max.Mul(-1), Max: m.area.Max}, &m.budget))
		}
	}
	return s, m.spend(t.e, 16*(1+len(properties)))
}

// shapesInCell is the collision shapes of a tile that counts for cell (0, 0). A large one rises from its bottom left.
func (m *tiledMap) shapesInCell(l *layer, t *tile, gid uint32) ([]shape, error) {
	cell, err := m.cellSize()
	if err != nil {
		return nil, err
	}
	frame := t.size
	if t.fillsCell {
		frame = cell
	}
	height := frame.y
	if gid&flipDiagonal != 0 {
		height = frame.x
	}
	rest := l.offset.minus(vectorOf(l.shift()))
	return m.collisionShapes(t, func(v vector) vector {
		return t.drawn(v, frame, gid).plus(vector{0, cell.y - height}).over(cell).plus(rest)
	})
}

// collisionShapes is what Tiled's collision editor has drawn on a tile, less any shape that says it is open.
func (m *tiledMap) collisionShapes(t *tile, place func(vector) vector) (shapes []shape, err error) {
	for e := range cmp.Or(t.e.child("objectgroup"), &element{}).all("object") {
		o, err := m.object(e, place)
		if err != nil {
			return nil, err
		}
		own, err := m.markOf(o.properties, m.says(o.properties, o.class, o.name))
		if err != nil {
			return nil, err
		}
		if own != open && o.form != dot {
			shapes = append(shapes, o.shape)
		}
	}
	return shapes, nil
}
